import type { InventoryItem } from "@/lib/core/analysis/inspection";
import type { Finding, Run } from "@/lib/core/analysis/report";
import { runsOf } from "@/lib/core/analysis/runs";
import { type FileSet, joinPath, parentOf } from "@/lib/core/files/file-set";
import { fieldsOf, type Model } from "@/lib/core/model/schema";
import { withoutUndefined } from "@/lib/core/text/data-formats";
import { sha256Hex } from "@/lib/core/text/hash";
import { clip } from "@/lib/core/text/strings";
import { Follower, type Trail } from "./code/follow";
import type { ParsedConfigs } from "./parsed-configs";
import { readItem } from "./read-item";
import { scriptFindings } from "./rules/scripts";
import type { Subject } from "./subject";
import { timingOf } from "./timing";

interface Package {
  readonly tree: FileSet;
  readonly model: Model;
  readonly parsedConfigs: ParsedConfigs;
}

/** Runs whose command says everything about them. Others have settings beside it. */
const SELF_CONTAINED = ["permission", "allowed-tools", "shell-injection"];
const LOCKFILES = ["package-lock.json", "npm-shrinkwrap.json", "bun.lock", "bun.lockb"];

export function subjectsOf(model: Model, runs: readonly Run[]): Subject[] {
  const identity = ({ kind, path, line, command, when }: Run) =>
    JSON.stringify([kind, path, line, command, when]);
  const owners = new Map(
    model.components.flatMap((component) =>
      runsOf(component).map((run) => [identity(run), component] as const),
    ),
  );
  return runs.map((run) => {
    const installs = run.kind === "dependencies";
    const files = installs ? LOCKFILES.map((name) => joinPath(parentOf(run.path), name)) : undefined;
    return { run, component: owners.get(identity(run)), files };
  });
}

function settingsOf({ run, component, name }: Subject, parsedConfigs: ParsedConfigs): unknown {
  if (SELF_CONTAINED.includes(run.kind) || run.command === run.path) return null;
  if (component?.kind !== "hook" && component?.kind !== "mcp") return parsedConfigs.digest(run.path, name);
  // The values of fields with no neutral meaning are only in the file.
  return [fieldsOf(component), component.extras?.length ? parsedConfigs.digest(run.path) : null];
}

function fingerprintOf(subject: Subject, trail: Trail, { tree, parsedConfigs }: Package): string {
  const { kind, command, when } = subject.run;
  const paths = [...trail.scripts.map(({ path }) => path), ...trail.reads];
  const files = paths.map((path) => [path, tree.get(path)?.mode, tree.get(path)?.sha256]);
  const behaviour = JSON.stringify([kind, command, when, settingsOf(subject, parsedConfigs), files]);
  return sha256Hex(behaviour).slice(0, 32);
}

function keyMaker(): (subject: Subject, event: string | undefined) => string {
  const counts = new Map<string, number>();
  return ({ run, name }, event) => {
    // A permission rule has no name, so it is known by what it allows.
    const label = name ?? event ?? (run.kind === "permission" ? run.command : run.when);
    const family = `${run.kind}:${run.path}${run.command === run.path ? "" : `:${clip(label, 200)}`}`;
    const count = (counts.get(family) ?? 0) + 1;
    counts.set(family, count);
    return `${family}#${count}`;
  };
}

/** One item for each subject, in order. If the budget for analysis runs out, the later ones go without. */
export function takeInventory(
  subjects: readonly Subject[],
  source: Package,
): { items: InventoryItem[]; findings: Finding[] } {
  const follower = new Follower(source.tree, source.parsedConfigs, source.model.metadata.name);
  const guards = new Set(
    source.model.native.filter(({ restricts }) => restricts).map((item) => item.source.path),
  );
  const keyOf = keyMaker();
  const findings = new Map<string, Finding>();
  const items = subjects.map((subject): InventoryItem => {
    const { run } = subject;
    const timing = timingOf(subject, guards);
    const trail = follower.follow(run, (facts) => readItem(subject, facts, source.parsedConfigs));
    for (const finding of scriptFindings(run, trail)) findings.set(JSON.stringify(finding), finding);
    const { faults: _, ...followed } = trail;
    const identity = {
      key: keyOf(subject, timing.event),
      fingerprint: fingerprintOf(subject, trail, source),
    };
    return withoutUndefined({ ...run, ...identity, ...timing, ...followed });
  });
  return { items, findings: [...findings.values()] };
}
