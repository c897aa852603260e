import { z } from "zod";
import { MAX_BATCH } from "@/lib/core/install/protocol";
import { contract } from "../contract";
import { PackageName, prose, SLUG, Slug } from "../inputs";
import { refusal, verdict, versioned } from "../records";
import { alternative, count, digest, listOf, rows, shape, text, texts } from "../responses";
import { ExactVersion, NEWEST, Range, type Selector, TagName } from "../selectors";

const FormInput = z.enum(["project", "home"]).default("project");
const batchOf = <T extends z.ZodType>(item: T) => z.array(item).max(MAX_BATCH).default([]);
const PackageInput = z.object({ team: Slug, name: PackageName });

const VersionInput = PackageInput.extend({
  version: z
    .string()
    .max(64)
    .regex(/^[\w.-]+$/),
});

export const PackInput = z.object({
  form: FormInput,
  bundles: batchOf(
    VersionInput.extend({ target: z.string().max(64), digest: z.string().regex(/^sha256:[0-9a-f]{64}$/) }),
  ),
});

/** What follows the `@` of `team/name@…`. */
const SelectorText = z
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

/** With no targets, only versions are chosen, and nothing is rendered. */
const targets = z.array(z.string()).max(100).default([]);

const componentNames = z.array(prose(500).min(1)).max(1000).optional();
const WantedPackage = PackageInput.extend({
  version: SelectorText,
  targets,
  only: componentNames.describe(
    "Takes only these components, and every guard and rule. Each is `kind:name`, or a name that only one has.",
  ),
  except: componentNames.describe(
    "Leaves these out. Naming a guard or a rule takes a reviewer of the package's team, and is audited.",
  ),
  chosenBefore: componentNames.describe("Ids in the lists that are not refused if the version lacks them."),
});

const selection = shape({
  only: texts.optional(),
  except: texts.optional(),
  waived: texts.optional().describe("The guards and rules that `except` names."),
  kept: texts.describe("The guards and rules that come along, though `only` does not name them."),
  missing: texts.describe("What was chosen before, and is not in this version."),
  references: rows({ from: text, to: text }).describe("Where a chosen component refers to one left out."),
});

// The client writes these names, versions and digests into files, so it accepts only well-formed ones.
const slugs = { team: text.regex(SLUG), name: text.regex(SLUG) };
const bundle = z.union([
  alternative({
    digest,
    verdict,
    waiting: texts.optional().describe("Components left out until the loss of a restriction is accepted."),
    earlier: shape({ version: VersionInput.shape.version, digest, because: refusal })
      .optional()
      .describe("The bundle is of this earlier version, because the newest is withheld from the target."),
  }),
  alternative({ problem: refusal }),
]);

const resolved = {
  ...slugs,
  version: VersionInput.shape.version,
  digest,
  deprecation: text.nullish(),
  selection: selection.optional().describe("If `only` or `except` was given: the lists, as ids."),
  unmet: shape({ version: text, message: text })
    .optional()
    .describe("A later version that is kept back because one of its dependencies is not met."),
  skillNames: z
    .record(text, text.regex(SLUG))
    .optional()
    .describe("The skills that the collection serves under a prefix, by their own names."),
  bundles: z.record(text, bundle).describe("By target."),
};
const refused = alternative({ ...slugs, problem: refusal });

/** What the hub would install for one package, or why it would not. */
const Resolution = z
  .union([
    alternative({
      ...resolved,
      needs: z
        .array(z.union([alternative(resolved), refused]))
        .optional()
        .describe("For a package that was asked for by name: all that it depends on, directly or not."),
    }),
    refused,
  ])
  .meta({ id: "Resolution" });
const resolutions = z.array(Resolution);

export const PACK_BUNDLES = contract("POST /installs/bundles", {
  summary: "Fetch the files of many bundles at once",
  body: PackInput.extend({
    /** The caller reports what it installs, so that a failed install counts as no pull. */
    reportsInstall: z.boolean().default(false),
  }),
  response: "bytes",
});

export const REPORT_INSTALL = contract("POST /installs/done", {
  summary: "Count bundles as installed",
  body: PackInput,
});

export const RESOLVE_INSTALL = contract("POST /installs/resolve", {
  summary: "Resolve packages and collections to bundle digests",
  body: z.object({
    form: FormInput,
    allowEarlier: z
      .boolean()
      .default(false)
      .describe("Lets a target have an earlier version where the newest is withheld."),
    packages: batchOf(WantedPackage),
    collections: z
      .array(z.object({ team: Slug, name: Slug, targets }))
      .max(100)
      .default([]),
  }),
  response: shape({ packages: resolutions, collections: rows({ ...slugs, packages: resolutions }) }),
});

export const GET_INSTALL_STATUS = contract("POST /installs/status", {
  summary: "Check installed versions for recalls and updates",
  body: z.object({ versions: batchOf(VersionInput) }),
  response: listOf(shape({ ...versioned, state: text, reason: text.nullable() })),
});

export const LIST_BUNDLE_HASHES = contract("POST /installs/traces", {
  summary: "List the paths and hashes of bundles, by which a clone removes a revoked version",
  body: PackInput,
  response: listOf(
    shape({
      digest,
      files: rows({ path: text, mode: z.enum(["644", "755"]), sha256: text, size: count }),
      edits: rows({
        op: z.enum(["set", "append", "default", "section"]),
        file: text,
        key: texts,
        digest: text,
      }),
    }),
  ),
});
