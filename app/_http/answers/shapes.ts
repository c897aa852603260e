import { z } from "zod";
import { ROLES, SCOPES, VISIBILITIES } from "@/lib/core/access/permissions";
import { APPROVER_ROLES } from "@/lib/core/publishing/review-policy";
import { VERSION_STATES } from "@/lib/core/publishing/version-states";
import { count, digest, flag, rows, shape, text, texts, time } from "./answer";

// What answers of several topics share.

export const state = z.enum(VERSION_STATES);
export const role = z.enum(ROLES);
export const scopes = z.array(z.enum(SCOPES));
export const visibility = z.enum(VISIBILITIES);
export const standing = z.enum(APPROVER_ROLES);
export const form = z.enum(["plugin", "project"]);
export const verdict = z.enum(["native", "adapted", "partial", "unsupported"]);
export const person = shape({ id: text, name: text });
export const owner = person.extend({ kind: z.enum(["person", "service"]) });
export const refusal = shape({ code: text, message: text });
export const named = { team: text, name: text };
export const versioned = { ...named, version: text };
export const approvalMarks = {
  override: text.nullable().describe("An admin's reason for approving their own version."),
  fastLane: flag.describe("It was approved without review."),
};

export const Problem = shape({
  status: count,
  code: text.describe("Stable, for programs."),
  detail: text.describe("For people."),
  field: text.optional(),
}).meta({ id: "Problem" });

export const Note = shape({
  id: text.describe("What `acceptNotes` names."),
  at: text,
  outcome: z.enum(["adapted", "advisory", "dropped", "unknown"]),
  weakens: flag.describe("A restriction is lost."),
  why: text,
  path: text.optional(),
  line: count.optional(),
  fix: text.optional(),
}).meta({ id: "Note" });

export const file = { path: text, mode: z.enum(["644", "755"]), sha256: text, size: count };
export const File = shape(file).meta({ id: "File" });
export const run = { kind: text, path: text, line: count.optional(), command: text, when: text };

export const Reach = shape({
  programs: texts,
  hosts: texts,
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
  blindSpots: rows({ path: text, line: count.optional(), why: text }).describe("Where analysis stopped."),
}).meta({ id: "InventoryItem" });

export const finding = {
  code: text,
  severity: z.enum(["error", "warning", "info"]),
  path: text,
  line: count,
  message: text,
  fix: text,
};

export const analysis = {
  sourceHarness: text,
  description: text,
  components: rows({ kind: text, name: text, path: text }),
  runs: rows(run),
  inventory: z.array(InventoryItem),
  compatibility: rows({ target: text, form, verdict, notes: z.array(Note) }),
  findings: rows(finding),
};

export const skipped = rows({
  path: text,
  reason: text,
  code: text.optional().describe("Set for a refused package."),
});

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
  stateReason: text.nullable(),
  releaseNotes: text.nullable(),
  submittedBy: person.nullable(),
  submittedAt: time,
  approvedBy: person.nullable(),
  approvedAt: time.nullable(),
  ...approvalMarks,
};

export const Version = shape({
  ...named,
  ...version,
  readable: flag.describe("Whether you may read its files. The fields below are absent if not."),
  ...z.object({ ...analysis, files: z.array(File), knownCompatible: rows(evidence) }).partial().shape,
}).meta({ id: "Version" });

const items = z.array(InventoryItem);
export const restraints = rows({ key: text, path: text, what: text });

export const Behaviour = shape({
  added: items,
  altered: rows({ before: InventoryItem, after: InventoryItem, newReach: Reach }),
  removed: items,
  unchanged: items,
  newReach: Reach,
  addedRestraints: restraints,
  removedRestraints: restraints,
}).meta({ id: "BehaviourChanges" });

export const fileChange = {
  path: text,
  change: z.enum(["added", "changed", "removed"]),
  before: File.optional(),
  after: File.optional(),
};
