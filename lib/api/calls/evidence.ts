import { z } from "zod";
import {
  CHECK_KINDS,
  CHECK_RESULTS,
  DECISIONS,
  ENDINGS,
  MAX_CHECK_TEXT,
  MAX_CHECKS,
  MAX_TOOLS,
} from "@/lib/core/verify/checks";
import { contract, VERSION } from "../contract";
import { Label, prose } from "../inputs";
import { evidence } from "../records";
import { count, digest, flag, oneOf, rows, shape, text, texts, time } from "../responses";

const CheckInput = z.object({
  kind: z.enum(CHECK_KINDS),
  name: prose(MAX_CHECK_TEXT).min(1, "must not be empty"),
  result: z.enum(CHECK_RESULTS),
  summary: prose(MAX_CHECK_TEXT),
  fired: z.int().min(0).optional(),
  ending: z.enum(ENDINGS).optional(),
  exitCode: z.int().optional(),
  decision: z.enum(DECISIONS).optional(),
  stdout: prose(MAX_CHECK_TEXT).optional(),
  stderr: prose(MAX_CHECK_TEXT).optional(),
  tools: z.array(prose(100)).max(MAX_TOOLS).optional(),
});

const Check = shape({
  kind: oneOf(CHECK_KINDS),
  name: text.describe("The name of a hook or a server, or the call of a case."),
  result: oneOf(CHECK_RESULTS),
  summary: text,
  fired: count.optional().describe("How many times a hook ran."),
  ending: oneOf(ENDINGS).optional(),
  exitCode: count.optional(),
  decision: oneOf(DECISIONS).optional(),
  stdout: text.optional(),
  stderr: text.optional(),
  tools: texts.optional().describe("What a server listed."),
}).meta({ id: "Check" });

const Evidence = shape({
  digest,
  knownCompatible: rows(evidence),
  items: rows({
    ...evidence,
    current: flag.describe("It is of the bundle that is served now."),
    loaded: flag.describe("The harness loaded it, and no check failed."),
    detail: text,
    checks: z.array(Check).optional(),
  }),
}).meta({ id: "Evidence" });

export const LIST_EVIDENCE = contract(`GET ${VERSION}/evidence`, {
  summary: "List the harness releases that tried to load a version",
  response: Evidence,
});

export const RECORD_EVIDENCE = contract(`POST ${VERSION}/evidence`, {
  summary: "Record whether a version loaded and worked in a harness release",
  body: z.object({
    target: Label,
    /** The harness's own version. */
    release: Label,
    /** Of the bundle that the harness was given. */
    bundleDigest: z.string().regex(/^sha256:[0-9a-f]{64}$/, "must be sha256: and 64 hex digits"),
    loaded: z.boolean(),
    /** What the harness listed, or why it refused. */
    detail: prose(4000).default(""),
    /** What its hooks, cases and servers did. */
    checks: z.array(CheckInput).max(MAX_CHECKS).default([]),
  }),
  status: 201,
  response: Evidence,
});

const scores = { score: z.number().optional(), gain: z.number().optional() };

const Evaluations = shape({
  items: rows({
    format: text,
    label: text,
    ...scores,
    partial: flag.optional(),
    cases: rows({ name: text, ...scores }),
    reportedBy: text,
    reportedAt: time,
    previous: shape({ version: text, ...scores, cases: rows({ name: text, ...scores }) })
      .optional()
      .describe("The same evaluation of the last approved version before it."),
  }),
}).meta({ id: "Evaluations" });

export const LIST_EVALUATIONS = contract(`GET ${VERSION}/evaluations`, {
  summary: "List the evaluation results that were reported for a version",
  response: Evaluations,
});

export const REPORT_EVALUATION = contract(`POST ${VERSION}/evaluations`, {
  summary: "Report the results of an evaluation",
  query: z.object({
    /** Of the files that were evaluated. */
    digest: z.string(),
    label: prose(100).default(""),
  }),
  body: z.record(z.string(), z.unknown()).describe("The result file, as it is."),
  status: 201,
  response: Evaluations,
});
