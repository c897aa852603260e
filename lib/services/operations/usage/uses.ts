// How often skills were used, as harnesses reported it.

import { and, desc, eq, gte, inArray, min, sql } from "drizzle-orm";
import { among } from "@/db/among";
import { teams } from "@/db/schema/accounts";
import { collectionEntries, collections } from "@/db/schema/collections";
import { packages } from "@/db/schema/packages";
import { skillUses } from "@/db/schema/pulls";
import { LIST_SKILL_USES } from "@/lib/api/calls/usage";
import { measureListing } from "@/lib/harnesses/serve/listing";
import { deliverablesFor } from "@/lib/services/distribution/catalog/deliverables";
import { seesPackage } from "@/lib/services/distribution/collections/audience";
import { listedSkills } from "@/lib/services/distribution/collections/describe";
import { collectionsHolding } from "@/lib/services/distribution/collections/list";
import { sourceOf } from "@/lib/services/distribution/collections/open-entry";
import { findCollection } from "@/lib/services/distribution/find-collection";
import { resolveCollection } from "@/lib/services/distribution/gate/collection";
import { findTeam } from "@/lib/services/identity/find-team";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { findPackage, type PackageRef } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { usageScope } from "./scope";
import { startsOf } from "./series";

const DAYS = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

const uses = sql`sum(${skillUses.count})`.mapWith(Number);
const within = (period: Parameters<typeof startsOf>[0]) => gte(skillUses.day, startsOf(period)[0] ?? "");

/** The skills of the team's packages, and of what its collections serve, that were used. The most used come first. */
export async function listSkillUses(ctx: Context, teamSlug: string, raw: unknown = {}) {
  const { db } = ctx.hub;
  const team = await findTeam(db, ctx.actor, teamSlug, "team.read");
  const { period, package: name } = parseInput(LIST_SKILL_USES.query, raw);
  const { ofTeam, packageLabel, ifSeen } = await usageScope(ctx, team, name);
  const items = await db
    .select({ package: packageLabel, skill: ifSeen(skillUses.skill), uses })
    .from(skillUses)
    .innerJoin(packages, eq(packages.id, skillUses.packageId))
    .innerJoin(collections, eq(collections.id, skillUses.collectionId))
    .where(and(ofTeam, within(period)))
    .groupBy(sql`1, 2`)
    .orderBy(desc(uses), sql`1, 2`);
  return { countUses: team.countUses, items };
}

/** A package's uses in 30 days, by skill. Null where no collection that could hold it has reported any use. */
export async function usesOfPackage({ hub: { db }, actor }: Context, ref: PackageRef) {
  const pkg = await findPackage(db, actor, ref, "package.read");
  const rows = await db
    .select({ skill: skillUses.skill, uses })
    .from(skillUses)
    .where(and(eq(skillUses.packageId, pkg.id), within("30d")))
    .groupBy(skillUses.skill)
    .orderBy(desc(uses), skillUses.skill);
  if (rows.length > 0) return rows;
  const holding = (await collectionsHolding(db, actor, pkg)).map(({ id }) => id);
  const [reported] = await db
    .select({ day: skillUses.day })
    .from(skillUses)
    .where(and(inArray(skillUses.collectionId, holding), within("30d")))
    .limit(1);
  return reported ? [] : null;
}

/**
 * Each skill in a harness's list, with the room that it takes and its uses through this collection. `days` is how long
 * reports have been coming, up to 30. Without it nothing is measured, and no skill can be called unused.
 */
export async function usesInCollection({ hub, actor }: Context, ref: CollectionRef, target: string) {
  const { db } = hub;
  const collection = await findCollection(db, actor, ref, "collection.read");
  const [team] = await db.select().from(teams).where(eq(teams.id, collection.teamId));
  const own = eq(skillUses.collectionId, collection.id);
  const { packageId, skill } = skillUses;
  const rows = team?.countUses
    ? await db
        .select({ packageId, skill, uses })
        .from(skillUses)
        .where(and(own, within("30d")))
        .groupBy(packageId, skill)
    : [];
  if (rows.length === 0) return { countUses: team?.countUses ?? false, days: null, skills: [] };

  const [first] = await db
    .select({ day: min(skillUses.day) })
    .from(skillUses)
    .where(and(own, within("30d")));
  const days = Math.min(DAYS, Math.floor((Date.now() - Date.parse(first?.day ?? "")) / DAY_MS) + 1);
  const usesOf = new Map(rows.map((row) => [`${row.packageId} ${row.skill}`, row.uses]));
  const resolved = await resolveCollection(db, collection);
  const isNeeded = new Set(resolved.flatMap(({ pkg, neededBy }) => (neededBy?.length ? pkg.id : [])));
  const began = first?.day ?? "";
  const added = await db
    .select()
    .from(collectionEntries)
    .where(eq(collectionEntries.collectionId, collection.id));
  const addedAt = new Map(added.map((entry) => [entry.packageId, entry.addedAt]));
  const released = await db
    .select({ id: packages.id, at: packages.releasedAt })
    .from(packages)
    .where(
      among(
        packages.id,
        resolved.map(({ pkg }) => pkg.id),
      ),
    );
  const cameLater = new Set(
    released.flatMap(({ id, at }) =>
      ((addedAt.get(id) ?? at)?.toISOString().slice(0, 10) ?? "") > began ? id : [],
    ),
  );
  const { deliverables } = await deliverablesFor(hub, collection, resolved, target);
  const skills = deliverables
    .filter(({ pkg }) => seesPackage(actor, pkg))
    .flatMap((each) =>
      listedSkills(each).map((listed) => ({
        package: labelOf(each.pkg),
        name: listed.name,
        component: sourceOf(listed.name, each.bundle.components ?? []),
        size: measureListing(target, [listed])?.size ?? 0,
        uses: usesOf.get(`${each.pkg.id} ${listed.name}`) ?? 0,
        /** Its package joined after the first of these reports, so that no use says little. */
        isNew: cameLater.has(each.pkg.id),
        /** Another package needs its package. */
        isNeeded: isNeeded.has(each.pkg.id),
      })),
    );
  return { countUses: true, days, skills: skills.sort((a, b) => a.uses - b.uses || b.size - a.size) };
}
