import { sql } from "drizzle-orm";
import { scans } from "@/db/schema/review";
import { ATTACH_SCAN } from "@/lib/api/calls/findings";
import { findingsInSarif } from "@/lib/core/analysis/sarif";
import { listTree } from "../packages/content/trees";
import { lockVersion, refuseIfPurged, type VersionRef } from "../packages/find";
import { maskerFor } from "../packages/masking";
import { storable } from "../packages/storable";
import { authorizedAccount } from "../platform/authorize";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import { parseInput } from "../platform/input";

/** Attaches an outside scanner's SARIF log, in place of the caller's earlier one from that tool. */
export function attachScan(ctx: Context, ref: VersionRef, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const { pkg, version } = await lockVersion(tx, ctx.actor, ref, "version.comment");
    const { id: attachedBy } = authorizedAccount(ctx.actor, "account.read");
    const sarif = parseInput(ATTACH_SCAN.body, raw);
    refuseIfPurged(version);
    const paths = new Set((await listTree(tx, version.digest)).map((entry) => entry.path));
    const mask = await maskerFor({ ...ctx.hub, db: tx }, version);

    const items = [];
    for (const [name, results] of findingsInSarif(sarif, paths)) {
      const tool = storable(name);
      const findings = mask(results);
      await tx
        .insert(scans)
        .values({ versionId: version.id, tool, attachedBy, findings })
        .onConflictDoUpdate({
          target: [scans.versionId, scans.tool, scans.attachedBy],
          set: { findings, createdAt: sql`now()` },
        });
      items.push({ tool, findings: findings.length });
    }
    await tx.record("version.scanned", { pkg, version }, { scans: items });
    return { items };
  });
}
