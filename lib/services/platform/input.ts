import { type Column, ilike, type SQL } from "drizzle-orm";
import { z } from "zod";
import { SLUG } from "@/lib/api/inputs";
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

/** Whether a name from a URL could exist. One that could not is never sent to the database. */
export function isSlug(text: string): boolean {
  return SLUG.test(text);
}

export function isId(text: string): boolean {
  return z.uuid().safeParse(text).success;
}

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
