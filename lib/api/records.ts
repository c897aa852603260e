// Parts that the responses of several topics share.

import { z } from "zod";
import { GROUP_SOURCES, PROVIDER_IDS } from "@/lib/core/access/identity";
import { ROLES, SCOPES, VISIBILITIES } from "@/lib/core/access/permissions";
import { LINE_ENDS } from "@/lib/core/files/line-ends";
import { OFFER_KINDS } from "@/lib/core/publishing/offers";
import { PROVENANCE_KINDS } from "@/lib/core/publishing/provenance";
import { APPROVER_ROLES } from "@/lib/core/publishing/review-policy";
import { VERSION_STATES } from "@/lib/core/publishing/version-states";
import { count, digest, flag, oneOf, rows, shape, text, texts, time } from "./responses";

export const COMPONENT_KINDS = [
  "skill",
  "command",
  "agent",
  "instruction",
  "hook",
  "mcp",
  "permissions",
] as const;

export const provider = oneOf(PROVIDER_IDS);
export const group = { source: oneOf(GROUP_SOURCES), group: text };
export const selector = shape({ kind: oneOf(["range", "tag", "pin"]), value: text });
export const selection = shape({
  only: texts.optional(),
  except: texts.optional(),
  waived: texts.optional().describe("The guards and rules that a reviewer left out."),
}).meta({ id: "Selection" });
export const person = shape({ id: text, name: text });
export const approvers = z
  .array(person.extend({ at: time }))
  .describe("All who approved it for its own team, earliest first.");
export const owner = person.extend({ kind: oneOf(["person", "service"]) });
export const puller = {
  owner: owner.nullable(),
  credential: text,
  credentialName: text.nullable(),
  target: text,
};
export const named = { team: text, name: text };
export const visibility = oneOf(VISIBILITIES);
export const listed = {
  ...named,
  description: text,
  visibility,
  deprecation: text.nullable(),
  updatedAt: time,
};
export const state = oneOf(VERSION_STATES);
export const role = oneOf(ROLES);
export const scopes = z.array(oneOf(SCOPES));
export const approverRole = oneOf(APPROVER_ROLES);
export const form = oneOf(["plugin", "project"]);
export const verdict = oneOf(["native", "adapted", "partial", "unsupported"]);
export const usedHarnesses = texts
  .optional()
  .describe(
    "The ids of the harnesses to show first: the team's, or else the hub's. Empty until somebody chooses.",
  );
export const refusal = shape({ code: text, message: text });
export const versioned = { ...named, version: text };

export const approvalMarks = {
  override: text.nullable().describe("An admin's reason for approving their own version."),
  fastLane: flag.describe("It was approved without review."),
};

export const Note = shape({
  id: text.describe("What `acceptNotes` names."),
  at: text,
  component: text.optional().describe("The component that it is about, such as `skill:pdf`."),
  ownFiles: z
    .literal(true)
    .optional()
    .describe("The target gets the author's own files for it, so this withholds nothing."),
  unavoidable: z
    .literal(true)
    .optional()
    .describe("The harness treats every project's restrictions so, and this withholds nothing."),
  outcome: oneOf(["adapted", "advisory", "dropped", "unknown"]),
  weakens: flag.describe("A restriction is lost."),
  why: text,
  path: text.optional(),
  line: count.optional(),
  fix: text.optional(),
}).meta({ id: "Note" });

export const file = { path: text, mode: oneOf(["644", "755"]), sha256: text, size: count };
export const File = shape(file).meta({ id: "File" });
export const run = { kind: text, path: text, line: count.optional(), command: text, when: text };

const Reach = shape({
  programs: texts,
  hosts: texts.describe("Those that it contacts, or whose address it hands to a program or a library."),
  variables: texts,
  paths: texts.describe("Outside the package."),
  unpinned: texts.describe("What it downloads and runs without a pinned version."),
}).meta({ id: "Reach" });

export const InventoryItem = shape({
  ...run,
  key: text.describe("Names the item across versions."),
  fingerprint: text.describe("Changes with its command, its settings or any script that it reaches."),
  event: text.optional(),
  tools: texts.optional(),
  canBlock: flag,
  canRewrite: flag,
  scripts: rows({ path: text, from: text, notAnalysed: text.optional() }),
  reach: Reach,
  mentionedHosts: texts.optional().describe("Hosts that only stand in its text or data."),
  sightings: rows({ aspect: text, value: text, path: text, line: count.optional() })
    .optional()
    .describe("The first few places of each entry of `reach` and `mentionedHosts`."),
  blindSpots: rows({ path: text, line: count.optional(), why: text }).describe("Where analysis stopped."),
}).meta({ id: "InventoryItem" });

export const finding = {
  code: text,
  severity: oneOf(["error", "warning", "info"]),
  path: text,
  line: count,
  message: text,
  fix: text,
};

const compatibility = { target: text, form, verdict, notes: z.array(Note) };

export const Offer = shape({
  kind: oneOf(OFFER_KINDS),
  why: text,
  byDefault: flag.describe("It is submitted where nothing is chosen."),
  suggested: flag.describe("It is probably meant."),
  of: text.optional().describe("The package that it is a part or an alias of."),
}).meta({ id: "Offer" });

export const analysis = {
  sourceHarness: text,
  description: text,
  components: rows({
    kind: oneOf(COMPONENT_KINDS),
    name: text,
    path: text,
    description: text.optional(),
    restricts: z.literal(true).optional(),
  }),
  dependencies: rows({ name: text, marketplace: text.optional(), range: text.optional() }).optional(),
  runs: rows(run),
  inventory: z.array(InventoryItem),
  compatibility: rows(compatibility),
  findings: rows(finding),
};

export const skipped = {
  path: text,
  reason: text,
  code: text.optional().describe("Set for a refused package."),
};

export const foundSecrets = rows({ id: text, kind: text, path: text, line: count }).describe(
  "Name an id in `exampleSecrets` if it is only an example.",
);

export const Problem = shape({
  status: count,
  code: text.describe("Stable, for programs."),
  detail: text.describe("For people."),
  field: text.optional(),
  secrets: foundSecrets.optional(),
  version: text.optional(),
  conflicts: rows({ path: text, kind: text, lines: rows({ line: count, mine: text, theirs: text }) })
    .optional()
    .describe("With `merge_conflict`: what `version` changed too."),
  effect: z
    .unknown()
    .optional()
    .describe("With `effect_changed`: the new effect, as `POST /effects` gives it."),
  current: text.nullish().describe("With `draft_conflict`: the SHA-256 that the file has now."),
}).meta({ id: "Problem" });

export const evidence = {
  target: text,
  release: text,
  bundleDigest: digest,
  reportedBy: person,
  reportedAt: time,
};

export const version = {
  version: text,
  digest,
  state,
  supersededBy: text.nullish().describe("The later version that took this undecided one out of the queue."),
  stateReason: text.nullable(),
  releaseNotes: text.nullable(),
  submittedBy: person.nullable(),
  submittedAt: time,
  approvedBy: person.nullable(),
  approvers: approvers.optional(),
  approvedAt: time.nullable(),
  ...approvalMarks,
};

const content = z.object({
  ...analysis,
  compatibility: rows({
    ...compatibility,
    unaccepted: texts.describe(
      "Ids of the notes that withhold it, or some of its components, from this target.",
    ),
    withheld: oneOf(["unsupported", "losses_not_accepted"])
      .nullish()
      .describe("Why the target gets none of it."),
    delivered: texts.optional().describe("The components that the target gets once the version is approved."),
    waiting: texts
      .optional()
      .describe("The components that wait until the loss of a restriction is accepted."),
  }),
  files: z.array(File),
  licenses: texts.describe("What its manifest, its skills and its licence files say."),
  knownCompatible: rows(evidence),
});

export const Provenance = shape({
  url: text.describe("Empty for a repository without a remote."),
  ref: text.nullable(),
  commit: text,
  path: text.nullable(),
  via: oneOf(PROVENANCE_KINDS).optional(),
  verified: flag.optional().describe("False where only the publisher says so."),
  workflow: text.nullish(),
  runUrl: text.nullish(),
  uncommitted: flag.optional(),
}).meta({ id: "Provenance" });

export const Version = shape({
  ...named,
  ...version,
  provenance: Provenance.nullish(),
  readable: flag.describe("Whether you may read its files. The fields below are absent if not."),
  ...content.partial().shape,
}).meta({ id: "Version" });

const items = z.array(InventoryItem);
export const restrictions = rows({ key: text, path: text, what: text });

export const Behaviour = shape({
  added: items,
  altered: rows({ before: InventoryItem, after: InventoryItem, newReach: Reach }),
  removed: items,
  unchanged: items,
  newReach: Reach,
  addedRestraints: restrictions,
  removedRestraints: restrictions,
  unusedFiles: texts.optional().describe("Tests and documents that no harness loads and nothing names."),
}).meta({ id: "BehaviourChanges" });

export const fileChange = {
  path: text,
  change: oneOf(["added", "changed", "removed"]),
  before: File.optional(),
  after: File.optional(),
};

export const lineEnds = oneOf(LINE_ENDS)
  .optional()
  .describe("What all of the file's line ends were converted to. The hunks leave that change out.");

export const hunks = z.array(
  rows({
    change: oneOf(["added", "removed", "same"]),
    before: count.nullable(),
    after: count.nullable(),
    text,
  }),
);
