import type { Form, Report } from "@/lib/core/analysis/report";
import { needsAcceptance } from "@/lib/core/analysis/report";
import { isAppError } from "@/lib/core/errors";
import { skippedIn, type Upload } from "@/lib/core/files/upload";
import { type Limits, limitsFrom } from "@/lib/core/limits";
import { choosePackages, readingFor } from "@/lib/core/publishing/offers";
import { counted } from "@/lib/core/text/counted";
import { type AnalysedPackage, analyseUpload } from "@/lib/harnesses";
import { version } from "@/package.json";
import { groupNotes, isLoss } from "../report/notes";
import { isRefused, refusalsIn } from "../report/refusals";
import * as sections from "../report/sections";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { type Line, styled } from "../terminal/terminal";
import { type InputOptions, openInput } from "./input";
import { type InspectedPackage, inspectReport } from "./inspection";
import { type Locate, locator } from "./locations";
import { toSarif } from "./sarif";
import { chooseForm } from "./targets";
import { usedHarnesses } from "./used-harnesses";

export const FAIL_ON_KINDS = ["warning", "loss", "weakening"] as const;
export type FailOnKind = (typeof FAIL_ON_KINDS)[number];

export interface CheckOptions extends InputOptions {
  readonly json?: boolean;
  readonly sarif?: boolean;
  readonly all?: boolean;
  readonly verbose?: boolean;
  readonly target?: readonly string[];
  readonly form?: Form;
  readonly failOn?: readonly FailOnKind[];
}

/** The public part of an analysed package, for the targets and form that were asked about. */
function reportOf(found: InspectedPackage, { target, form }: CheckOptions): InspectedPackage {
  const { name, root, digest, sourceHarness, description, declaredVersion, components, runs, findings } =
    found;
  const compatibility = found.compatibility.filter(
    (entry) => (target?.includes(entry.target) ?? true) && (form ?? entry.form) === entry.form,
  );
  const identity = { name, root, digest, sourceHarness, description, declaredVersion };
  return {
    ...identity,
    offer: found.offer,
    dependencies: found.dependencies,
    components,
    runs,
    inventory: found.inventory,
    compatibility,
    findings,
  };
}

/** Input that was read but holds no usable package still gets a report, so that CI can show why. */
function analyse(upload: Upload, limits: Limits, options: CheckOptions): Report<AnalysedPackage> {
  try {
    return analyseUpload(upload, limits, { ...readingFor(options), offers: true });
  } catch (error) {
    if (!isAppError(error)) throw error;
    const refusal = { path: ".", reason: error.message, code: error.code };
    return {
      packages: [],
      skipped: [refusal, ...skippedIn(upload).filter(({ reason }) => reason !== error.message)],
    };
  }
}

function countFindings({ packages }: Report, severity: "error" | "warning"): number {
  return packages.flatMap((found) => found.findings).filter((finding) => finding.severity === severity)
    .length;
}

/** Why the check fails, if it does. */
function failuresOf(report: Report, failOn: readonly FailOnKind[]): string[] {
  const entries = report.packages.flatMap((found) => found.compatibility);
  const notes = report.packages.flatMap((found) => groupNotes(found.compatibility)).map(({ note }) => note);
  const unsupported = entries.filter((entry) => entry.verdict === "unsupported");
  const when = (kind: FailOnKind, count: number) => (failOn.includes(kind) ? count : 0);
  const counts: [count: number, noun: string, plural?: string][] = [
    [refusalsIn(report.skipped).length, "refused package"],
    [countFindings(report, "error"), "error"],
    [when("warning", countFindings(report, "warning")), "warning"],
    [when("loss", notes.filter(isLoss).length), "loss", "losses"],
    [when("loss", unsupported.length), "unsupported target"],
    [when("weakening", notes.filter(needsAcceptance).length), "weakened restriction"],
  ];
  return counts.filter(([count]) => count > 0).map((parts) => counted(...parts));
}

/** The harnesses to show, or undefined for all. A check that may fail on any harness's loss hides none. */
function harnessesShown(options: CheckOptions, context: Context): readonly string[] | undefined {
  if (options.all) return undefined;
  return options.target ?? (asksAboutTargets(options) ? undefined : usedHarnesses(context));
}

function offerLines({ name, offer }: InspectedPackage): Line[] {
  if (!offer) return [];
  const how = offer.byDefault
    ? ""
    : ` To publish it, add --only ${name}${offer.suggested ? " or --select suggested" : ""}.`;
  return [["  ", styled("dim", `${offer.why}${how}`)]];
}

function packageLines(
  found: InspectedPackage,
  locate: Locate,
  inFull: boolean,
  { ours, others }: ReturnType<typeof sections.outcomesOf>,
): Line[] {
  const where = (path: string) => locate(found.root, path);
  const heading = [styled("bold", found.name), `  ${found.sourceHarness}  `, styled("dim", where("."))];
  const findings = [...offerLines(found), ...sections.findingLines(found.findings, where)];
  const matrix = sections.verdictLines(ours, others);
  if (!inFull) return [heading, ...findings, ...matrix, ""];
  return [
    heading,
    ["  ", styled("dim", found.digest)],
    ...sections.componentLines(found, where),
    ...sections.inventoryLines(found.inventory, where),
    ...findings,
    ...matrix,
    ...sections.noteLines(ours, where),
    "",
  ];
}

function readableReport(
  report: Report<InspectedPackage>,
  locate: Locate,
  options: CheckOptions,
  context: Context,
): Line[] {
  const harnesses = harnessesShown(options, context);
  const inFull = report.packages.length <= 1 || Boolean(options.verbose) || asksAboutTargets(options);
  // With no package at all, the refusal is the conclusion.
  const skipped = report.skipped.filter((entry) => report.packages.length > 0 || !isRefused(entry));
  return [
    ...report.packages.flatMap((found) =>
      packageLines(found, locate, inFull, sections.outcomesOf(found, harnesses, options.form)),
    ),
    ...sections.skippedLines(skipped, Boolean(options.verbose)),
    ...(inFull ? [] : ["Add --target or --verbose to see each package's components and notes."]),
  ];
}

function asksAboutTargets({ target, failOn = [] }: CheckOptions): boolean {
  return target !== undefined || failOn.some((kind) => kind !== "warning");
}

/** For the log of a CI job that sends the report itself to a file. */
function errorLines({ packages }: Report, locate: Locate): Line[] {
  return packages.flatMap(({ root, findings }) =>
    findings
      .filter(({ severity }) => severity === "error")
      .map(({ path, line, message }) => `${locate(root, path)}:${line}: ${message}`),
  );
}

function conclusion(report: Report, failures: readonly string[]): Line {
  const [refusal] = refusalsIn(report.skipped);
  if (refusal && report.packages.length === 0) return sections.failureLine(refusal.reason);
  if (failures.length > 0) return sections.failureLine(`${failures.join(", ")}.`);
  const counts = [
    counted(report.packages.length, "package"),
    counted(countFindings(report, "warning"), "warning"),
  ];
  return [styled("green", "Passed:"), ` ${counts.join(", ")}.`];
}

export async function check(path: string, options: CheckOptions, context: Context): Promise<ExitCode> {
  const { env, out, err } = context;
  // A form that a target lacks would leave nothing to check, and pass.
  for (const target of options.target ?? []) chooseForm(target, options.form);
  const limits = limitsFrom(env);
  const input = await openInput(path, options);
  const { packages, skipped } = await inspectReport(analyse(await input.read(limits), limits, options));
  const report = { packages: packages.map((found) => reportOf(found, options)), skipped };
  // What a publish would leave out does not fail the check, unless there is nothing else.
  const selected = choosePackages(report.packages, { select: options.select });
  const failures = failuresOf(
    { packages: selected.length > 0 ? selected : report.packages, skipped },
    options.failOn ?? [],
  );
  const locate = locator(input);

  if (options.json || options.sarif) {
    const withLosses = asksAboutTargets(options);
    out.printJson(options.json ? report : toSarif(report, { locate, toolVersion: version, withLosses }));
    if (failures.length > 0) err.print([...errorLines(report, locate), conclusion(report, failures)]);
  } else {
    out.print([
      ...readableReport({ packages, skipped }, locate, options, context),
      conclusion(report, failures),
    ]);
  }
  return failures.length > 0 ? EXIT.failed : EXIT.ok;
}
