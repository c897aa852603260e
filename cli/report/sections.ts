import type { InventoryItem } from "@/lib/core/analysis/inspection";
import type { Form, PackageReport } from "@/lib/core/analysis/report";
import {
  type Assessed,
  awaitsAcceptance,
  countInWords,
  groupVerdicts,
  type Outcome,
  routeVerdicts,
  splitByUse,
  verdictWord,
} from "@/lib/core/delivery/verdicts";
import type { Skipped } from "@/lib/core/files/tree";
import { groupBy } from "@/lib/core/lists";
import { counted } from "@/lib/core/text/counted";
import { ROUTES, type Route } from "@/lib/harnesses/serve/routes";
import { groupGrants, isPlainGrant } from "@/lib/inspection/grants";
import { earlierTwins, isCoveredBy } from "@/lib/inspection/repeats";
import { type Line, type Span, type Style, styled } from "../terminal/terminal";
import { groupNotes, isLoss, type ShownCompatibility, type ShownFinding, type ShownNote } from "./notes";
import { isRefused, refusalsIn } from "./refusals";

/** Where a path of one package is, for the reader. */
export type Where = (path: string) => string;

export const FORMS: readonly Form[] = ["plugin", "project"];
const VERDICT_STYLES: Record<string, Style> = {
  native: "green",
  adapted: "cyan",
  partial: "yellow",
  withheld: "red",
  unsupported: "red",
};
const SEVERITY_STYLES: Record<string, Style> = { error: "red", warning: "yellow", info: "cyan" };
const LABEL_WIDTH = 10;
const CELL_WIDTH = 13;
const NAMES_PER_ROW = 3;
const SKIPPED_SHOWN = 20;

export function section(title: string, body: readonly Line[]): Line[] {
  return body.length === 0 ? [] : ["", ["  ", styled("bold", title)], ...body];
}

function positionOf(
  where: Where,
  { path, line }: { path?: string | undefined; line?: number | undefined },
): string {
  if (path === undefined) return "";
  return line ? `${where(path)}:${line}` : where(path);
}

/** A labelled heading, and the details that hang under it. */
function item(
  label: string,
  style: Style,
  heading: readonly Span[],
  details: (string | undefined)[],
): Line[] {
  const indent = " ".repeat(4 + LABEL_WIDTH);
  const hanging = details.filter(Boolean).map((detail) => `${indent}${detail}`);
  return [["    ", styled(style, `${label} `.padEnd(LABEL_WIDTH)), ...heading], ...hanging];
}

export function verdictSpan(verdict: string, width = 0): Span {
  return styled(VERDICT_STYLES[verdict] ?? "dim", verdict.padEnd(width));
}

export function componentLines({ components }: PackageReport, where: Where): Line[] {
  const width = components.reduce((widest, { name }) => Math.max(widest, Math.min(name.length, 40)), 0);
  const lines = components.map((component) => [
    `    ${component.kind.padEnd(CELL_WIDTH)}${component.name.padEnd(width)}  `,
    styled("dim", positionOf(where, component)),
  ]);
  return section("Components", lines);
}

function reachLines(
  { path, scripts, reach, mentionedHosts = [], blindSpots }: InventoryItem,
  where: Where,
): string[] {
  const followed = scripts.filter((script) => script.path !== path).map((script) => where(script.path));
  const lists: [label: string, entries: readonly string[]][] = [
    ["Scripts", followed],
    ["Programs", reach.programs],
    ["Hosts", reach.hosts],
    ["Variables", reach.variables],
    ["Outside paths", reach.paths],
    ["Unpinned", reach.unpinned],
    ["Only mentions", mentionedHosts],
  ];
  return [
    ...lists
      .filter(([, entries]) => entries.length > 0)
      .map(([label, entries]) => `${label}: ${entries.join(", ")}`),
    ...[...groupBy(blindSpots, ({ why }) => why)].map(
      ([why, spots]) => `Not followed: ${spots.map((spot) => positionOf(where, spot)).join(", ")}: ${why}`,
    ),
  ];
}

function grantLines(grants: readonly InventoryItem[], where: Where): Line[] {
  return groupGrants(grants).flatMap(({ tool, by }) => {
    const places = by.map((grant) => positionOf(where, grant)).join(", ");
    const whens = [...new Set(by.map(({ when }) => when))];
    const when = whens.length === 1 ? whens[0] : "Allowed without asking while one of these is active";
    return item("grant", "yellow", [tool, "  ", styled("dim", when ?? "")], [places]);
  });
}

export function inventoryLines(inventory: readonly InventoryItem[], where: Where): Line[] {
  const callers = inventory.filter(({ kind, scripts }) => kind !== "script" && scripts.length > 0);
  const runs = inventory.filter(
    (run) => !isPlainGrant(run) && !callers.some((caller) => isCoveredBy(caller, run)),
  );
  const twins = earlierTwins(runs);
  const lines = runs.flatMap((run) => {
    const when = run.canRewrite ? `${run.when}; it can rewrite` : run.when;
    const twin = twins.get(run);
    const mark = run.blindSpots.length > 0 ? ", and is not followed in the same places" : "";
    const touches = twin ? [`Touches the same as ${positionOf(where, twin)}${mark}`] : reachLines(run, where);
    const details = [...run.command.split(/\r?\n/), ...touches.map((line) => `  ${line}`)];
    return item(run.kind, "yellow", [positionOf(where, run), "  ", styled("dim", when)], details);
  });
  return section("What it runs or grants", [...lines, ...grantLines(inventory.filter(isPlainGrant), where)]);
}

export function findingLines(findings: readonly ShownFinding[], where: Where): Line[] {
  const lines = findings.flatMap((finding) => {
    const { severity, code, message, fix } = finding;
    const heading = [positionOf(where, finding), "  ", styled("dim", code)];
    return item(severity, SEVERITY_STYLES[severity] ?? "dim", heading, [message, fix && `Fix: ${fix}`]);
  });
  return section("Findings", lines);
}

type RouteOutcomes = readonly (Route & Outcome)[];

/** What the routes of these harnesses get, and what the rest do. Without a list, every harness leads. */
export function outcomesOf(assessed: Assessed, harnesses?: readonly string[], form?: Form) {
  const routes = routeVerdicts(assessed, ROUTES).filter((route) => route.form === (form ?? route.form));
  return harnesses ? splitByUse(routes, harnesses) : { ours: routes, others: [] };
}

/** Routes with the same verdict and count share a row. `others` are only counted. */
export function verdictLines(ours: RouteOutcomes, others: RouteOutcomes): Line[] {
  const groups = groupVerdicts(ours);
  const width = Math.max(...groups.map(({ outcome }) => countInWords(outcome).length)) + 2;
  const lines: Line[] = [];
  for (const { outcome, names } of groups) {
    const cells = [verdictSpan(verdictWord(outcome), CELL_WIDTH), countInWords(outcome).padEnd(width)];
    for (let start = 0; start < names.length; start += NAMES_PER_ROW) {
      lines.push(["    ", ...cells, names.slice(start, start + NAMES_PER_ROW).join("; ")]);
    }
  }
  if (ours.some(awaitsAcceptance))
    lines.push("    What is withheld or waiting arrives once a reviewer accepts the lost restriction.");
  const { size } = new Set(others.map(({ harness }) => harness));
  if (size > 0)
    lines.push(["    ", styled("dim", `--all shows ${counted(size, "other harness", "other harnesses")}.`)]);
  return section("Works in", lines);
}

/** Notes about the same loss stand under one heading, with a line for each way that targets explain it. */
export function noteLines(compatibility: readonly ShownCompatibility[], where: Where): Line[] {
  const losses = new Map<string, { note: ShownNote; reasons: string[] }>();
  for (const { note, targets } of groupNotes(compatibility)) {
    const key = JSON.stringify([note.at, note.outcome, note.weakens, note.path, note.line, note.fix]);
    const loss = losses.get(key) ?? { note, reasons: [] };
    loss.reasons.push(compatibility.length > 1 ? `${targets.join("; ")}: ${note.why}` : note.why);
    losses.set(key, loss);
  }
  const lines = [...losses.values()].flatMap(({ note, reasons }) => {
    const heading = [positionOf(where, note) || where("."), "  ", styled("dim", note.at)];
    if (note.weakens && note.ownFiles) heading.push("  the author's own files, so nothing is withheld");
    else if (note.unavoidable)
      heading.push(styled("yellow", "  weakens a restriction, and withholds nothing"));
    else if (note.weakens) heading.push(styled("red", "  weakens a restriction"));
    const details = [...reasons, note.fix && `Fix: ${note.fix}`];
    return item(note.outcome, isLoss(note) ? "yellow" : "cyan", heading, details);
  });
  return section("Notes", lines);
}

export function failureLine(why: string): Line {
  return [styled("red", "Failed:"), ` ${why}`];
}

/** Refused packages are always shown. Of the rest, a long list is cut unless `inFull`. */
export function skippedLines(skipped: readonly Skipped[], inFull: boolean): Line[] {
  if (skipped.length === 0) return [];
  const refused = inFull ? skipped.filter(isRefused) : refusalsIn(skipped);
  const others = skipped.filter((entry) => !isRefused(entry));
  const shown = inFull ? others : others.slice(0, SKIPPED_SHOWN);
  const hidden = others.length - shown.length;
  return [
    [styled("bold", "Skipped")],
    ...refused.map(({ path, reason }) => ["  ", styled("red", "refused"), ` ${path}: ${reason}`]),
    ...shown.map(({ path, reason }) => [`  ${path}  `, styled("dim", reason)]),
    ...(hidden > 0 ? [`  and ${counted(hidden, "more path")}; --verbose lists them all`] : []),
    "",
  ];
}
