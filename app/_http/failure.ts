import type { AppError } from "@/lib/core/errors";
import { problemOf, refusalOf } from "@/lib/delivery/problem";
import { runningHub } from "@/lib/services/platform/hub";

/** What a server action tells of an error. An outage is logged here, and Next logs what is thrown on. */
export function refusalToShow(error: unknown): AppError | undefined {
  const refusal = refusalOf(error);
  if (refusal?.kind === "unavailable") runningHub().log.error({ err: error }, "A form failed");
  return refusal;
}

/** What a route tells of an error. The hub's own failures are logged, under the request's id. */
export function problemToSend(error: unknown, request: Request) {
  const requestId = request.headers.get("x-request-id") ?? undefined;
  const problem = problemOf(error, requestId);
  if (problem.status >= 500) runningHub().log.error({ err: error, requestId }, "A request failed");
  return problem;
}

export function problemResponse(error: unknown, request: Request): Response {
  const { status, headers, body } = problemToSend(error, request);
  return new Response(body, { status, headers });
}
