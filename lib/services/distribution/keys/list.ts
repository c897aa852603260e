import { and, eq } from "drizzle-orm";
import { teams } from "@/db/schema/accounts";
import { pullKeys } from "@/db/schema/collections";
import { teamLimitOf } from "@/lib/core/access/permissions";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { findCollection } from "../find-collection";
import { type PullKey, seesEveryKey, selectKeys } from "./find";

/** The keys to one collection that the actor may see. */
export async function listKeys({ hub, actor }: Context, ref: CollectionRef): Promise<{ items: PullKey[] }> {
  const collection = await findCollection(hub.db, actor, ref, "collection.read");
  const account = authorizedAccount(actor, "account.read");
  const whose = seesEveryKey(actor, collection) ? undefined : eq(pullKeys.ownerId, account.id);
  return { items: await selectKeys(hub.db, and(eq(pullKeys.collectionId, collection.id), whose)) };
}

/** The actor's own keys, to whichever collection. */
export async function listOwnKeys({ hub, actor }: Context): Promise<{ items: PullKey[] }> {
  const account = authorizedAccount(actor, "account.read");
  const teamId = teamLimitOf(actor);
  const where = and(eq(pullKeys.ownerId, account.id), teamId ? eq(teams.id, teamId) : undefined);
  return { items: await selectKeys(hub.db, where) };
}
