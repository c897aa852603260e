import { eq } from "drizzle-orm";
import { batchesOf } from "@/db/batches";
import type { Queryable, Transaction } from "@/db/client";
import { analyses } from "@/db/schema/packages";
import { inventory } from "@/db/schema/review";
import { type Inspection, isTextOnly } from "@/lib/core/analysis/inspection";
import type { ComponentKind } from "@/lib/core/analysis/report";
import { ANALYSIS_REVISION } from "@/lib/harnesses";
import { type Derived, mcpHostsOf } from "../platform/tasks/derive";
import { storable } from "./storable";

/** The part of what was derived that lists and policies need, kept on the version's own row. */
export function factsOf(derived: Derived) {
  const componentCounts: Partial<Record<ComponentKind, number>> = {};
  for (const { kind } of derived.analysis.components)
    componentCounts[kind] = (componentCounts[kind] ?? 0) + 1;
  const { inspection } = derived;
  return {
    componentCounts,
    dependencyCount: derived.analysis.dependencies?.length ?? 0,
    runCount: inspection.items.length,
    textOnly: isTextOnly(inspection),
    mcpHosts: mcpHostsOf(derived),
    licenses: derived.licenses,
    warningCount: derived.analysis.findings.filter(({ severity }) => severity !== "info").length,
  };
}

export async function saveDerived(
  tx: Transaction,
  versionId: string,
  { model, analysis, inspection }: Derived,
) {
  const values = { revision: ANALYSIS_REVISION, model, analysis, inspection };
  await tx
    .insert(analyses)
    .values({ versionId, ...values })
    .onConflictDoUpdate({ target: analyses.versionId, set: values });

  const rows = inspection.items.flatMap(
    (
      { kind, fingerprint, path, line, command, when, event, reach, mentionedHosts = [], blindSpots },
      position,
    ) => {
      if (kind !== "hook" && kind !== "mcp") return [];
      const text = { command: storable(command), when: storable(when), event: event && storable(event) };
      const touches = {
        programs: reach.programs.map(storable),
        hosts: reach.hosts.map(storable),
        mentionedHosts: mentionedHosts.map(storable),
        notFollowed: [...new Set(blindSpots.map(({ why }) => storable(why)))],
      };
      return [{ versionId, position, kind, fingerprint, path, line, ...text, ...touches } as const];
    },
  );
  await tx.delete(inventory).where(eq(inventory.versionId, versionId));
  for (const batch of batchesOf(rows)) await tx.insert(inventory).values(batch);
}

export async function inspectionOf(db: Queryable, versionId: string): Promise<Inspection> {
  const [row] = await db
    .select({ inspection: analyses.inspection })
    .from(analyses)
    .where(eq(analyses.versionId, versionId));
  if (!row) throw new Error(`The version ${versionId} has no inspection.`);
  return row.inspection;
}
