import { and, eq, inArray } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { allottedNames, collectionEntries, collections, servedNames } from "@/db/schema/collections";
import { feedback, follows } from "@/db/schema/community";
import { drafts } from "@/db/schema/drafts";
import { evidence } from "@/db/schema/evidence";
import { acceptances, analyses, bundles, formerNames, packages, versions } from "@/db/schema/packages";
import { pulls } from "@/db/schema/pulls";
import { receipts } from "@/db/schema/receipts";
import {
  acceptedFindings,
  approvals,
  comments,
  inventory,
  lastReviewed,
  scans,
  viewedFiles,
} from "@/db/schema/review";
import { searchEntries, searchParts } from "@/db/schema/search";
import { provenance } from "@/db/schema/sources";
import { tagMoves, tags } from "@/db/schema/tags";
import { type Actor, can } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { dependentsOf } from "../packages/dependencies/graph";
import {
  findPackage,
  historyOf,
  lockPackage,
  type Package,
  type PackageRef,
  packageResource,
  versionResource,
} from "../packages/find";
import { lockNamesOf } from "../packages/former-names";
import { isLiveDraft } from "../packages/live-drafts";
import { rightToMend } from "../packages/mending";
import { authorize } from "../platform/authorize";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import { labelOf } from "../platform/labels";
import { eraseTrees } from "../review/erase-trees";
import { collectionResource, selectCollections } from "./find-collection";

const versionsOf = (db: Queryable, { id }: Package) =>
  db.select({ id: versions.id }).from(versions).where(eq(versions.packageId, id));

async function wasDelivered(db: Queryable, pkg: Package): Promise<boolean> {
  const own = db
    .select({ id: bundles.id })
    .from(bundles)
    .where(inArray(bundles.versionId, versionsOf(db, pkg)));
  return (
    (await db.$count(servedNames, inArray(servedNames.bundleId, own))) +
      (await db.$count(pulls, inArray(pulls.bundleId, own))) >
    0
  );
}

/** What depends on the package, in words. What the actor may not see is not named. */
async function dependentsInWords(db: Queryable, actor: Actor, pkg: Package): Promise<string[]> {
  const holding = db
    .select({ id: collectionEntries.collectionId })
    .from(collectionEntries)
    .where(eq(collectionEntries.packageId, pkg.id));
  const inCollections = (await selectCollections(db, inArray(collections.id, holding))).map((each) =>
    can(actor, "collection.read", collectionResource(each))
      ? `the collection ${labelOf(each)}`
      : "another team's collection",
  );
  const needing = (await dependentsOf(db, pkg.id)).map((each) =>
    can(actor, "version.read", versionResource(each.pkg, each.version))
      ? `the package ${labelOf(each.pkg)}`
      : "another package",
  );
  const edits = await db
    .select({ ownerId: drafts.ownerId })
    .from(drafts)
    .where(and(inArray(drafts.baseVersionId, versionsOf(db, pkg)), isLiveDraft));
  const editing = edits.map(({ ownerId }) =>
    ownerId === actor?.id ? "your draft of it" : "someone's draft of it",
  );
  return [...new Set([...inCollections, ...needing, ...editing])];
}

async function refusalToDelete(db: Queryable, actor: Actor, pkg: Package): Promise<AppError | undefined> {
  if (await wasDelivered(db, pkg))
    return new AppError(
      "conflict",
      "was_delivered",
      `${labelOf(pkg)} has been delivered, so it cannot be deleted. Archive it instead.`,
    );
  const dependents = await dependentsInWords(db, actor, pkg);
  if (dependents.length === 0) return undefined;
  const message = `${labelOf(pkg)} cannot be deleted while it is needed by ${dependents.join(", ")}.`;
  return new AppError("conflict", "in_use", message, { dependents });
}

/** Why the package cannot be deleted now, if so. */
export async function whyNotDeletable({ hub, actor }: Context, ref: PackageRef): Promise<string | undefined> {
  return (await refusalToDelete(hub.db, actor, await findPackage(hub.db, actor, ref, "package.publish")))
    ?.message;
}

/** Its audit events stay. So does its name if it was ever approved, since someone may have downloaded it. */
export function deletePackage(ctx: Context, ref: PackageRef): Promise<void> {
  const { actor } = ctx;
  return inTransaction(ctx, async (tx) => {
    await lockNamesOf(tx, (await findPackage(tx, actor, ref, "package.read")).teamId, "alone");
    const pkg = await lockPackage(tx, actor, ref, "package.read");
    authorize(actor, await rightToMend(tx, actor, pkg, "package.curate"), packageResource(pkg));
    // Waits for what is being rendered or served.
    await versionsOf(tx, pkg).for("update");
    const refusal = await refusalToDelete(tx, actor, pkg);
    if (refusal) throw refusal;

    const history = await historyOf(tx, pkg.id);
    const own = versionsOf(tx, pkg);
    const rendered = await tx
      .delete(bundles)
      .where(inArray(bundles.versionId, own))
      .returning({ digest: bundles.digest });
    for (const table of [
      acceptances,
      analyses,
      approvals,
      comments,
      evidence,
      feedback,
      inventory,
      provenance,
      receipts,
      scans,
    ])
      await tx.delete(table).where(inArray(table.versionId, own));
    for (const table of [
      acceptedFindings,
      allottedNames,
      collectionEntries,
      follows,
      lastReviewed,
      searchEntries,
      searchParts,
      tagMoves,
      tags,
      viewedFiles,
    ])
      await tx.delete(table).where(eq(table.packageId, pkg.id));
    await tx.delete(drafts).where(inArray(drafts.baseVersionId, own));
    const ownNames = eq(formerNames.packageId, pkg.id);
    if (pkg.releasedAt) {
      await tx.update(formerNames).set({ packageId: null }).where(ownNames);
      await tx.insert(formerNames).values({ teamId: pkg.teamId, name: pkg.name });
    } else await tx.delete(formerNames).where(ownNames);
    await tx.update(packages).set({ latestVersionId: null }).where(eq(packages.id, pkg.id));
    await tx.delete(versions).where(eq(versions.packageId, pkg.id));
    await tx.delete(packages).where(eq(packages.id, pkg.id));
    await eraseTrees(
      tx,
      [...history, ...rendered].map(({ digest }) => digest),
    );
    await tx.record("package.deleted", pkg, {
      versions: history.map(({ version, digest }) => ({ version, digest })),
    });
  });
}
