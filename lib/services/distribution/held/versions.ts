// Versions that an earlier release withheld whole, and of which today's rules would deliver something.

import { and, eq, inArray } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { packages, versions } from "@/db/schema/packages";
import { NEWEST } from "@/lib/api/selectors";
import type { Actor } from "@/lib/core/access/permissions";
import { DELIVERABLE_STATES } from "@/lib/core/publishing/version-states";
import { ALL } from "@/lib/services/identity/teams/collection-names";
import type { PackageVersion } from "@/lib/services/packages/find";
import { inTeamsWithRole } from "@/lib/services/packages/visible";
import type { EventTransaction } from "@/lib/services/platform/events/transaction";
import { harnessesUsedBy } from "@/lib/services/platform/used-harnesses";
import { changesBetween, deliveriesFrom } from "../effects/deliveries";
import { ENTRY_PACKAGE } from "../gate/entries";
import { foresight } from "../gate/foresee";
import { CANDIDATE } from "../gate/versions";

export function heldVersions(db: Queryable, actor: Actor) {
  return db
    .select({ pkg: ENTRY_PACKAGE, version: CANDIDATE })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(
      and(
        eq(versions.heldByUpgrade, true),
        inArray(versions.state, [...DELIVERABLE_STATES]),
        inTeamsWithRole(actor, "reviewer"),
      ),
    )
    .orderBy(teams.slug, packages.name, versions.sequence);
}

/** What its team's collection `all` would newly deliver if it were the package's newest version, if anything. */
export async function describeHeldVersion(
  db: Queryable,
  { pkg, version }: Awaited<ReturnType<typeof heldVersions>>[number],
) {
  const [foresee, all] = [foresight(db), { team: pkg.team, name: ALL }];
  const entries = [{ pkg, version, selector: NEWEST }];
  const released = await deliveriesFrom(foresee, all, entries, { releasing: version.id });
  const changes = changesBetween(await deliveriesFrom(foresee, all, entries), released).filter(
    ({ after }) => after,
  );
  const [route] = changes.flatMap(({ routes }) => routes);
  if (!route) return undefined;
  const { team, name } = pkg;
  const unchanged = { runsBefore: [], runs: [], newLosses: [], changedFiles: [] };
  return {
    id: version.id,
    team,
    name,
    version: version.version,
    digest: version.digest,
    ...route,
    ...unchanged,
    changes,
    usedHarnesses: await harnessesUsedBy(db, pkg.teamId),
  };
}

/** Those of the ids that are of held versions, each with the label by which packages are locked in order. */
export function heldVersionsAmong(db: Queryable, ids: readonly string[]) {
  return db
    .select({ versionId: versions.id, team: teams.slug, name: packages.name })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(and(among(versions.id, ids), eq(versions.heldByUpgrade, true)));
}

/** Puts a locked version under today's rules. It accepts no loss. */
export async function releaseVersion(tx: EventTransaction, locked: PackageVersion, override: string | null) {
  const { id, digest } = locked.version;
  await tx.update(versions).set({ heldByUpgrade: false }).where(eq(versions.id, id));
  await tx.record("version.released_after_upgrade", locked, { digest, override });
}
