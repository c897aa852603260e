import semver from "semver";
import { z } from "zod";
import type { SelectorKind } from "@/db/schema/collections";
import { Slug } from "../platform/input";

/** How a collection chooses a package's version. */
export interface Selector {
  readonly kind: SelectorKind;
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

export const SelectorInput = z
  .strictObject({ range: Range.optional(), tag: TagName.optional(), pin: ExactVersion.optional() })
  .refine((given) => Object.values(given).filter(Boolean).length <= 1, "takes one of range, tag and pin")
  .transform(({ range, tag, pin }): Selector => {
    if (pin) return { kind: "pin", value: pin };
    if (tag) return { kind: "tag", value: tag };
    return range ? { kind: "range", value: range } : NEWEST;
  });
