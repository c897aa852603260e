import { z } from "zod";
import { MAX_BATCH } from "@/lib/core/install/protocol";
import type { Selector } from "@/lib/services/packages/selector";
import { ExactVersion, NEWEST, Range, TagName } from "@/lib/services/packages/selector";
import { PackageName, Slug } from "@/lib/services/platform/input";

export const batchOf = <T extends z.ZodType>(item: T) => z.array(item).max(MAX_BATCH).default([]);

export const FormInput = z.enum(["project", "home"]).default("project");
export const PackageInput = z.object({ team: Slug, name: PackageName });
export const VersionInput = PackageInput.extend({
  version: z
    .string()
    .max(64)
    .regex(/^[\w.-]+$/),
});

/** What follows the `@` of `team/name@…`. */
export const SelectorText = z
  .union(
    [
      z.literal("latest").transform(() => NEWEST),
      ExactVersion.transform((value): Selector => ({ kind: "pin", value })),
      Range.transform((value): Selector => ({ kind: "range", value })),
      TagName.transform((value): Selector => ({ kind: "tag", value })),
    ],
    "must be a version, a SemVer range or a tag",
  )
  .default(NEWEST);
