import type { InventoryItem } from "@/lib/core/analysis/inspection";
import type { PackageReport, Report } from "@/lib/core/analysis/report";
import { comparePaths } from "@/lib/core/files/tree";
import type { AnalysedPackage } from "@/lib/harnesses";
import { inspectPackage, maskValue } from "@/lib/inspection";

export interface InspectedPackage extends PackageReport {
  readonly inventory: readonly InventoryItem[];
}

/** Adds each package's inventory and findings, and masks its secrets in everything that can be printed. */
export async function inspectReport(report: Report<AnalysedPackage>): Promise<Report<InspectedPackage>> {
  const packages: InspectedPackage[] = [];
  let { skipped } = report;
  for (const { files, model, ...found } of report.packages) {
    const { items, secrets, findings: seen } = await inspectPackage({ files, model, runs: found.runs });
    const findings = [...found.findings, ...seen].sort(
      (a, b) => comparePaths(a.path, b.path) || a.line - b.line,
    );
    packages.push(maskValue({ ...found, inventory: items, findings }, files, secrets));
    skipped = maskValue(skipped, files, secrets);
  }
  return { packages, skipped };
}
