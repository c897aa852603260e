// How a component in the browser calls the hub's API. It names a contract by its endpoint, so the
// compiler checks the call and the browser loads no schema.

import type { z } from "zod";
import type { Contracts } from "@/lib/api";
import type { CallInput, DeepReadonly, ResponseOf, UrlInput } from "@/lib/api/contract";
import type { Problem as ProblemDocument } from "@/lib/api/records";
import { fillEndpoint } from "@/lib/api/url";

/** A problem document, or what a page shows in place of one. */
export type Problem = DeepReadonly<Omit<z.input<typeof ProblemDocument>, "status">>;

/** `name` is the package that holds it, where an upload has several. */
export type Secret = NonNullable<Problem["secrets"]>[number] & { readonly name?: string };

export type ApiResponse<E extends keyof Contracts> = ResponseOf<Contracts[E]>;

/** A status of 0 is no answer at all. */
export function problemOf(status: number, sent?: Problem): Problem {
  if (status === 401) {
    return { code: "unauthenticated", detail: "You are signed out. Sign in in another tab, then try again." };
  }
  if (sent?.code) return sent;
  const cause = status
    ? `Something between you and the hub answered ${status}.`
    : "The connection to the hub was lost.";
  return { code: "no_answer", detail: `${cause} It is safe to try again: nothing is added twice.` };
}

/** Whether nothing is wrong with what was sent, so that the same files may go through later. */
export function isTemporary({ code }: Problem): boolean {
  return /^(no_answer|upload_interrupted|shutting_down|too_many_uploads|unauthenticated|rate_limited|review_required)$/.test(
    code,
  );
}

/** Ask before the router loads a page. If that fails, the browser's error page takes along all that was typed. */
export function hubAnswers(): Promise<boolean> {
  return fetch("/healthz", { cache: "no-store", signal: AbortSignal.timeout(10_000) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** The problem behind a failed call. */
export function problemIn(error: unknown): Problem {
  return error instanceof Refusal ? error.problem : problemOf(0);
}

export function apiUrl<E extends keyof Contracts>(endpoint: E, input: UrlInput<Contracts[E]>): string {
  return fillEndpoint(endpoint, input).url;
}

/** For a response that is not JSON. */
export async function fetchApi<E extends keyof Contracts>(endpoint: E, input: CallInput<Contracts[E]>) {
  const { method, url } = fillEndpoint(endpoint, input);
  const { body }: { body?: unknown } = input;
  const content =
    body === undefined || body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const response = await fetch(url, { method, cache: "no-store", ...content });
  if (response.ok) return response;
  throw new Refusal(problemOf(response.status, await response.json().catch(() => undefined)));
}

export async function callApi<E extends keyof Contracts>(
  endpoint: E,
  input: CallInput<Contracts[E]>,
): Promise<ApiResponse<E>> {
  return (await fetchApi(endpoint, input)).json();
}
