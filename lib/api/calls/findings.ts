import { z } from "zod";
import { Sarif } from "@/lib/core/analysis/sarif";
import { contract, VERSION } from "../contract";
import { Reason } from "../inputs";
import { finding } from "../records";
import { count, listOf, shape, text, time } from "../responses";

export const Finding = shape({
  ...finding,
  id: text,
  scanner: shape({ tool: text, attachedBy: text }).nullable(),
  accepted: shape({ by: text, reason: text.nullable(), at: time }).nullable(),
}).meta({ id: "ReviewedFinding" });

export const LIST_FINDINGS = contract(`GET ${VERSION}/findings`, {
  summary: "List a version's findings, outside scanners' included",
  response: listOf(Finding),
});

export const DECIDE_FINDING = contract(`PATCH ${VERSION}/findings/{id}`, {
  summary: "Accept or reopen a finding",
  body: z.object({ accepted: z.boolean(), reason: Reason.optional(), override: Reason.optional() }),
});

export const ATTACH_SCAN = contract(`POST ${VERSION}/sarif`, {
  summary: "Attach an outside scanner's SARIF log",
  body: Sarif,
  response: listOf(shape({ tool: text, findings: count })),
});
