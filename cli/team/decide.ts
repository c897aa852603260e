import type { Effect } from "@/lib/api/calls/effects";
import { type DecisionName, PREVIEW_EFFECT } from "@/lib/api/calls/effects";
import { effectLines } from "@/lib/api/effect-words";
import { AppError } from "@/lib/core/errors";
import type { Hub } from "../hub/hub";
import { HubRefusal } from "../hub/hub-refusal";
import { agreesFirst } from "../terminal/ask";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { show } from "../terminal/show";

export interface DecisionOptions {
  readonly json?: boolean;
  readonly yes?: boolean;
  readonly dryRun?: boolean;
}

interface Decision {
  readonly decision: DecisionName;
  readonly params: Record<string, string>;
  readonly body?: Record<string, unknown>;
  readonly question: string;
  readonly done: string;
  /** What to say for "not found", where the command names more than one thing. */
  readonly notFound?: string;
  /** Makes the call, which the hub refuses if its effect is no longer the one that was shown. */
  take(query: { effect: string }): Promise<unknown>;
}

/** Shows what a decision changes for each harness, asks, and takes it. */
export async function decide(
  hub: Hub,
  { decision, params, body, question, done, notFound, take }: Decision,
  options: DecisionOptions,
  context: Context,
): Promise<ExitCode> {
  const effect = (await hub
    .call(PREVIEW_EFFECT, { body: { decision, params, body } })
    .catch((error: unknown) => {
      const isMissing = error instanceof HubRefusal && error.code === "not_found";
      throw isMissing && notFound ? new AppError("not_found", "not_found", notFound) : error;
    })) as Effect;
  if (options.dryRun)
    return show(context, options, { effect }, [
      ...effectLines(effect),
      "This was a dry run: nothing was changed.",
    ]);
  context.err.print(effectLines(effect));
  if (!(await agreesFirst(question, options, context))) return EXIT.failed;
  const result = await take({ effect: effect.fingerprint });
  return show(context, options, { ...(Buffer.isBuffer(result) ? {} : (result as object)), effect }, [done]);
}
