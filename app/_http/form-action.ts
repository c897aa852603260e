import { refresh } from "next/cache";
import type { AppError } from "@/lib/core/errors";
import { countWrite } from "@/lib/services/identity/credentials/rate-limits";
import type { Context } from "@/lib/services/platform/context";
import type { ActionState } from "./action-state";
import { browserContext } from "./context";
import { refusalToShow } from "./failure";

/** A form's text fields. An empty one is absent, so that a verb's default or "is required" applies. */
export type Fields = Readonly<Record<string, string | undefined>>;

function fieldsOf(form: FormData): Fields {
  const filled = [...form].filter(([name, value]) => typeof value === "string" && value && name[0] !== "$");
  return Object.fromEntries(filled) as Fields;
}

function complaintOf(error: AppError) {
  const field = typeof error.details.field === "string" ? error.details.field : undefined;
  // The API says "email: must be…". Beside its field, that becomes a sentence.
  const complaint = error.message.startsWith(`${field}: `) ? error.message.slice(`${field}: `.length) : "";
  const message = /^[a-z]/.test(complaint) ? `This ${complaint}.` : error.message;
  return { code: error.code, field, message };
}

/**
 * The body of every server action. It counts the write, runs the verb and shows the page anew. A refusal
 * comes back for `ActionForm` to show beside its field, with what was typed, passwords apart.
 */
export async function formAction<Result>(
  form: FormData,
  run: (ctx: Context, fields: Fields) => Promise<Result>,
): Promise<ActionState<Result>> {
  const fields = fieldsOf(form);
  try {
    const ctx = await browserContext();
    await countWrite(ctx);
    const result = await run(ctx, fields);
    refresh();
    return { status: "done", result };
  } catch (error) {
    const refusal = refusalToShow(error);
    if (refusal) {
      const typed = Object.entries(fields).filter(([name]) => !/password/i.test(name));
      return { status: "refused", ...complaintOf(refusal), typed: Object.fromEntries(typed) };
    }
    // `redirect` throws too, and the header of the next page must be fresh.
    refresh();
    throw error;
  }
}
