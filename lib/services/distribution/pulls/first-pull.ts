import { and, eq, gte } from "drizzle-orm";
import type { z } from "zod";
import type { Queryable } from "@/db/client";
import { apiTokens } from "@/db/schema/accounts";
import { pullKeys } from "@/db/schema/collections";
import { bundles, versions } from "@/db/schema/packages";
import { pulls, refreshes } from "@/db/schema/pulls";
import { GET_FIRST_PULL } from "@/lib/api/calls/keys";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { isId, parseInput } from "@/lib/services/platform/input";
import { type Collection, findCollection } from "../find-collection";
import { resolveCollection } from "../gate/collection";
import { selectKeys } from "../keys/find";
import { isByClient } from "./installs";

type State = z.output<typeof GET_FIRST_PULL.response>["state"];

async function byKey(db: Queryable, collection: Collection, userId: string, id: string): Promise<State> {
  const own = and(
    eq(pullKeys.id, id),
    eq(pullKeys.ownerId, userId),
    eq(pullKeys.collectionId, collection.id),
  );
  const [key] = isId(id) ? await selectKeys(db, own) : [];
  if (!key || (key.expiresAt && key.expiresAt <= new Date())) return "ended";
  if (!key.firstUsedAt) return "waiting";
  // A finished clone or a read index. A key is also used by `git ls-remote`, and by a clone that breaks off.
  const fetched = and(eq(refreshes.collectionId, collection.id), eq(refreshes.credential, `key:${key.id}`));
  return (await db.$count(refreshes, fetched)) > 0 ? "pulled" : "reached";
}

async function byClient(db: Queryable, collection: Collection, userId: string, since: Date): Promise<State> {
  const downloaded = await db
    .selectDistinct({ id: versions.packageId })
    .from(pulls)
    .innerJoin(bundles, eq(bundles.id, pulls.bundleId))
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .where(and(eq(pulls.userId, userId), gte(pulls.lastAt, since), isByClient));
  const ids = new Set(downloaded.map(({ id }) => id));
  if (ids.size > 0 && (await resolveCollection(db, collection)).some(({ pkg }) => ids.has(pkg.id)))
    return "pulled";
  const signedIn = and(
    eq(apiTokens.userId, userId),
    gte(apiTokens.createdAt, since),
    gte(apiTokens.lastUsedAt, since),
  );
  return (await db.$count(apiTokens, signedIn)) > 0 ? "reached" : "waiting";
}

/** How far the actor has come in connecting to a collection: with one of their keys, or else with the client. */
export async function firstPull({ hub, actor }: Context, ref: CollectionRef, raw: unknown = {}) {
  const collection = await findCollection(hub.db, actor, ref, "collection.read");
  const { id } = authorizedAccount(actor, "account.read");
  const { key, since } = parseInput(GET_FIRST_PULL.query, raw);
  const state = key
    ? await byKey(hub.db, collection, id, key)
    : await byClient(hub.db, collection, id, new Date(since ?? 0));
  return { state };
}
