// Fields that the queries and bodies of several calls share.
import { z } from "zod";

export const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/;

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

export const WithReason = z.object({ reason: Reason });

export const HarnessIds = z.array(z.string().max(64)).max(100);
