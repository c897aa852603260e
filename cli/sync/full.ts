import type { Contribution, Source, SyncRun } from "../sources/source";
import { applyPlan, planWrites, readLedger, refuseIfBlocked, withLock } from "../writes";
import { Stage } from "../writes/stage";
import { saveStamp } from "../writes/stamp";
import { agreesTo, asConfirmed, runLines, unconfirmed, waitingNotice } from "./consent";
import type { SyncResult } from "./report";

type InputsOf = (fingerprints: readonly (string | undefined)[]) => string | undefined;

const UNATTENDED_WAIT_MS = 1000;

async function prepare(run: SyncRun, sources: readonly Source[]) {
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

  const recorded = readLedger(run.place);
  const released = all((part) => part.released);
  const ledger = {
    ...recorded,
    paths: new Map([...recorded.paths].filter(([path]) => !released.includes(path))),
  };
  const runs = all((part) => part.runs);
  const request = {
    wanted: all((part) => part.wanted),
    formerly: all((part) => part.formerly),
    saved: all((part) => part.saved),
    force: run.options.force,
  };
  const whole = planWrites(run.place, request, ledger);
  const touched = new Set(whole.changes.flatMap(({ action, owners }) => (action === "remove" ? [] : owners)));
  const unseen = unconfirmed(runs, ledger);
  // What is on the disk already, as in a clone, raises no question. Nor does it count as agreed to.
  const open = unseen.filter(({ owner }) => touched.has(owner));
  // With nobody to ask, those owners wait, and the rest goes ahead: it may hold a recall.
  const paused =
    run.options.unattended && !run.options.yes ? [...new Set(open.map(({ owner }) => owner))] : [];
  const wanted = request.wanted.filter(({ owner }) => !paused.includes(owner));
  const plan = paused.length > 0 ? planWrites(run.place, { ...request, wanted, paused }, ledger) : whole;
  const asked = paused.length > 0 ? [] : open;

  const unasked = new Set(unseen.filter((each) => !asked.includes(each)).map(({ owner }) => owner));
  const confirmed = asConfirmed(runs.filter(({ owner }) => !unasked.has(owner)));
  const notices = [...all((part) => part.notices), ...paused.map(waitingNotice)];
  return {
    plan: { ...plan, ledger: { ...plan.ledger, confirmed, seen: all((part) => part.seen) } },
    asked,
    fingerprints: parts.map((part) => part.fingerprint),
    result: { changes: plan.changes, obstacles: plan.obstacles, notices },
  };
}

type Prepared = Awaited<ReturnType<typeof prepare>>;

/** Gives nothing if the user declines. */
async function prepareAndAsk(run: SyncRun, sources: readonly Source[]): Promise<Prepared | undefined> {
  const prepared = await prepare(run, sources);
  if (!run.options.unattended) refuseIfBlocked(prepared.plan);
  return (await agreesTo(prepared.asked, run)) ? prepared : undefined;
}

export async function fullSync(
  run: SyncRun,
  sources: readonly Source[],
  inputsOf: InputsOf,
): Promise<SyncResult> {
  const { place, options, context } = run;
  if (options.dryRun || options.check) {
    const { plan, asked, result } = await prepare(run, sources);
    if (options.dryRun) refuseIfBlocked(plan);
    context.err.print(runLines(asked));
    return { status: plan.steps.length > 0 ? "pending" : "current", ...result };
  }

  const work = async (): Promise<SyncResult> => {
    const stage = new Stage(place);
    let agreed: Prepared | undefined;
    try {
      agreed = await prepareAndAsk({ ...run, stage }, sources);
    } finally {
      if (!agreed) await stage.clear();
    }
    if (!agreed) return { status: "declined", changes: [], obstacles: [], notices: [] };
    const { plan, fingerprints, result } = agreed;
    await applyPlan(plan, stage);
    const inputs = inputsOf(fingerprints);
    const isClean = plan.obstacles.length === 0 && result.notices.every(({ level }) => level !== "failure");
    if (inputs && isClean) saveStamp(place, inputs, plan.paths);
    return { status: plan.steps.length > 0 ? "applied" : "current", ...result };
  };
  return withLock(place, work, options.unattended ? UNATTENDED_WAIT_MS : undefined);
}
