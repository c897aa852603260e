import type { Context } from "@/lib/services/platform/context";
import { browserContext } from "./context";
import { refusalToShow } from "./failure";
import type { QueryResult } from "./query-result";

/** The body of a server action that a component calls for itself. Unlike `formAction`, it leaves the page as it is. */
export async function runQuery<Value>(run: (ctx: Context) => Promise<Value>): Promise<QueryResult<Value>> {
  try {
    return { value: await run(await browserContext()) };
  } catch (error) {
    const refusal = refusalToShow(error);
    if (refusal) return { refusal: refusal.message };
    throw error;
  }
}
