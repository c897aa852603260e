import { and, eq, inArray, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { teams } from "@/db/schema/accounts";
import { acceptances, bundles, packages, versions } from "@/db/schema/packages";
import { RELEASE_HELD_BUNDLES } from "@/lib/api/calls/held-bundles";
import { DELIVERABLE_STATES } from "@/lib/core/publishing/version-states";
import { authorize, authorizedAccount, notFound } from "@/lib/services/platform/authorize";
import { checkNotOwn } from "@/lib/services/platform/authorship";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { listTrees } from "../content/trees";
import { lockVersionById, versionResource } from "../find";
import { inTeamsWithRole } from "../visible";
import { loadAcceptances } from "./losses";
import { sameSlotAs } from "./rederive";

/** Renderings from an upgrade that change what runs or lose a restriction. The old ones are served meanwhile. */
export async function listHeldBundles({ hub, actor }: Context) {
  authorize(actor, "account.read");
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
    .orderBy(teams.slug, packages.name, versions.sequence, bundles.target);

  const acceptedOf = await loadAcceptances(
    hub.db,
    rows.map((row) => row.held.versionId),
  );
  const trees = await listTrees(
    hub.db,
    rows.flatMap((row) => [row.held.digest, row.current.digest]),
  );
  const items = rows.map(({ held, current, ...ref }) => {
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
  return { items };
}

/** Starts delivering held renderings, and accepts their losses. All of them or none. */
export async function releaseHeldBundles(ctx: Context, raw: unknown) {
  authorize(ctx.actor, "account.read");
  const { ids, override } = parseInput(RELEASE_HELD_BUNDLES.body, raw);
  return inTransaction(ctx, async (tx) => {
    const chosen = await tx
      .select({ held: bundles })
      .from(bundles)
      .innerJoin(versions, eq(versions.id, bundles.versionId))
      .innerJoin(packages, eq(packages.id, versions.packageId))
      .innerJoin(teams, eq(teams.id, packages.teamId))
      .where(and(inArray(bundles.id, ids), eq(bundles.status, "held")))
      // The order in which uploads and bulk approvals lock packages.
      .orderBy(sql`(${teams.slug} || '/' || ${packages.name}) collate "C"`);
    if (chosen.length < new Set(ids).size) throw notFound(ctx.actor);

    for (const { held } of chosen) {
      const { pkg, version } = await lockVersionById(tx, held.versionId);
      const reviewer = authorizedAccount(ctx.actor, "version.review", versionResource(pkg, version));
      const overridden = checkNotOwn(reviewer, version, override);
      await tx
        .update(bundles)
        .set({ status: "superseded" })
        .where(and(sameSlotAs(held), eq(bundles.status, "current")));
      const released = await tx
        .update(bundles)
        .set({ status: "current" })
        .where(eq(bundles.id, held.id))
        .returning();
      if (released.length === 0) throw notFound(ctx.actor);
      for (const { id: noteId } of held.losses) {
        const acceptance = { versionId: version.id, target: held.target, noteId, acceptedBy: reviewer.id };
        await tx.insert(acceptances).values(acceptance).onConflictDoNothing();
      }
      const { target, form, digest } = held;
      const details = {
        target,
        form,
        digest,
        override: overridden,
        losses: held.losses.map((note) => note.id),
      };
      await tx.record("bundle.released", { pkg, version }, details);
    }
    return { released: chosen.length };
  });
}
