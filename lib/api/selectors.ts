import semver from "semver";
import { z } from "zod";
import { Slug } from "./inputs";

/** How a collection chooses a package's version. */
export interface Selector {
  readonly kind: "range" | "tag" | "pin";
  readonly value: string;
}

export const NEWEST: Selector = { kind: "range", value: "*" };

export function isNewest({ kind, value }: Selector): boolean {
  return kind === NEWEST.kind && value === NEWEST.value;
}

export const Range = z
  .string()
  .trim()
  .min(1, "must not be empty")
  .max(100, "must be at most 100 characters")
  .refine((text) => semver.validRange(text) !== null, "must be a SemVer range, such as ^1.2.0 or *");

/** `team/name@x` takes a tag, a range or a version, so no tag may read as either of the others. */
export const TagName = Slug.refine(
  (text) => semver.validRange(text) === null,
  "must not look like a version or a range",
).refine((text) => text !== "latest", 'cannot be "latest", which always means the newest approved version');

export const ExactVersion = z
  .string()
  .trim()
  .transform((text) => semver.valid(text))
  .pipe(z.string("must be a version, such as 1.2.0"));

export const ComponentIds = z
  .array(z.string().trim().max(300))
  .max(5000)
  .transform((ids) => [...new Set(ids)].sort());
