import { and, desc, eq, isNull, type SQL } from "drizzle-orm";
import type { Queryable, Transaction } from "@/db/client";
import { teams, users } from "@/db/schema/accounts";
import { collections, pullKeys } from "@/db/schema/collections";
import { type Actor, can } from "@/lib/core/access/permissions";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { authorize, notFound } from "@/lib/services/platform/authorize";
import { isId } from "@/lib/services/platform/input";
import { collectionResource, lockCollection } from "../find-collection";

export interface KeyRef extends CollectionRef {
  readonly id: string;
}

/** The unrevoked keys that match, newest first, without their secrets. It checks no access. */
export function selectKeys(db: Queryable, where: SQL | undefined) {
  return db
    .select({
      id: pullKeys.id,
      name: pullKeys.name,
      hint: pullKeys.hint,
      collection: { team: teams.slug, name: collections.name },
      owner: { id: users.id, name: users.name, kind: users.kind },
      createdAt: pullKeys.createdAt,
      expiresAt: pullKeys.expiresAt,
      firstUsedAt: pullKeys.firstUsedAt,
      lastUsedAt: pullKeys.lastUsedAt,
    })
    .from(pullKeys)
    .innerJoin(users, eq(users.id, pullKeys.ownerId))
    .innerJoin(collections, eq(collections.id, pullKeys.collectionId))
    .innerJoin(teams, eq(teams.id, collections.teamId))
    .where(and(where, isNull(pullKeys.revokedAt)))
    .orderBy(desc(pullKeys.createdAt), pullKeys.id);
}

export type PullKey = Awaited<ReturnType<typeof selectKeys>>[number];

/** People see their own keys. The owners of a team see every key to its collections. */
export function seesEveryKey(actor: Actor, collection: { teamId: string }): boolean {
  return can(actor, "audit.read", { teamId: collection.teamId });
}

/** The key, if the actor may revoke it, under its collection's lock. */
export async function lockKey(tx: Transaction, actor: Actor, ref: KeyRef) {
  const collection = await lockCollection(tx, actor, ref, "key.create");
  const where = and(eq(pullKeys.collectionId, collection.id), eq(pullKeys.id, ref.id));
  const [key] = isId(ref.id) ? await selectKeys(tx, where) : [];
  const isOwn = key?.owner.id === actor?.id;
  if (!key || !(isOwn || seesEveryKey(actor, collection))) throw notFound(actor);
  if (!isOwn) authorize(actor, "team.manage", collectionResource(collection));
  return { collection, key };
}
