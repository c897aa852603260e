import { counted } from "@/lib/core/text/counted";
import type { Notice, SyncRun } from "../sources/source";
import { EXIT, type ExitCode } from "../terminal/context";
import { warningLine } from "../terminal/terminal";
import type { Change, Obstacle } from "../writes";
import { changeLines, describeObstacle, withPlainPath } from "../writes/show";

export interface SyncResult {
  /** `pending`: there is work to do, and this run was only to show it. */
  readonly status: "current" | "applied" | "pending" | "declined";
  readonly changes: readonly Change[];
  readonly obstacles: readonly Obstacle[];
  readonly notices: readonly Notice[];
}

function summary({ options }: SyncRun, { status, changes, obstacles, notices }: SyncResult): string {
  const work = changes.length > 0 ? counted(changes.length, "change") : "The manifest or lockfile";
  if (status === "declined") return "Nothing was changed.";
  const isWhole = obstacles.length === 0 && !notices.some(({ withheld }) => withheld);
  if (status === "current") return isWhole ? "Everything is up to date." : "Nothing else to do.";
  if (status === "applied")
    return changes.length > 0 ? `Made ${work}.` : "Saved. No installed file had to change.";
  return options.check
    ? `Out of date: ${work.toLowerCase()}. Run "skillcrib sync".`
    : "This was a dry run: nothing was changed.";
}

const NAMED_AT_MOST = 5;

/** It comes last, since the warnings that say why may have scrolled away. */
function withheldLines({ status, notices }: SyncResult): string[] {
  const all = [...new Set(notices.flatMap(({ withheld }) => withheld ?? []))];
  if (all.length === 0) return [];
  const more = all.length > NAMED_AT_MOST ? `, and ${all.length - NAMED_AT_MOST} more` : "";
  const lead = status === "pending" ? "Not everything would be installed" : "Not everything was installed";
  return [`${lead}. Withheld: ${all.slice(0, NAMED_AT_MOST).join(", ")}${more}. The warnings say why.`];
}

function hasFailed({ options }: SyncRun, { status, obstacles, notices }: SyncResult): boolean {
  if (status === "declined" || notices.some(({ level }) => level === "failure")) return true;
  if (options.check) return status === "pending" || obstacles.length > 0;
  return obstacles.some(({ action }) => action === "remove");
}

export function report(run: SyncRun, result: SyncResult): ExitCode {
  const { context, options, root } = run;
  const { changes, obstacles, notices } = result;
  const news = notices.filter(({ level }) => level === "info").map(({ message }) => message);
  const problems = notices.filter(({ level }) => level !== "info").map(({ message }) => message);
  const left = obstacles.map(
    (obstacle) => `${describeObstacle(obstacle)}, so it was left alone. --force overrides that.`,
  );
  context.err.print([...problems, ...left].map(warningLine));
  // A harness takes a start-up hook's output as context for the model, and its exit code as an order.
  if (options.unattended) return EXIT.ok;
  if (options.json)
    context.out.printJson({
      root: root.folder,
      scope: root.scope,
      ...result,
      changes: changes.map(withPlainPath),
      obstacles: obstacles.map(withPlainPath),
    });
  else
    context.out.print([
      ...news,
      ...changeLines(changes, options.verbose),
      summary(run, result),
      ...withheldLines(result),
    ]);
  return hasFailed(run, result) ? EXIT.failed : EXIT.ok;
}
