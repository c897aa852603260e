// After a rename or a move, a package's old name leads to it. Nothing here checks access.

import { and, eq, isNotNull, or, sql } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable, Transaction } from "@/db/client";
import { formerSlugs, teams } from "@/db/schema/accounts";
import { formerNames, packages } from "@/db/schema/packages";
import { AppError } from "@/lib/core/errors";
import { labelOf } from "../platform/labels";

interface Ref {
  readonly team: string;
  readonly name: string;
}

/** The ids of the teams that have or had these names. */
async function teamIdsOf(db: Queryable, slugs: ReadonlySet<string>): Promise<Map<string, string>> {
  const rows = await db
    .select({ slug: teams.slug, id: teams.id })
    .from(teams)
    .where(among(teams.slug, slugs))
    .unionAll(
      db
        .select({ slug: formerSlugs.slug, id: formerSlugs.teamId })
        .from(formerSlugs)
        .where(among(formerSlugs.slug, slugs)),
    );
  return new Map(rows.map(({ slug, id }) => [slug, id]));
}

/** Gives a look-up from each of these names, former or present, to what its package is called now. */
export async function presentNames(db: Queryable, refs: readonly Ref[]): Promise<(ref: Ref) => Ref> {
  if (refs.length === 0) return (ref) => ref;
  const teamIds = await teamIdsOf(db, new Set(refs.map(({ team }) => team)));
  const names = new Set(refs.map(({ name }) => name));
  const named = (table: typeof packages | typeof formerNames) =>
    and(among(table.teamId, [...teamIds.values()]), among(table.name, names));
  const formerly = db.select({ id: formerNames.packageId }).from(formerNames).where(named(formerNames));
  const rows = await db
    .select({ team: teams.slug, name: packages.name, teamId: packages.teamId, former: formerNames })
    .from(packages)
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .leftJoin(formerNames, eq(formerNames.packageId, packages.id))
    .where(
      or(
        named(packages),
        among(
          packages.id,
          (await formerly).flatMap(({ id }) => id ?? []),
        ),
      ),
    );
  const present = new Map<string, Ref>();
  for (const { team, name, teamId, former } of rows)
    for (const key of [{ teamId, name }, ...(former ? [former] : [])])
      present.set(labelOf({ team: key.teamId, name: key.name }), { team, name });
  return (ref) => present.get(labelOf({ team: teamIds.get(ref.team) ?? "", name: ref.name })) ?? ref;
}

/** Those of these names that a package of the team once had, each with that package unless it is deleted. */
export async function formerNamesIn(db: Queryable, teamId: string, names: readonly string[]) {
  const rows = await db
    .select({ name: formerNames.name, pkg: packages })
    .from(formerNames)
    .leftJoin(packages, eq(packages.id, formerNames.packageId))
    .where(and(eq(formerNames.teamId, teamId), among(formerNames.name, names)));
  return new Map(rows.map(({ name, pkg }) => [name, pkg]));
}

/** It does not say where the package went, which the caller may not be allowed to know. */
export function nameReserved(ref: Ref): AppError {
  const message = `${labelOf(ref)} belongs to a package that was renamed, moved or deleted. Ask its present team to take your change, or choose another name.`;
  return new AppError("conflict", "name_reserved", message, { field: "name" });
}

/** Submissions share this lock. What gives up or takes a name in the team has it alone, before any package's lock. */
export async function lockNamesOf(tx: Transaction, teamId: string, how: "shared" | "alone"): Promise<void> {
  const key = sql`hashtext(${`names ${teamId}`})`;
  await tx.execute(
    how === "shared"
      ? sql`select pg_advisory_xact_lock_shared(${key})`
      : sql`select pg_advisory_xact_lock(${key})`,
  );
  if ((await tx.$count(teams, and(eq(teams.id, teamId), isNotNull(teams.deletedAt)))) > 0)
    throw new AppError("not_found", "not_found", "The team has just been deleted.");
}
