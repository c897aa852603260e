import { isDeepStrictEqual } from "node:util";
import { refresh } from "next/cache";
import type { DecisionName } from "@/lib/api/calls/effects";
import type { AppError } from "@/lib/core/errors";
import { counted } from "@/lib/core/text/counted";
import { type Call, decide, previewEffect, type ResultOf } from "@/lib/services/distribution/effects";
import { countWrite } from "@/lib/services/identity/credentials/rate-limits";
import type { Context } from "@/lib/services/platform/context";
import { type ActionState, STALE_PAGE } from "./action-state";
import { browserContext } from "./context";
import { refusalToShow } from "./failure";

/** A form's text fields. An empty one is absent, so that a verb's default or "is required" applies. */
export type Fields = Readonly<Record<string, string | undefined>>;

function fieldsOf(form: FormData): Fields {
  const filled = [...form].filter(([name, value]) => typeof value === "string" && value && name[0] !== "$");
  return Object.fromEntries(filled) as Fields;
}

/** Of a form's values, those that differ from what its page showed. Saving the others could undo a colleague's change. */
export function changesTo(shown: object, values: object): Record<string, unknown> {
  const before = new Map(Object.entries(shown));
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => !isDeepStrictEqual(value, before.get(name))),
  );
}

/** The API's own words for these are meant for programs. */
function forPeople({ code, details }: AppError): string | undefined {
  if (code === "unauthenticated")
    return "You are signed out. Sign in in another tab, then send this again. What you typed is still here.";
  if (code === "rate_limited")
    return `That was too many tries. Wait ${counted(Number(details.retryAfter), "second")}, and try again.`;
}

function complaintOf(error: AppError) {
  const field = typeof error.details.field === "string" ? error.details.field : undefined;
  // The API says "email: must be…". Beside its field, that becomes a sentence.
  const complaint = error.message.startsWith(`${field}: `) ? error.message.slice(`${field}: `.length) : "";
  const message = /^[a-z]/.test(complaint) ? `This ${complaint}.` : (forPeople(error) ?? error.message);
  return { code: error.code, field, message };
}

/** Counts the write and runs it. A refusal comes back with what was typed, passwords apart. */
async function answer<Result>(
  form: FormData,
  run: (ctx: Context, fields: Fields) => Promise<ActionState<Result>>,
): Promise<ActionState<Result>> {
  const fields = fieldsOf(form);
  try {
    const ctx = await browserContext();
    await countWrite(ctx);
    return await run(ctx, fields);
  } catch (error) {
    const refusal = refusalToShow(error);
    // `redirect` throws too, and the header of the next page must be fresh. So must a page that proved stale.
    if (!refusal || STALE_PAGE.includes(refusal.code)) refresh();
    if (!refusal) throw error;
    const typed = Object.entries(fields).filter(([name]) => !/password/i.test(name));
    return { status: "refused", ...complaintOf(refusal), typed: Object.fromEntries(typed) };
  }
}

/**
 * The body of every server action. It runs the verb and shows the page anew. A refusal comes back for
 * `ActionForm` to show beside its field.
 */
export function formAction<Result>(
  form: FormData,
  run: (ctx: Context, fields: Fields) => Promise<Result>,
): Promise<ActionState<Result>> {
  return answer(form, async (ctx, fields) => {
    const result = await run(ctx, fields);
    refresh();
    return { status: "done", result };
  });
}

/**
 * The body of the action of a form with an `EffectSubmit`, which calls it for the preview too. `callOf` turns the
 * fields into the call. `then` runs once the decision is taken: it may redirect, or return what the form shows.
 */
export function decisionAction<Name extends DecisionName, Result = undefined>(
  form: FormData,
  decision: Name,
  callOf: (fields: Fields, ctx: Context) => Call | Promise<Call>,
  then?: (result: ResultOf<Name>, ctx: Context, fields: Fields) => Result | Promise<Result>,
): Promise<ActionState<Result>> {
  if (form.has("previewEffect")) {
    return answer(form, async (ctx, fields) => {
      const effect = await previewEffect(ctx, { decision, ...(await callOf(fields, ctx)) });
      return { status: "previewed", effect };
    });
  }
  return formAction(form, async (ctx, fields) => {
    const result = await decide(ctx, decision, await callOf(fields, ctx), fields.effect);
    return (await then?.(result, ctx, fields)) as Result;
  });
}
