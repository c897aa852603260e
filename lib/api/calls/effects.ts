import { z } from "zod";
import { contract, type DeepReadonly } from "../contract";
import { form, state } from "../records";
import { count, rows, shape, text, texts } from "../responses";

/** The calls that change what harnesses get. */
export const DECISIONS = [
  "approve",
  "endorse",
  "yank",
  "unyank",
  "revoke",
  "recall",
  "moveTag",
  "removeTag",
  "changePackage",
  "setEntry",
  "removeEntry",
  "leaveOut",
  "promote",
  "restoreCollection",
  "changeCollection",
  "changeTeamPolicy",
  "changePolicyFloor",
] as const;
export type DecisionName = (typeof DECISIONS)[number];

/** The query of each of those calls. */
export const ExpectedEffect = z.object({
  effect: z
    .string()
    .optional()
    .describe("The `fingerprint` from `POST /effects`. If the effect has changed since, nothing is done."),
});

export const Changes = rows({
  collection: text,
  package: text,
  routes: rows({ target: text, form }).describe("Those for which all of this holds."),
  before: text.nullable().describe("The version that they get now."),
  after: text.nullable().describe("The version that they would get."),
  components: texts.describe("What they would get of it."),
  gained: texts,
  lost: texts,
  waiting: texts.describe("Left out until the loss of a restriction is accepted."),
  keptBack: text
    .nullable()
    .describe("A version that the collection would hold, but that is withheld from them."),
  unmet: text.optional().describe("Which dependency of that version is not met, if that is why."),
});

export const Effect = shape({
  fingerprint: text.describe("Pass it as `?effect=` when you make the call."),
  changes: Changes.describe("Only for the collections that you may read."),
  versions: rows({ version: text, before: state, after: state }).describe(
    "The package's versions that change state.",
  ),
  keysEnded: count.describe("Pull keys whose owners could no longer read the collection."),
  needsMoreApprovals: z.boolean().describe("It is an approval that does not yet meet the policy."),
  usedHarnesses: texts.describe("The harnesses that the team uses. They are no part of the fingerprint."),
}).meta({ id: "Effect" });

export type Effect = DeepReadonly<z.input<typeof Effect>>;

export const PREVIEW_EFFECT = contract("POST /effects", {
  summary: "Show what a decision would change for each harness, without taking it",
  body: z.object({
    decision: z.enum(DECISIONS),
    params: z.record(text, text).default({}).describe("The parameters in the call's path."),
    body: z.record(text, z.unknown()).default({}).describe("The call's body. A reason may be left out."),
  }),
  response: Effect,
});
