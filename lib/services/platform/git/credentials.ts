import type { Queryable } from "@/db/client";
import type { Hub } from "../hub";
import { vaultOf } from "../outbound/sealed";
import type { GitCredential } from "./transport";

interface Given {
  readonly credential?: { readonly username?: string; readonly password: string } | null;
  readonly url?: { readonly credential?: GitCredential };
}

/** A token goes with the user name in the address, unless it brings its own. */
export function credentialIn({ credential, url }: Given): GitCredential | undefined {
  if (!credential) return url?.credential;
  return {
    username: credential.username || url?.credential?.username || "git",
    password: credential.password,
  };
}

export async function sealCredential(db: Queryable, hub: Hub, credential: GitCredential | null | undefined) {
  return credential && (await vaultOf(db, hub.config)).seal(JSON.stringify(credential));
}

export async function credentialOf(
  hub: Hub,
  { sealedCredential }: { readonly sealedCredential: string | null },
): Promise<GitCredential | undefined> {
  return sealedCredential
    ? JSON.parse((await vaultOf(hub.db, hub.config)).open(sealedCredential))
    : undefined;
}
