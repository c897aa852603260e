import { and, count, desc, eq, inArray, isNull, or, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import semver from "semver";
import type { Queryable } from "@/db/client";
import { apiTokens, teams, users } from "@/db/schema/accounts";
import { collections, pullKeys } from "@/db/schema/collections";
import { bundles, packages, versions } from "@/db/schema/packages";
import { pulls } from "@/db/schema/pulls";
import { LIST_OUTDATED } from "@/lib/api/calls/usage";
import { isByClient } from "@/lib/services/distribution/pulls/installs";
import { isWorkingKey, isWorkingToken } from "@/lib/services/identity/credentials/working";
import { findTeam } from "@/lib/services/identity/find-team";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { nextOffset } from "@/lib/services/platform/paging";
import { type UsageScope, usageScope } from "./scope";

const latest = alias(versions, "latest");

/** Versions below their package's newest, and those that were withdrawn. */
async function oldVersionIds(db: Queryable, ofPackages: SQL | undefined): Promise<string[]> {
  const rows = await db
    .select({ id: versions.id, version: versions.version, state: versions.state, newest: latest.version })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .leftJoin(latest, eq(latest.id, packages.latestVersionId))
    .where(ofPackages);
  return rows
    .filter(({ version, state, newest }) => state !== "approved" || (newest && semver.lt(version, newest)))
    .map(({ id }) => id);
}

/** The last pull of each package by each credential, through each collection and for each harness. */
function lastPulls(db: Queryable, { ofPackages, throughCollections }: UsageScope) {
  const holder = [pulls.credential, pulls.collectionId, isByClient, bundles.target, versions.packageId];
  const { credential, collectionId, userId, lastAt } = pulls;
  return db
    .selectDistinctOn(holder, {
      credential,
      collectionId,
      userId,
      lastAt,
      byClient: isByClient.as("by_client"),
      target: bundles.target,
      versionId: bundles.versionId,
    })
    .from(pulls)
    .innerJoin(bundles, eq(bundles.id, pulls.bundleId))
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(collections, eq(collections.id, pulls.collectionId))
    .where(and(ofPackages, throughCollections))
    .orderBy(...holder, desc(lastAt))
    .as("last_pull");
}

/** Who last pulled an old version. It names people, so like a recall's reach it is for reviewers. */
export async function listOutdated(ctx: Context, teamSlug: string, raw: unknown = {}) {
  const { db } = ctx.hub;
  const team = await findTeam(db, ctx.actor, teamSlug, "usage.inspect");
  const { package: name, cursor = 0, limit } = parseInput(LIST_OUTDATED.query, raw);
  const scope = await usageScope(ctx, team, name);
  const last = lastPulls(db, scope);
  const isOld = inArray(last.versionId, await oldVersionIds(db, scope.ofPackages));
  const rows = await db
    .select({
      total: sql`${count()} over ()`.mapWith(Number),
      name: packages.name,
      version: versions.version,
      state: versions.state,
      latest: latest.version,
      owner: { id: users.id, name: users.name, kind: users.kind },
      credential: last.credential,
      credentialName: sql<string | null>`coalesce(${pullKeys.name}, ${apiTokens.name})`,
      collection: sql<string>`${teams.slug} || '/' || ${collections.name}`,
      byClient: last.byClient,
      target: last.target,
      lastPulledAt: last.lastAt,
    })
    .from(last)
    .innerJoin(versions, eq(versions.id, last.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(collections, eq(collections.id, last.collectionId))
    .innerJoin(teams, eq(teams.id, collections.teamId))
    .leftJoin(latest, eq(latest.id, packages.latestVersionId))
    .leftJoin(users, eq(users.id, last.userId))
    .leftJoin(pullKeys, eq(sql`'key:' || ${pullKeys.id}`, last.credential))
    .leftJoin(apiTokens, eq(sql`'token:' || ${apiTokens.id}`, last.credential))
    // A credential that has ended will never pull again, and would stay listed for good.
    .where(
      and(
        isOld,
        or(isNull(pullKeys.id), isWorkingKey),
        or(isNull(apiTokens.id), isWorkingToken),
        isNull(users.offboardedAt),
      ),
    )
    .orderBy(packages.name, users.name, last.credential, collections.id, last.target, last.byClient)
    .limit(limit)
    .offset(cursor);
  const total = rows[0]?.total ?? 0;
  const items = rows.map(({ total: _, ...item }) => item);
  return { total, items, nextCursor: nextOffset(cursor, limit, total) };
}

export type Outdated = Awaited<ReturnType<typeof listOutdated>>;
