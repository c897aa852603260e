import { STATUS_CODES } from "node:http";
import { AppError, type ErrorKind, isAppError } from "@/lib/core/errors";
import { isDiskFull } from "@/lib/storage/blobs/integrity";

const STATUS: Readonly<Record<ErrorKind, number>> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  rate_limited: 429,
  unavailable: 503,
};

/** Codes of the driver, the system and Postgres itself for a database that cannot be reached. */
const CONNECTION_LOST =
  /^(CONNECT(ION)?_\w+|QUERY_TIMEOUT|ECONN(REFUSED|RESET|ABORTED)|EPIPE|57P0[1-3]|53300|25P03|08\w{3})$/;

/** What an operator can mend, each told by the error or by one of its causes. */
const OUTAGES: readonly { is(error: NodeJS.ErrnoException): boolean; code: string; message: string }[] = [
  {
    is: ({ code }) => code === "53100",
    code: "database_full",
    message: "The database's disk is full. An admin has to make room.",
  },
  {
    is: isDiskFull,
    code: "storage_unavailable",
    message: "The hub's disk is full. An admin has to make room.",
  },
  {
    is: ({ code = "", syscall = "" }) =>
      CONNECTION_LOST.test(code) || /^(connect|getaddrinfo)$/.test(syscall),
    code: "database_unavailable",
    message: "The hub cannot reach its database. Try again soon.",
  },
];

/** What a caller may be told of an error. Of an unexpected one, that is nothing. */
export function refusalOf(error: unknown): AppError | undefined {
  if (isAppError(error)) return error;
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    const fault = cause;
    const outage = OUTAGES.find(({ is }) => is(fault));
    if (outage) return new AppError("unavailable", outage.code, outage.message);
  }
  return undefined;
}

/** An error as an RFC 9457 problem document. */
export function problemOf(error: unknown, requestId?: string) {
  const refusal = refusalOf(error);
  const status = refusal ? STATUS[refusal.kind] : 500;
  const problem = {
    ...(refusal ? refusal.details : { requestId }),
    title: STATUS_CODES[status],
    status,
    code: refusal?.code ?? "internal",
    detail: refusal?.message ?? "The hub failed. Its log has the cause, under this request's id.",
  };
  const headers: Record<string, string> = {
    "content-type": "application/problem+json",
    "cache-control": "no-store",
  };
  if (status === 401) headers["www-authenticate"] = 'Bearer realm="Skillcrib"';
  if (refusal?.details.retryAfter) headers["retry-after"] = String(refusal.details.retryAfter);
  return { status, headers, body: JSON.stringify(problem) };
}
