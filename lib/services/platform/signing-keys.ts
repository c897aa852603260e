import { createPrivateKey, generateKeyPairSync } from "node:crypto";
import { desc, isNull, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { signingKeys } from "@/db/schema/receipts";
import { AppError, isAppError } from "@/lib/core/errors";
import type { Statement } from "@/lib/core/publishing/receipts";
import { keyIdOf, pemOf, signStatement } from "@/lib/storage/sigstore-bundle";
import { authorize } from "./authorize";
import type { HubConfig } from "./config";
import type { Context } from "./context";
import { inTransaction } from "./events/transaction";
import { vaultOf } from "./outbound/sealed";
import { lockHubSettings } from "./settings";

const isInUse = isNull(signingKeys.retiredAt);

/** The key in use, which is made if there is none. Replicas that start together agree on one. */
export async function ensureSigningKey(db: Queryable, config: HubConfig) {
  for (;;) {
    const [key] = await db.select().from(signingKeys).where(isInUse);
    if (key) return key;
    const { publicKey, privateKey } = generateKeyPairSync("ed25519");
    const secret = privateKey.export({ type: "pkcs8", format: "pem" }).toString();
    const sealedPrivateKey = (await vaultOf(db, config)).seal(secret);
    await db
      .insert(signingKeys)
      .values({ id: keyIdOf(publicKey), publicKey: pemOf(publicKey), sealedPrivateKey })
      .onConflictDoNothing();
  }
}

export async function signerOf(db: Queryable, config: HubConfig) {
  const { id, sealedPrivateKey } = await ensureSigningKey(db, config);
  const vault = await vaultOf(db, config);
  try {
    const privateKey = createPrivateKey(vault.open(sealedPrivateKey ?? ""));
    return { keyId: id, sign: (statement: Statement) => signStatement(statement, privateKey) };
  } catch (error) {
    if (!isAppError(error)) throw error;
    const message =
      "The hub cannot sign, because its signing key was encrypted with another SKILLCRIB_ENCRYPTION_KEY. An admin can restore that setting, or rotate the signing key.";
    throw new AppError("unavailable", "signing_key_unreadable", message);
  }
}

/** The public keys, which anyone may read. The one in use comes first. */
export async function listSigningKeys({ hub }: Context) {
  await ensureSigningKey(hub.db, hub.config);
  const { id, publicKey, createdAt, retiredAt } = signingKeys;
  const items = await hub.db
    .select({ id, publicKey, createdAt, retiredAt })
    .from(signingKeys)
    .orderBy(desc(isInUse), desc(createdAt));
  return { items };
}

/** The old public key stays, since the receipts that it verifies do not change. Its private key is erased. */
export async function rotateSigningKey(ctx: Context, seenKeyId?: string) {
  authorize(ctx.actor, "hub.manage");
  await inTransaction(ctx, async (tx) => {
    await lockHubSettings(tx);
    const [retired] = await tx
      .update(signingKeys)
      .set({ retiredAt: sql`now()`, sealedPrivateKey: null })
      .where(isInUse)
      .returning();
    if (seenKeyId && retired?.id !== seenKeyId) {
      const message = "The key was rotated meanwhile, so nothing was changed. Reload to see the new one.";
      throw new AppError("conflict", "wrong_state", message);
    }
    const { id } = await ensureSigningKey(tx, ctx.hub.config);
    await tx.record("hub.signing_key_rotated", null, { from: retired?.id, to: id });
  });
  return listSigningKeys(ctx);
}
