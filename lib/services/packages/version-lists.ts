// A package may have thousands of versions, so a caller reads only as much of each as it shows.

import { and, count, eq, inArray, max, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { versions } from "@/db/schema/packages";
import { type Actor, can } from "@/lib/core/access/permissions";
import { highestFirst } from "@/lib/core/publishing/version-numbers";
import { isDeliverable, supersederOf } from "@/lib/core/publishing/version-states";
import type { Context } from "../platform/context";
import { approversOf } from "./approvers";
import {
  findPackage,
  mayReadContent,
  type Package,
  type PackageRef,
  type Standing,
  type Version,
  versionResource,
} from "./find";

const { state, approvedAt, submittedBy, otherAuthors } = versions;

const seenBy = (actor: Actor, pkg: Package) => (version: Standing) =>
  can(actor, "version.read", versionResource(pkg, version));

/** Gives a function that describes any of these versions, with people's names in place of their ids. */
export async function recordsFor(db: Queryable, all: readonly Version[]) {
  const ids = all.flatMap((v) => [v.submittedBy, v.approvedBy, v.stateChangedBy].filter((id) => id !== null));
  const people = await db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(inArray(users.id, [...new Set(ids)]));
  const approvers = await approversOf(
    db,
    all.flatMap((v) => (v.approvedAt ? v.id : [])),
  );
  const person = (id: string | null) => people.find((each) => each.id === id) ?? null;
  return (v: Version) => ({
    version: v.version,
    versionNote: v.versionNote,
    releaseNotes: v.releaseNotes,
    digest: v.digest,
    state: v.state,
    supersededBy: supersederOf(v),
    stateReason: v.stateReason,
    stateChangedBy: person(v.stateChangedBy),
    stateChangedAt: v.stateChangedAt,
    submittedBy: person(v.submittedBy),
    submittedAt: v.submittedAt,
    approvedBy: person(v.approvedBy),
    approvers: approvers(v.id),
    approvedAt: v.approvedAt,
    override: v.override,
    fastLane: v.approvedAt !== null && v.approvedBy === null,
  });
}

/** Versions that the same people may see are counted together, so the rule of access is not restated in SQL. */
export async function countVersions(db: Queryable, actor: Actor, pkg: Package) {
  const groups = await db
    .select({ state, approvedAt: max(approvedAt), submittedBy, otherAuthors, count: count() })
    .from(versions)
    .where(eq(versions.packageId, pkg.id))
    .groupBy(state, sql`${approvedAt} is null`, submittedBy, otherAuthors);
  return {
    visible: groups.filter(seenBy(actor, pkg)).reduce((sum, group) => sum + group.count, 0),
    areAllDeliverable: groups.every((group) => isDeliverable(group.state)),
  };
}

/** The number and state of each version that the actor may see, the highest first. */
export async function listVersionNumbers({ hub: { db }, actor }: Context, ref: PackageRef) {
  const pkg = await findPackage(db, actor, ref, "package.read");
  const rows = await db
    .select({ version: versions.version, state, approvedAt, submittedBy, otherAuthors })
    .from(versions)
    .where(eq(versions.packageId, pkg.id));
  return highestFirst(rows.filter(seenBy(actor, pkg))).map((row) => ({
    version: row.version,
    state: row.state,
    readable: mayReadContent(actor, pkg, row),
  }));
}

/** The records of the versions that the actor may see, the highest first: all, or those with these numbers. */
export async function recordsOfVersions(
  { hub: { db }, actor }: Context,
  pkg: Package,
  numbers?: readonly string[],
) {
  const rows = await db
    .select()
    .from(versions)
    .where(and(eq(versions.packageId, pkg.id), numbers && inArray(versions.version, numbers)));
  const visible = highestFirst(rows.filter(seenBy(actor, pkg)));
  const recordOf = await recordsFor(db, visible);
  return visible.map((v) => ({
    ...recordOf(v),
    readable: mayReadContent(actor, pkg, v),
    may: { annotate: v.state !== "purged" && can(actor, "version.comment", versionResource(pkg, v)) },
  }));
}

export async function getVersionRecords(ctx: Context, ref: PackageRef, numbers: readonly string[]) {
  return recordsOfVersions(ctx, await findPackage(ctx.hub.db, ctx.actor, ref, "package.read"), numbers);
}
