import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { Finding, PackageReport, Report } from "@/lib/core/analysis/report";
import { groupNotes, isLoss } from "../report/notes";
import { refusalsIn } from "../report/refusals";
import type { Locate } from "./locations";

type Level = "error" | "warning" | "note";

interface Result {
  readonly ruleId: string;
  readonly level: Level;
  readonly text: readonly (string | undefined)[];
  readonly path: string;
  readonly line?: number | undefined;
}

interface SarifOptions {
  readonly locate: Locate;
  readonly toolVersion: string;
  /** Losses for two dozen targets would bury a pull request, so they come only when asked for. */
  readonly withLosses: boolean;
}

const LEVELS: Record<Finding["severity"], Level> = { error: "error", warning: "warning", info: "note" };

function findingResults({ root, findings }: PackageReport, locate: Locate): Result[] {
  return findings.map(({ code, severity, message, fix, path, line }) => ({
    ruleId: code,
    level: LEVELS[severity],
    text: [message, fix],
    path: locate(root, path),
    line,
  }));
}

function lossResults({ root, compatibility, components }: PackageReport, locate: Locate): Result[] {
  const losses = groupNotes(compatibility).filter(({ note }) => isLoss(note));
  return losses.map(({ note, targets }) => ({
    ruleId: note.weakens ? "compatibility_weakens" : `compatibility_${note.outcome}`,
    level: note.weakens ? "warning" : "note",
    text: [`${note.at}, for ${targets.join(", ")}:`, note.why, note.fix],
    path: locate(root, note.path ?? components[0]?.path ?? "."),
    line: note.line,
  }));
}

function toSarifResult({ ruleId, level, text, path, line }: Result) {
  const uri = isAbsolute(path) ? pathToFileURL(path).href : path.split("/").map(encodeURIComponent).join("/");
  // Viewers read `[text](target)` in a message as a link.
  const plain = text
    .filter(Boolean)
    .join(" ")
    .replace(/[\\[\]]/g, "\\$&");
  const physicalLocation = { artifactLocation: { uri }, region: { startLine: line || 1 } };
  return { ruleId, level, message: { text: plain }, locations: [{ physicalLocation }] };
}

/** The report as SARIF 2.1.0, which code hosts show on the lines of a pull request. */
export function toSarif(report: Report, { locate, toolVersion, withLosses }: SarifOptions) {
  const refusals = refusalsIn(report.skipped).map(
    ({ path, reason }): Result => ({
      ruleId: "package_refused",
      level: "error",
      text: [reason],
      path: locate(".", path),
    }),
  );
  const results = report.packages
    .flatMap((found) => [...findingResults(found, locate), ...(withLosses ? lossResults(found, locate) : [])])
    .concat(refusals);
  const rules = [...new Set(results.map((result) => result.ruleId))].sort().map((id) => ({ id }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "skillcrib", version: toolVersion, rules } },
        results: results.map(toSarifResult),
      },
    ],
  };
}
