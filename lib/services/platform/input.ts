import { type Column, ilike, type SQL } from "drizzle-orm";
import { z } from "zod";
import { AppError } from "@/lib/core/errors";

/** Checks a caller's input. The refusal names the first bad field, in its message and as `field`. */
export function parseInput<S extends z.ZodType>(schema: S, raw: unknown): z.output<S> {
  const result = schema.safeParse(raw, {
    error: (issue) =>
      issue.code === "invalid_type" && issue.input === undefined ? "is required" : undefined,
  });
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const field = issue?.path.join(".") || "input";
  throw new AppError("invalid", "invalid_input", `${field}: ${issue?.message}`, { field });
}

const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/;

/** Whether a name from a URL could exist. One that could not is never sent to the database. */
export function isSlug(text: string): boolean {
  return SLUG.test(text);
}

export function isId(text: string): boolean {
  return z.uuid().safeParse(text).success;
}

function slug(maxLength: number) {
  return z
    .string()
    .trim()
    .max(maxLength, `must be at most ${maxLength} characters`)
    .regex(SLUG, "must be lower-case letters and digits, with single hyphens between them");
}

/** A team's or a collection's name. */
export const Slug = slug(39);
export const PackageName = slug(64);

/** A switch, as JSON or as a query string writes it. */
export const Flag = z
  .union([z.boolean(), z.stringbool({ truthy: ["1", "true", "yes", ""] })], "must be 1 or 0")
  .default(false);

/** Free text as a person types it. Postgres cannot store NUL. */
export function prose(maxLength: number) {
  return z
    .string()
    .trim()
    .max(maxLength, `must be at most ${maxLength} characters`)
    .refine((text) => !text.includes("\0") && text.isWellFormed(), "holds a character that cannot be stored");
}

export const Label = prose(100).min(1, "must not be empty");
export const Reason = prose(2000).min(1, "must not be empty");
export const ReleaseNotes = prose(5000);
export const Email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(z.regexes.html5Email, "must be an email address");

export const PageSize = z.coerce.number().int().min(1).max(200).default(50);
export const Cursor = z.coerce.number("is not a cursor that this list gave").int().min(0).optional();

/** Makes text match only itself in a `like` pattern. */
export function likeLiteral(text: string): string {
  return text.replace(/[\\%_]/g, "\\$&");
}

export function contains(column: Column, text: string): SQL {
  return ilike(column, `%${likeLiteral(text)}%`);
}

export function daysFromNow(days: number): Date {
  return new Date(Date.now() + days * 24 * 60 * 60 * 1000);
}
