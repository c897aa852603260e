import { and, eq, inArray, isNotNull, ne, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { feedback } from "@/db/schema/community";
import { treeFiles } from "@/db/schema/content";
import { drafts } from "@/db/schema/drafts";
import { evaluations, evidence } from "@/db/schema/evidence";
import { analyses, bundles, dependencies, packages, versions } from "@/db/schema/packages";
import { receipts } from "@/db/schema/receipts";
import { comments, inventory, notices, scans } from "@/db/schema/review";
import { uploads } from "@/db/schema/uploads";
import { PURGE_VERSION } from "@/lib/api/calls/review";
import { sweepBlobs } from "../packages/content/sweep";
import { historyOf, lockVersion, type Package, type VersionRef } from "../packages/find";
import { storable } from "../packages/storable";
import { authorize } from "../platform/authorize";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import { parseInput } from "../platform/input";
import { eraseTrees } from "./erase-trees";
import { moveLocked } from "./withdraw";

const isKept = ne(versions.state, "purged");

/** Forgets an origin that came from the files of purged versions alone. Call it while their models are stored. */
async function eraseOrigin(tx: Transaction, pkg: Package): Promise<void> {
  if (!pkg.origin) return;
  const rows = await tx
    .select({ state: versions.state, model: analyses.model })
    .from(analyses)
    .innerJoin(versions, eq(versions.id, analyses.versionId))
    .where(eq(versions.packageId, pkg.id));
  const naming = rows.filter(({ model }) => storable(model.metadata.repository ?? "") === pkg.origin);
  if (naming.length === 0 || naming.some(({ state }) => state !== "purged")) return;
  await tx.update(packages).set({ origin: null }).where(eq(packages.id, pkg.id));
}

/** Bundle rows stay, emptied, because they record who pulled the version. */
async function eraseDerived(tx: Transaction, ids: string[]): Promise<string[]> {
  for (const table of [
    analyses,
    dependencies,
    inventory,
    scans,
    comments,
    notices,
    feedback,
    evidence,
    evaluations,
  ]) {
    await tx.delete(table).where(inArray(table.versionId, ids));
  }
  // An approval's receipt lists the files. The signed recall stays.
  await tx.delete(receipts).where(and(inArray(receipts.versionId, ids), ne(receipts.kind, "recall")));
  await tx.delete(drafts).where(inArray(drafts.baseVersionId, ids));
  await tx
    .update(versions)
    .set({
      componentCounts: {},
      dependencyCount: 0,
      runCount: 0,
      mcpHosts: [],
      licenses: [],
      warningCount: 0,
      releaseNotes: null,
    })
    .where(inArray(versions.id, ids));
  const emptied = await tx
    .update(bundles)
    .set({ status: "superseded", losses: [], runs: [], skills: [], components: [], without: [] })
    .where(inArray(bundles.versionId, ids))
    .returning({ digest: bundles.digest });
  return emptied.map((bundle) => bundle.digest);
}

/** The other versions that hold any of a tree's files, with those files. */
function versionsSharingFiles(tx: Transaction, digest: string) {
  const hashes = tx.select({ sha256: treeFiles.sha256 }).from(treeFiles).where(eq(treeFiles.digest, digest));
  return tx
    .select({
      team: teams.slug,
      name: packages.name,
      version: versions.version,
      paths: sql<string[]>`array_agg(${treeFiles.path} order by ${treeFiles.path})`,
    })
    .from(treeFiles)
    .innerJoin(versions, and(eq(versions.digest, treeFiles.digest), isKept))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(inArray(treeFiles.sha256, hashes))
    .groupBy(teams.slug, packages.name, versions.id)
    .orderBy(teams.slug, packages.name, versions.sequence)
    .limit(200);
}

/**
 * Erases a version's files and all text derived from them; its number, digest and audit events stay. A file that
 * another version also holds is kept, and `stillHeldBy` says where.
 */
export async function purgeVersion(ctx: Context, ref: VersionRef, raw: unknown) {
  const result = await inTransaction(ctx, async (tx) => {
    const locked = await lockVersion(tx, ctx.actor, ref, "version.read");
    authorize(ctx.actor, "hub.manage");
    const { digest } = locked.version;
    await moveLocked(tx, ctx, locked, "purge", parseInput(PURGE_VERSION.body, raw).reason);
    const purged = (await historyOf(tx, locked.pkg.id)).filter((each) => each.digest === digest);
    const stillHeldBy = await versionsSharingFiles(tx, digest);

    await eraseOrigin(tx, locked.pkg);
    // An upload's report quotes its files.
    await tx.delete(uploads).where(and(eq(uploads.teamId, locked.pkg.teamId), isNotNull(uploads.report)));
    const bundleDigests = await eraseDerived(
      tx,
      purged.map((each) => each.id),
    );
    await eraseTrees(tx, [digest, ...bundleDigests]);
    return { purged: purged.map((each) => each.version), stillHeldBy };
  });
  await sweepBlobs(ctx.hub);
  return result;
}
