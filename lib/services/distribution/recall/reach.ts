import { and, count, desc, eq, inArray, max, type SQL, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { apiTokens, teams, users } from "@/db/schema/accounts";
import { collections, pullKeys } from "@/db/schema/collections";
import { bundles, versions } from "@/db/schema/packages";
import { pulls, refreshes } from "@/db/schema/pulls";
import { GET_RECALL_REACH } from "@/lib/api/calls/recall";
import type { Actor } from "@/lib/core/access/permissions";
import { findPackage, historyOf, type PackageRef } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { nextOffset } from "@/lib/services/platform/paging";
import { visibleCollections } from "../collections/list";
import { isByClient, TOLD_SCOPE } from "../pulls/installs";
import { EVERY_TARGET } from "../pulls/tally";
import { versionsInRange } from "./recall";

/** What whoever recalls must know, in words fit for the page. */
const BEYOND_REACH = [
  "A recall changes what the hub serves. A machine keeps the files until its harness next updates, and a running session keeps what it has loaded.",
  "Whatever the version already ran or read is not undone.",
  "Copies that were committed, shared or downloaded as a zip through the API or the pages are neither listed nor recalled.",
  "A fetch since the recall shows that the hub was asked, not that the harness applied the update.",
  "The client is listed when it downloads a version, not when it installs one from its cache.",
  "A mirror gets an emptied plugin. Its git history keeps the files, until an owner replaces that history.",
  "A key may be shared by many machines, and one fetch counts for all of them.",
  "Collections that you may not read are not listed. An admin sees them all.",
] as const;

/** Each credential, collection and target through which a recalled version was fetched. */
function pullsOfVersions(db: Queryable, actor: Actor, versionIds: string[]) {
  return db
    .select({
      credential: pulls.credential,
      collectionId: pulls.collectionId,
      userId: pulls.userId,
      target: bundles.target,
      byClient: isByClient.as("by_client"),
      versionIds: sql<string[]>`array_agg(distinct ${versions.id})`.as("version_ids"),
      fetchedVersions: sql<string[]>`array_agg(distinct ${versions.version})`.as("fetched_versions"),
      pullCount: sql<number>`sum(${pulls.count})::int`.as("pull_count"),
      lastPulledAt: max(pulls.lastAt).as("last_pulled_at"),
      recalledAt: max(versions.stateChangedAt).as("recalled_at"),
    })
    .from(pulls)
    .innerJoin(bundles, eq(bundles.id, pulls.bundleId))
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .innerJoin(collections, eq(collections.id, pulls.collectionId))
    .where(and(inArray(versions.id, versionIds), visibleCollections(actor)))
    .groupBy(pulls.credential, pulls.collectionId, pulls.userId, bundles.target, isByClient)
    .as("exposure");
}

/** The last time that the credential took another version, or the catalog as the recall left it, or was told of the recall. */
function fetchedSince(packageId: string): SQL<Date | null> {
  return sql`greatest(
    (select max(p.last_at) from ${pulls} p
      join ${bundles} b on b.id = p.bundle_id
      join ${versions} v on v.id = b.version_id
      where v.package_id = ${packageId} and v.state <> 'revoked' and b.target = exposure.target
        and (b.form <> 'plugin') = exposure.by_client
        and p.credential = exposure.credential and p.collection_id = exposure.collection_id
        and p.last_at > exposure.last_pulled_at),
    (select max(r.last_at) from ${refreshes} r
      where r.credential = exposure.credential and r.collection_id = exposure.collection_id
        and case when exposure.by_client
          then r.scope in (select ${TOLD_SCOPE}::text || id from unnest(exposure.version_ids) id)
          else r.scope in (exposure.target, exposure.target || '/' || ${packageId}::text, ${EVERY_TARGET}) end
        and r.last_at > greatest(exposure.last_pulled_at, exposure.recalled_at))
  )`.mapWith(pulls.lastAt);
}

/** Who fetched the revoked versions in a range, and who has fetched since. Those who have not come first. */
export async function recallReach({ hub, actor }: Context, ref: PackageRef, raw: unknown = {}) {
  const pkg = await findPackage(hub.db, actor, ref, "version.review");
  const { range, cursor = 0, limit } = parseInput(GET_RECALL_REACH.query, raw);
  const history = await historyOf(hub.db, pkg.id);
  const recalled = versionsInRange(history, range).filter(({ state }) => state === "revoked");
  const recalledIds = recalled.map(({ id }) => id);
  const exposure = pullsOfVersions(hub.db, actor, recalledIds);
  const since = fetchedSince(pkg.id);

  const [totals = { fetched: 0, fetchedSince: 0 }] = await hub.db
    .select({ fetched: count(), fetchedSince: count(since) })
    .from(exposure);
  const items = await hub.db
    .select({
      owner: { id: users.id, name: users.name, kind: users.kind },
      credential: exposure.credential,
      credentialName: sql<string | null>`coalesce(${pullKeys.name}, ${apiTokens.name})`,
      collection: { team: teams.slug, name: collections.name },
      byClient: exposure.byClient,
      target: exposure.target,
      versions: exposure.fetchedVersions,
      pulls: exposure.pullCount,
      lastPulledAt: exposure.lastPulledAt,
      fetchedSinceAt: since,
    })
    .from(exposure)
    .innerJoin(collections, eq(collections.id, exposure.collectionId))
    .innerJoin(teams, eq(teams.id, collections.teamId))
    .leftJoin(users, eq(users.id, exposure.userId))
    .leftJoin(pullKeys, eq(sql`'key:' || ${pullKeys.id}`, exposure.credential))
    .leftJoin(apiTokens, eq(sql`'token:' || ${apiTokens.id}`, exposure.credential))
    .orderBy(
      desc(sql`${since} is null`),
      users.name,
      exposure.credential,
      collections.id,
      exposure.target,
      exposure.byClient,
    )
    .limit(limit)
    .offset(cursor);

  return {
    versions: recalled.map(({ version, stateReason, stateChangedAt }) => {
      return { version, reason: stateReason, recalledAt: stateChangedAt };
    }),
    ...totals,
    items,
    nextCursor: nextOffset(cursor, limit, totals.fetched),
    beyondReach: BEYOND_REACH,
  };
}

export type RecallReach = Awaited<ReturnType<typeof recallReach>>;
