import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import type { Queryable } from "@/db/client";
import { AppError } from "@/lib/core/errors";
import type { HubConfig } from "../config";
import { readHubSettings } from "../settings";

const CIPHER = "aes-256-gcm";

export interface Vault {
  seal(text: string): string;
  open(sealed: string): string;
}

/**
 * Encrypts the secrets that the hub must later send. A sealed value names its key: the admin's setting, or else
 * the secret in the database. So setting a key later leaves earlier values readable.
 */
export async function vaultOf(db: Queryable, { encryptionKey }: HubConfig): Promise<Vault> {
  const { sessionSecret } = await readHubSettings(db);
  const keyNamed = (name: string | undefined) => {
    const material = name === "setting" ? (encryptionKey ?? "") : sessionSecret;
    return Buffer.from(hkdfSync("sha256", material, "", "skillcrib sealed secrets", 32));
  };
  return {
    seal(text) {
      const name = encryptionKey ? "setting" : "database";
      const nonce = randomBytes(12);
      const cipher = createCipheriv(CIPHER, keyNamed(name), nonce);
      const body = Buffer.concat([cipher.update(text), cipher.final()]);
      return [name, ...[nonce, body, cipher.getAuthTag()].map((part) => part.toString("base64url"))].join(
        ".",
      );
    },
    open(sealed) {
      const [name, nonce = "", body = "", tag = ""] = sealed.split(".");
      try {
        const cipher = createDecipheriv(CIPHER, keyNamed(name), Buffer.from(nonce, "base64url"), {
          authTagLength: 16,
        });
        cipher.setAuthTag(Buffer.from(tag, "base64url"));
        return Buffer.concat([cipher.update(body, "base64url"), cipher.final()]).toString();
      } catch {
        const message =
          "A stored secret was encrypted with another SKILLCRIB_ENCRYPTION_KEY. Restore that key, or enter the secret again.";
        throw new AppError("conflict", "secret_unreadable", message);
      }
    },
  };
}
