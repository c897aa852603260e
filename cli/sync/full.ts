import { HOME_VARIABLE_NAMES } from "@/lib/harnesses/install/installing";
import type { Contribution, SyncRun, SyncSource } from "../sources/source";
import { applyPlan, planWrites, readInstallRecord, refuseIfBlocked, withLock } from "../writes";
import type { KeepLock } from "../writes/lock";
import { inputsOf, saveStamp } from "../writes/stamp";
import { agreesTo, asConfirmed, runLines, unconfirmed, waitingNotice, writesOutsideHome } from "./consent";
import { withServersEnabled } from "./enable-servers";
import type { SyncResult } from "./report";

const UNATTENDED_WAIT_MS = 1000;

async function prepare(run: SyncRun, sources: readonly SyncSource[]) {
  const parts: Contribution[] = [];
  const all = <T>(pick: (part: Contribution) => readonly T[] | undefined) =>
    parts.flatMap((part) => pick(part) ?? []);
  for (const source of sources)
    parts.push(
      await source.collect(
        run,
        all((part) => part.wanted),
      ),
    );

  const recorded = readInstallRecord(run.root);
  const released = all((part) => part.released);
  const installRecord = {
    ...recorded,
    paths: new Map([...recorded.paths].filter(([path]) => !released.includes(path))),
  };
  const request = {
    wanted: all((part) => part.wanted),
    formerly: all((part) => part.formerly),
    saved: all((part) => part.saved),
    force: run.options.force,
  };
  const whole = planWrites(run.root, request, installRecord);
  const runs = [...all((part) => part.runs), ...writesOutsideHome(run.root, whole.installRecord)];
  const touched = new Set(whole.changes.flatMap(({ action, owners }) => (action === "remove" ? [] : owners)));
  const unseen = unconfirmed(runs, installRecord);
  // What is on the disk already, as in a clone, raises no question. Nor does it count as agreed to.
  const open = unseen.filter(({ owner }) => touched.has(owner));
  // With nobody to ask, those owners wait, and the rest goes ahead: it may hold a recall.
  const paused =
    run.options.unattended && !run.options.yes ? [...new Set(open.map(({ owner }) => owner))] : [];
  const wanted = request.wanted.filter(({ owner }) => !paused.includes(owner));
  const plan =
    paused.length > 0 ? planWrites(run.root, { ...request, wanted, paused }, installRecord) : whole;
  const asked = paused.length > 0 ? [] : open;

  const unasked = new Set(unseen.filter((each) => !asked.includes(each)).map(({ owner }) => owner));
  const confirmed = asConfirmed(runs.filter(({ owner }) => !unasked.has(owner)));
  const notices = [...all((part) => part.notices), ...paused.map(waitingNotice)];
  return {
    plan: { ...plan, installRecord: { ...plan.installRecord, confirmed, seen: all((part) => part.seen) } },
    asked,
    parts,
    watched: all((part) => part.watched),
    fingerprints: parts.map((part) => part.fingerprint),
    result: { changes: plan.changes, obstacles: plan.obstacles, notices },
  };
}

/** Shows what a sync would do, and changes nothing. */
export async function previewSync(run: SyncRun, sources: readonly SyncSource[]): Promise<SyncResult> {
  const { plan, asked, result } = await prepare(run, sources);
  if (run.options.dryRun) refuseIfBlocked(plan);
  run.context.err.print(runLines(asked));
  return { status: plan.steps.length > 0 ? "pending" : "current", ...result };
}

async function askAndApply(
  run: SyncRun,
  sources: readonly SyncSource[],
  keepLock: KeepLock,
): Promise<SyncResult> {
  const { plan, asked, parts, fingerprints, watched, result } = await prepare(run, sources);
  if (!run.options.unattended) refuseIfBlocked(plan);
  if (!(await agreesTo(asked, run))) return { status: "declined", changes: [], obstacles: [], notices: [] };
  await applyPlan(plan, keepLock);
  const inputs = inputsOf(fingerprints);
  const isClean = plan.obstacles.length === 0 && result.notices.every(({ level }) => level !== "failure");
  if (inputs && isClean) saveStamp(run.root, inputs, [...plan.paths, ...watched], HOME_VARIABLE_NAMES);
  for (const part of parts) await part.onApplied?.();
  return { status: plan.steps.length > 0 ? "applied" : "current", ...result };
}

/** A harness that starts a sync may lack the variables of the user's shell. That must not move another harness's files. */
function withRecordedVariables(run: SyncRun): SyncRun {
  const variables = run.options.unattended && readInstallRecord(run.root).variables;
  return variables ? { ...run, root: { ...run.root, folderNamedBy: (name) => variables[name] } } : run;
}

export async function fullSync(given: SyncRun, sources: readonly SyncSource[]): Promise<SyncResult> {
  const run = withRecordedVariables(given);
  const { root, options } = run;
  if (options.dryRun || options.check) return previewSync(run, sources);
  const waitMs = options.unattended ? UNATTENDED_WAIT_MS : undefined;
  return withServersEnabled(
    run,
    await withLock(root, (keepLock) => askAndApply(run, sources, keepLock), waitMs),
  );
}
