import { z } from "zod";
import { contract, type DeepReadonly, VERSION } from "../contract";
import { Cursor, PageSize, prose, Reason, WithReason } from "../inputs";
import {
  approverRole,
  Behaviour,
  fileChange,
  form,
  InventoryItem,
  Note,
  Provenance,
  person,
  restrictions,
  state,
  Version,
  versioned,
} from "../records";
import { count, digest, flag, listOf, oneOf, pageOf, rows, shape, text, texts, time } from "../responses";
import { Thread } from "./comments";
import { ExpectedEffect } from "./effects";
import { Finding } from "./findings";
import { PolicyRecord, ShortfallRecord } from "./policies";
import { Upstream } from "./receipts";

export const Consent = z.object({ digest: z.string(), override: Reason.optional() });

export const Seen = z
  .object({
    objections: z.array(z.string()).max(1000).default([]).describe("The ids of their threads."),
    supersededBy: z.string().nullable().default(null),
  })
  .describe(
    "What the review showed you. If there is more by now, nothing is approved. Without it, you must have fetched the review or the comments since the last objection to these files.",
  );
export type Seen = z.output<typeof Seen>;

export const CHOICES = ["deliver", "withhold", "no_guard"] as const;

export const Answer = z.strictObject({
  restriction: z.string().describe("The id of a question, or of one of its restrictions."),
  choice: z.enum(CHOICES).describe("`withhold` takes an acceptance back. Only a hook can be `no_guard`."),
  harnesses: z
    .array(z.string())
    .optional()
    .describe("Every route of these. A skill index is delivered to once all who read it are named."),
  targets: z.array(z.string()).optional().describe("The routes that serve these. With neither list, all."),
});
export type Answer = z.output<typeof Answer>;

export const LossChoice = z.object({
  /** Every lost restriction, or every one of these harnesses or targets. */
  acceptLosses: z
    .union([z.boolean(), z.array(z.string())], "must be true or a list of targets")
    .default(false),
  /** Single losses, by their notes' ids. */
  acceptNotes: z.array(z.object({ target: z.string(), id: z.string() })).default([]),
  answers: z
    .array(Answer)
    .max(10_000)
    .default([])
    .describe("To the review's `questions`. They apply in order, after the two fields above."),
});

const route = { harness: text, title: text, label: text, target: text };

const Question = shape({
  id: text,
  title: text.describe("What the restriction is."),
  mayBeNoGuard: flag,
  restrictions: rows({
    id: text,
    name: text,
    what: texts.describe("What it says, where the title does not."),
    path: text.optional(),
    line: count.optional(),
  }).describe("Several where components have the same kind of restriction."),
  routes: rows({
    ...route,
    form: oneOf(["plugin", "project", "home"]),
    why: texts,
    lost: texts.describe("The restrictions that it cannot keep."),
    open: texts.describe("Those of them whose loss nobody has accepted."),
    outcome: oneOf(["delivered", "waits", "withheld"]).describe(
      "Once the version is approved with all the present answers: it gets these components, they wait, or it gets none of the version.",
    ),
    staysAt: text.nullable().describe("If withheld, the version that a collection's range falls back to."),
  }).describe("Those that cannot keep it. One answer covers all the routes of a target."),
  answer: oneOf([...CHOICES, "mixed"])
    .nullable()
    .describe("Null where there is nothing to ask. `withhold` holds until somebody answers."),
  accepted: rows({
    by: person,
    carriedFrom: text.nullable().describe("The version in which it was accepted. It is unchanged since."),
    restrictions: texts,
    targets: texts.describe("`*` says that the hook is no guard."),
  }),
  ownFiles: rows({ ...route, why: texts }).describe("These get the author's own files, which lack it."),
}).meta({ id: "Question" });

/** As the client reads it: a later hub may add values. */
export type ParsedQuestion = DeepReadonly<z.output<typeof Question>>;
export type Question = DeepReadonly<z.input<typeof Question>>;

const Recall = shape({
  ...versioned,
  reason: text.nullable(),
  sameFiles: flag.describe("It has the digest of the version under review."),
  hosts: texts.describe("Those that both versions contact."),
  scripts: texts.describe("This version's scripts that it had too."),
});

export type Recall = DeepReadonly<z.input<typeof Recall>>;

export const Waiting = shape({
  ...versioned,
  description: text,
  digest,
  submittedBy: person,
  submittedAt: time,
  runCount: count,
  textOnly: flag,
  isMine: flag,
  approvedByMe: flag,
  isNew: flag.describe("The package has no approved version yet."),
  ready: flag
    .optional()
    .describe("Its approvals meet the policy as it now stands. Approving again releases it."),
  objections: count.optional().describe("Other reviewers' open objections, to it or to earlier attempts."),
  warnings: z
    .array(Finding)
    .optional()
    .describe("For a text-only version: its unaccepted warnings and errors."),
}).meta({ id: "WaitingVersion" });

export const LIST_ADAPTERS = contract(`GET ${VERSION}/adapters`, {
  summary: "List the hook adapters that bundles of this version hold",
  response: listOf(shape({ target: text, form, path: text, commands: texts, text })),
});

export const APPROVE_VERSION = contract(`POST ${VERSION}/approve`, {
  summary: "Approve a version, or change the answers to its questions",
  query: ExpectedEffect,
  body: Consent.extend({ ...LossChoice.shape, seen: Seen.optional() }),
  response: Version,
});

export const ENDORSE_VERSION = contract(`POST ${VERSION}/endorse`, {
  summary: "Approve another team's version for your own team",
  query: ExpectedEffect,
  body: Consent.extend({ team: z.string() }),
  response: shape({ team: text, shortfall: ShortfallRecord.nullable() }),
});

export const PURGE_VERSION = contract(`POST ${VERSION}/purge`, {
  summary: "Erase a version's files and all text derived from them",
  body: WithReason,
  response: shape({ purged: texts, stillHeldBy: rows({ ...versioned, paths: texts }) }),
});

export const REJECT_VERSION = contract(`POST ${VERSION}/reject`, {
  summary: "Reject a version",
  body: WithReason,
  response: Version,
});

export const REQUEST_CHANGES = contract(`POST ${VERSION}/request-changes`, {
  summary: "Send a version back to its author",
  body: WithReason,
  response: Version,
});

export const ASK_AGAIN = contract(`POST ${VERSION}/ask-again`, {
  summary: "Return your version to the queue, after it was sent back, superseded or withdrawn",
  response: Version,
});

export const WITHDRAW_VERSION = contract(`POST ${VERSION}/withdraw`, {
  summary: "Take back your submission before it is approved",
  body: WithReason.partial(),
  response: Version,
});

export const OPEN_REVIEW = contract(`GET ${VERSION}/review`, {
  summary: "Get all that a reviewer decides on",
  query: z.object({
    /** `look` shows what is new since the version that the caller last reviewed, if any; `start` compares with nothing. */
    since: z.enum(["look", "approved", "start"]).default("look"),
  }),
  response: shape({
    ...versioned,
    digest,
    state,
    lastApproved: text.nullable(),
    lastLook: text.nullable(),
    from: text.nullable().describe("The version that `files` is compared with."),
    newer: text.nullable(),
    supersededBy: text.nullish().describe("The later version that took this one out of the queue."),
    licenses: texts.optional(),
    provenance: Provenance.nullish(),
    upstream: Upstream.nullish().describe("What the hub that its source follows signed about these bytes."),
    behaviour: Behaviour,
    behaviourSinceLook: Behaviour.nullable(),
    onlyLineEndsDiffer: flag.optional().describe("From the last approved version."),
    inventory: z.array(InventoryItem),
    restraints: restrictions,
    textOnly: flag,
    files: rows({ ...fileChange, viewed: flag }),
    findings: z.array(Finding),
    threads: z.array(Thread),
    approvals: rows({
      team: text,
      reviewer: person,
      standing: approverRole,
      override: text.nullable(),
      createdAt: time,
      lapsed: flag.describe("Its giver could not approve today, so it does not count."),
    }),
    losses: rows({ target: text, notes: z.array(Note) }).describe("Those that nobody has accepted."),
    questions: z.array(Question).default([]).describe("One for each restriction that a route cannot keep."),
    harnesses: texts.default([]).describe("Those to lead with: the ones that the team uses."),
    recalls: z
      .array(Recall)
      .default([])
      .describe("Of this package, and of the same files in any that you may see."),
    policy: PolicyRecord.nullable(),
    shortfall: ShortfallRecord.nullable(),
    isAuthor: flag,
  }),
});

export const MARK_VIEWED = contract(`POST ${VERSION}/viewed`, {
  summary: "Mark a file as viewed",
  body: z.object({ path: prose(1024), viewed: z.boolean() }),
});

export const LIST_REVIEW_QUEUE = contract("GET /reviews", {
  summary: "List the versions that wait for your review",
  query: z.object({ cursor: Cursor, limit: PageSize }),
  response: pageOf(Waiting),
});

export const APPROVE_TEXT_ONLY = contract("POST /reviews/approve", {
  summary: "Approve text-only versions in bulk",
  body: z.object({
    items: z
      .array(
        z.object({
          team: z.string(),
          name: z.string(),
          version: z.string(),
          digest: z.string(),
          seen: Seen.optional(),
        }),
      )
      .min(1)
      .max(500),
    override: Reason.optional(),
  }),
  response: listOf(shape({ ...versioned, digest, approved: flag })),
});
