// A decision's effect comes from taking it: the gate is asked before and after the real verb, in its transaction.

import { type DecisionName, type Effect, PREVIEW_EFFECT } from "@/lib/api/calls/effects";
import { AppError } from "@/lib/core/errors";
import { sha256Hex } from "@/lib/core/text/hash";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { foresight } from "../gate/foresee";
import { type Decision, type Params, VERBS } from "./decisions";
import { changesBetween } from "./deliveries";
import { harnessesUsedIn, type Snapshot, snapshotOf } from "./scope";

/** A call, as its route gets it. */
export interface Call {
  readonly params: Partial<Params>;
  readonly body?: unknown;
}

export type ResultOf<Name extends DecisionName> = Awaited<ReturnType<(typeof VERBS)[Name]["run"]>>;

const NO_PARAMS: Params = { team: "", name: "", version: "", tag: "", packageTeam: "", packageName: "" };

function effectBetween(
  before: Snapshot,
  after: Snapshot,
  needsMoreApprovals: boolean,
): Omit<Effect, "usedHarnesses"> {
  const was = new Map(before.versions.map(({ version, state }) => [version, state]));
  const versions = after.versions.flatMap(({ version, state }) => {
    if (was.size === 0) return [];
    // It may have been submitted while the verb waited for its lock.
    const earlier = was.get(version) ?? "pending";
    return earlier === state ? [] : { version, before: earlier, after: state };
  });
  const changes = changesBetween(before.deliveries, after.deliveries);
  const effect = {
    changes,
    versions,
    keysEnded: Math.max(0, after.keysShutOut - before.keysShutOut),
    needsMoreApprovals,
  };
  return { fingerprint: sha256Hex(JSON.stringify(effect)), ...effect };
}

/** Runs the verb. `check` sees its effect before it commits, and undoes it by throwing. */
function run<Name extends DecisionName>(
  ctx: Context,
  name: Name,
  call: Call,
  check?: (effect: Effect) => void,
) {
  const { scopeOf, run: verb, needsMoreApprovals }: Decision<unknown> = VERBS[name];
  const params = { ...NO_PARAMS, ...call.params };
  const around: Context["around"] = async (tx, work) => {
    const [scope, foresee] = [scopeOf(params, call.body), foresight(tx)];
    const before = await snapshotOf(tx, ctx.actor, scope, foresee);
    const result = await work();
    const after = await snapshotOf(tx, ctx.actor, scope, foresee);
    const effect = effectBetween(before, after, needsMoreApprovals?.(result) ?? false);
    check?.({ ...effect, usedHarnesses: await harnessesUsedIn(tx, scope) });
    return result;
  };
  return verb(check ? { ...ctx, around } : ctx, params, call.body) as Promise<ResultOf<Name>>;
}

/** Takes a decision. Given the fingerprint of the effect that the caller saw, it refuses any other effect. */
export function decide<Name extends DecisionName>(
  ctx: Context,
  name: Name,
  call: Call,
  fingerprint?: string,
) {
  if (!fingerprint) return run(ctx, name, call);
  return run(ctx, name, call, (effect) => {
    if (effect.fingerprint === fingerprint) return;
    const message =
      "Something changed after you saw the effect, so nothing was done. Check the new effect, then decide again.";
    throw new AppError("conflict", "effect_changed", message, { effect });
  });
}

class Undo extends Error {
  constructor(readonly effect: Effect) {
    super("A preview is always undone.");
  }
}

/** People want to see the effect before they have written why. No reason changes it. */
const PLACEHOLDERS: Partial<Record<DecisionName, object>> = {
  approve: { override: "Preview" },
  endorse: { override: "Preview" },
  yank: { reason: "Preview" },
  revoke: { reason: "Preview" },
  recall: { reason: "Preview" },
};

/** What a decision would change. It takes the same rights as the decision, and is refused for the same reasons. */
export async function previewEffect(ctx: Context, raw: unknown): Promise<Effect> {
  authorize(ctx.actor, "account.read");
  const { decision, params, body } = parseInput(PREVIEW_EFFECT.body, raw);
  try {
    await run(ctx, decision, { params, body: { ...body, ...PLACEHOLDERS[decision] } }, (effect) => {
      throw new Undo(effect);
    });
  } catch (error) {
    if (error instanceof Undo) return error.effect;
    throw error;
  }
  throw new Error(`The verb ${decision} ran outside a transaction that could be undone.`);
}
