import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { packages, versions } from "@/db/schema/packages";
import { receipts } from "@/db/schema/receipts";
import { FIND_RECEIPTS, GET_RECEIPT } from "@/lib/api/calls/receipts";
import { can } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { inWords } from "@/lib/core/publishing/version-states";
import { findVersion, type VersionRef } from "@/lib/services/packages/find";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { signEarlierDecisions } from "./sign";

function selectReceipts(db: Queryable, where: SQL | undefined) {
  return db.select().from(receipts).where(where).orderBy(receipts.id);
}

function listed(rows: Awaited<ReturnType<typeof selectReceipts>>) {
  return {
    items: rows.map(({ kind, digest, keyId, signedAt, bundle }) => ({
      kind,
      digest,
      keyId,
      signedAt,
      bundle,
    })),
  };
}

/** It checks no access. */
export async function receiptsOf(hub: Hub, versionId: string) {
  await signEarlierDecisions(hub, { versionId });
  return selectReceipts(hub.db, eq(receipts.versionId, versionId));
}

/** The signed recalls of a package's versions, if the package passes this check of who may see it. */
export async function recallsOf(
  { db }: Hub,
  packageId: string,
  maySee: (pkg: typeof packages.$inferSelect) => boolean,
) {
  const [pkg] = await db.select().from(packages).where(eq(packages.id, packageId));
  if (!pkg || !maySee(pkg)) return [];
  const versionIds = db.select({ id: versions.id }).from(versions).where(eq(versions.packageId, packageId));
  return selectReceipts(db, and(eq(receipts.kind, "recall"), inArray(receipts.versionId, versionIds)));
}

export async function getReceipt({ hub, actor }: Context, ref: VersionRef, raw: unknown = {}) {
  const { pkg, version } = await findVersion(hub.db, actor, ref, "version.read");
  const { kind } = parseInput(GET_RECEIPT.query, raw);
  const receipt = (await receiptsOf(hub, version.id)).find((each) => each.kind === kind);
  if (receipt) return { bundle: receipt.bundle, fileName: `${pkg.name}-${version.version}.${kind}.json` };

  const label = labelOf(pkg, version);
  if (version.approvedAt && kind === "approval") {
    throw new AppError(
      "not_found",
      "purged",
      `The receipt of ${label} listed its files, and was purged with them.`,
    );
  }
  const why = version.approvedAt
    ? "was not recalled"
    : `is ${inWords(version.state)}, and was never approved`;
  throw new AppError("not_found", "no_receipt", `${label} ${why}, so there is no signed ${kind}.`);
}

/** An endorsement is there only for those who see the team that gave it. */
export async function listReceipts({ hub, actor }: Context, ref: VersionRef) {
  const { version } = await findVersion(hub.db, actor, ref, "version.read");
  const rows = await receiptsOf(hub, version.id);
  return listed(
    rows.filter(({ endorsedBy }) => !endorsedBy || can(actor, "team.read", { teamId: endorsedBy })),
  );
}

export async function findReceipts({ hub, actor }: Context, raw: unknown) {
  authorize(actor, "hub.manage");
  const { digest } = parseInput(FIND_RECEIPTS.query, raw);
  return listed(await selectReceipts(hub.db, eq(receipts.digest, digest)));
}
