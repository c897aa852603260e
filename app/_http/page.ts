import { forbidden, notFound, redirect } from "next/navigation";
import { isAppError } from "@/lib/core/errors";
import type { Context } from "@/lib/services/platform/context";
import { browserContext } from "./context";
import { signInPath } from "./paths";

export interface PageProps<Params = Record<string, never>> {
  readonly params: Promise<Params>;
  readonly searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** A page's query string, with the first value of a repeated name and without empty ones. */
export async function queryOf({ searchParams }: Pick<PageProps, "searchParams">) {
  const query: Record<string, string | undefined> = {};
  for (const [name, values] of Object.entries(await searchParams)) {
    const [value] = [values].flat();
    if (value) query[name] = value;
  }
  return query;
}

/**
 * Runs a page's verbs, and turns their refusal into the page's status. `here` is where a visitor returns
 * after signing in. No `loading.tsx` or Suspense may stand above the call: streaming fixes the status at 200.
 */
export async function load<T>(here: string, read: (ctx: Context) => Promise<T>): Promise<T> {
  const ctx = await browserContext();
  try {
    return await read(ctx);
  } catch (error) {
    if (!isAppError(error)) throw error;
    if (error.kind === "unauthenticated") redirect(signInPath(here));
    if (error.kind === "forbidden") forbidden();
    // A page's only input is its address, so bad input names no page.
    if (error.kind === "not_found" || error.kind === "invalid") notFound();
    throw error;
  }
}
