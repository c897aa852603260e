import { and, eq } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { memberships, users } from "@/db/schema/accounts";
import { pullKeys } from "@/db/schema/collections";
import { CREATE_KEY } from "@/lib/api/calls/keys";
import { lockCallersToken } from "@/lib/services/identity/credentials/made-with";
import { newSecret, storedFormOf } from "@/lib/services/identity/credentials/secrets";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { daysFromNow, parseInput } from "@/lib/services/platform/input";
import { type Collection, collectionResource, lockCollection } from "../find-collection";
import { type PullKey, selectKeys } from "./find";

/** `key` is the secret. It is stored hashed, so this is the only time that anyone sees it. */
export type IssuedKey = PullKey & { readonly key: string };

type NewKey = Pick<
  typeof pullKeys.$inferInsert,
  "collectionId" | "ownerId" | "name" | "expiresAt" | "madeWith"
>;

export async function issueKey(tx: Transaction, values: NewKey): Promise<IssuedKey> {
  const key = newSecret("key");
  const stored = storedFormOf(key);
  await tx.insert(pullKeys).values({ ...values, ...stored });
  const [issued] = await selectKeys(tx, eq(pullKeys.secretHash, stored.secretHash));
  if (!issued) throw new Error("The key was not stored.");
  return { key, ...issued };
}

/** A reader of the team that cannot sign in. Removing it from the team ends all of its keys. */
async function serviceAccountOf(tx: Transaction, { teamId, team }: Collection): Promise<string> {
  const name = `Service account of ${team}`;
  const [existing] = await tx
    .select({ id: users.id })
    .from(users)
    .innerJoin(memberships, eq(memberships.userId, users.id))
    .where(and(eq(memberships.teamId, teamId), eq(users.kind, "service"), eq(users.name, name)));
  if (existing) return existing.id;
  const userId = crypto.randomUUID();
  await tx.insert(users).values({ id: userId, kind: "service", name });
  await tx.insert(memberships).values({ teamId, userId, role: "reader" });
  return userId;
}

export function createKey(ctx: Context, ref: CollectionRef, raw: unknown = {}): Promise<IssuedKey> {
  return inTransaction(ctx, async (tx) => {
    const collection = await lockCollection(tx, ctx.actor, ref, "key.create");
    const { name, service, expiresInDays } = parseInput(CREATE_KEY.body, raw);
    const action = service ? "team.manage" : "key.create";
    const account = authorizedAccount(ctx.actor, action, collectionResource(collection));
    const issued = await issueKey(tx, {
      collectionId: collection.id,
      ownerId: service ? await serviceAccountOf(tx, collection) : account.id,
      madeWith: await lockCallersToken(tx, account),
      name,
      expiresAt: expiresInDays ? daysFromNow(expiresInDays) : null,
    });
    await tx.record("key.created", collection, { id: issued.id, name, service });
    return issued;
  });
}
