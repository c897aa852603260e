import { createHmac, timingSafeEqual } from "node:crypto";
import { eq } from "drizzle-orm";
import { sources } from "@/db/schema/sources";
import { AppError } from "@/lib/core/errors";
import { hashSecret, newSecret } from "@/lib/services/identity/credentials/secrets";
import { type Context, ownContext } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { isId } from "@/lib/services/platform/input";
import { vaultOf } from "@/lib/services/platform/outbound/sealed";
import { labelOfSource } from "./address";
import { lockOwnSource, type SourceRef } from "./find";
import { makeDue } from "./schedule";

/** The most that GitHub sends. */
const MAX_BODY_BYTES = 25 * 1024 * 1024;

export interface Push {
  readonly headers: Headers;
  readonly chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Makes the secret of the source's push webhook, in place of any earlier one. It is shown once. */
export function makePushSecret(ctx: Context, ref: SourceRef) {
  return inTransaction(ctx, async (tx) => {
    const source = await lockOwnSource(tx, ctx.actor, ref);
    const { id, teamId } = source;
    const secret = newSecret("link");
    const sealedPushSecret = (await vaultOf(tx, ctx.hub.config)).seal(secret);
    await tx.update(sources).set({ sealedPushSecret }).where(eq(sources.id, id));
    await tx.record("source.push_secret_made", { id, label: labelOfSource(source), teamId }, { id });
    return { secret };
  });
}

function same(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashSecret(a)), Buffer.from(hashSecret(b)));
}

/** GitLab sends the secret itself. GitHub, Gitea, Forgejo and Bitbucket sign the body with it. */
async function isGenuine({ headers, chunks }: Push, secret: string): Promise<boolean> {
  const signature = headers.get("x-hub-signature-256") ?? headers.get("x-hub-signature");
  if (signature === null) return same(headers.get("x-gitlab-token") ?? "", secret);
  const hmac = createHmac("sha256", secret);
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) return false;
    hmac.update(chunk);
  }
  return same(signature, `sha256=${hmac.digest("hex")}`);
}

/** A push only prompts a look at the repository. Nothing in its body is believed. */
export async function receivePush(hub: Hub, id: string, push: Push): Promise<void> {
  const [source] = isId(id) ? await hub.db.select().from(sources).where(eq(sources.id, id)) : [];
  const secret =
    source?.sealedPushSecret && (await vaultOf(hub.db, hub.config)).open(source.sealedPushSecret);
  if (!source || !secret || !(await isGenuine(push, secret))) {
    const message = "There is no such source, or the request is not signed with its push secret.";
    throw new AppError("unauthenticated", "invalid_signature", message);
  }
  await inTransaction(ownContext(hub), (tx) => makeDue(tx, source));
}
