// How a component in the browser calls the hub's API.

export interface Secret {
  readonly id: string;
  readonly kind: string;
  readonly path: string;
  readonly line: number;
  /** The package that holds it, where an upload has several. */
  readonly name?: string;
}

/** The part of the API's problem document that pages use. */
export interface Problem {
  readonly code: string;
  readonly detail: string;
  readonly field?: string;
  readonly secrets?: readonly Secret[];
  /** With `draft_conflict`: the SHA-256 that the file has now. */
  readonly current?: string | null;
}

/** A status of 0 is no answer at all. */
export function problemOf(status: number, answer?: Problem): Problem {
  if (status === 401) {
    return { code: "unauthenticated", detail: "You are signed out. Sign in in another tab, then try again." };
  }
  if (answer?.code) return answer;
  const cause = status
    ? `Something between you and the hub answered ${status}.`
    : "The connection to the hub was lost.";
  return { code: "no_answer", detail: `${cause} It is safe to try again: nothing is added twice.` };
}

class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** The problem behind a failed `call`. */
export function problemIn(error: unknown): Problem {
  return error instanceof Refusal ? error.problem : problemOf(0);
}

export async function call(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { cache: "no-store", ...init });
  if (response.ok) return response;
  throw new Refusal(problemOf(response.status, await response.json().catch(() => undefined)));
}

export async function callForJson<T>(url: string, init?: RequestInit): Promise<T> {
  return (await call(url, init)).json();
}

export function withJson(method: string, body: object): RequestInit {
  return { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
}
