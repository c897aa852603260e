import { and, eq, inArray } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { acceptances, bundles, packages, versions } from "@/db/schema/packages";
import type { Account } from "@/lib/core/access/permissions";
import { DELIVERABLE_STATES } from "@/lib/core/publishing/version-states";
import { loadAcceptances } from "@/lib/services/packages/bundles/losses";
import { sameSlotAs } from "@/lib/services/packages/bundles/rederive";
import type { Bundle } from "@/lib/services/packages/bundles/render";
import { listTrees } from "@/lib/services/packages/content/trees";
import type { PackageVersion } from "@/lib/services/packages/find";
import { inTeamsWithRole } from "@/lib/services/packages/visible";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import type { EventTransaction } from "@/lib/services/platform/events/transaction";

/** Renderings from an upgrade that change what runs or lose a restriction. The old ones are served meanwhile. */
export async function heldBundles({ hub, actor }: Context, offset: number, limit: number) {
  const current = alias(bundles, "current");
  const rows = await hub.db
    .select({ team: teams.slug, name: packages.name, version: versions.version, held: bundles, current })
    .from(bundles)
    .innerJoin(
      current,
      and(
        eq(current.versionId, bundles.versionId),
        eq(current.target, bundles.target),
        eq(current.form, bundles.form),
        eq(current.variant, bundles.variant),
        eq(current.status, "current"),
      ),
    )
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(
      and(
        eq(bundles.status, "held"),
        inArray(versions.state, [...DELIVERABLE_STATES]),
        inTeamsWithRole(actor, "reviewer"),
      ),
    )
    .orderBy(teams.slug, packages.name, versions.sequence, bundles.target, bundles.id)
    .offset(offset)
    .limit(limit);

  const acceptedOf = await loadAcceptances(
    hub.db,
    rows.map((row) => row.held.versionId),
  );
  const trees = await listTrees(
    hub.db,
    rows.flatMap((row) => [row.held.digest, row.current.digest]),
  );
  return rows.map(({ held, current, ...ref }) => {
    const before = new Set(trees.get(current.digest)?.map((entry) => `${entry.sha256} ${entry.path}`));
    const changed = trees.get(held.digest)?.filter((entry) => !before.has(`${entry.sha256} ${entry.path}`));
    return {
      id: held.id,
      ...ref,
      target: held.target,
      form: held.form,
      digest: held.digest,
      runsBefore: current.runs,
      runs: held.runs,
      newLosses: held.losses.filter((note) => !acceptedOf(held.versionId, held.target).loss(note)),
      changedFiles: changed?.map((entry) => entry.path) ?? [],
    };
  });
}

export function heldBundlesAmong(db: Queryable, ids: readonly string[]) {
  return db
    .select({ bundle: bundles, versionId: bundles.versionId, team: teams.slug, name: packages.name })
    .from(bundles)
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(and(inArray(bundles.id, ids), eq(bundles.status, "held")));
}

/** Starts delivering a held rendering of a locked version, and accepts its losses. */
export async function releaseBundle(
  tx: EventTransaction,
  reviewer: Account,
  locked: PackageVersion,
  held: Bundle,
  override: string | null,
) {
  await tx
    .update(bundles)
    .set({ status: "superseded" })
    .where(and(sameSlotAs(held), eq(bundles.status, "current")));
  const released = await tx
    .update(bundles)
    .set({ status: "current" })
    .where(eq(bundles.id, held.id))
    .returning();
  if (released.length === 0) throw notFound(reviewer);
  const { versionId, target, form, digest } = held;
  const losses = held.losses.map((note) => note.id);
  for (const noteId of losses) {
    await tx
      .insert(acceptances)
      .values({ versionId, target, noteId, acceptedBy: reviewer.id })
      .onConflictDoNothing();
  }
  await tx.record("bundle.released", locked, { target, form, digest, override, losses });
}
