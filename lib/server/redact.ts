import { codeOf } from "./startup-error";

const MASK = "***";
const MAX_DEPTH = 6;

/** Pull keys, set-up and reset links and invitations carry their secret in the path, which may be percent-encoded. */
const SECRET_SEGMENT = /((?:\/|%2F)(?:k|setup|invite|reset)(?:\/|%2F)+)[^/\s?#"'&]+/gi;
/** What `newSecret` makes, for one in a mistyped path. Commit ids are shorter, and SHA-256 hashes longer. */
const SECRET_ITSELF = /(?<![0-9a-f])[0-9a-f]{48}(?![0-9a-f])/g;
const URL_PASSWORD = /(:\/\/[^\s/:@]*:)[^\s/]+@/g;
/** Drizzle puts the values of a failed query at the end of its error's message. */
const QUERY_VALUES = /\nparams: .*/s;
const SECRET_FIELD = /^(authorization|(set-)?cookie|password|token|(client)?secret|params|parameters)$/i;

export function redactText(text: string): string {
  return text
    .replace(QUERY_VALUES, "")
    .replace(SECRET_SEGMENT, `$1${MASK}`)
    .replace(SECRET_ITSELF, MASK)
    .replace(URL_PASSWORD, `$1${MASK}@`);
}

/** A copy of `value` that is fit for a log. */
export function redact(value: unknown, depth = 0): unknown {
  if (typeof value === "string") return redactText(value);
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (depth > MAX_DEPTH) return "[nested]";
  if (ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`;
  if (value instanceof Error) return describeError(value, depth);
  if (Array.isArray(value)) return value.map((item) => redact(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [
      key,
      SECRET_FIELD.test(key) ? MASK : redact(field, depth + 1),
    ]),
  );
}

/** Leaves out an error's other fields, where drivers keep the query's values and the offending row. */
function describeError(error: Error, depth: number) {
  const afterMessage = error.stack?.replace(error.message, "") ?? "";
  return {
    type: error.name,
    code: codeOf(error),
    message: redactText(error.message),
    stack: afterMessage.match(/(?<=^ {4})at .*/gm)?.join("\n"),
    cause: redact(error.cause, depth + 1),
  };
}
