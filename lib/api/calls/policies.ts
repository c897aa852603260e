import { Policy } from "@/lib/core/publishing/review-policy";
import { contract } from "../contract";
import { approverRole } from "../records";
import { count, flag, shape, texts } from "../responses";
import { ExpectedEffect } from "./effects";

export const PolicyRecord = shape({
  approvals: count,
  textApprovals: count.nullish().describe("For text-only versions. Null is the same as `approvals`."),
  codeApprover: approverRole,
  fastLane: flag,
  mcpHosts: texts.nullable(),
  licenses: texts.nullish().describe("SPDX ids, `none` and `other`. Null allows any."),
}).meta({ id: "Policy" });

export const ShortfallRecord = shape({
  approvals: count.describe("How many more are needed."),
  approver: approverRole.nullable().describe("Who must still be among them."),
  forbiddenHosts: texts,
  forbiddenLicenses: texts
    .readonly()
    .optional()
    .describe("`none` stands for a version that names no licence."),
  met: flag,
}).meta({ id: "Shortfall" });

const PolicyChange = Policy.partial();
const policies = shape({ own: PolicyRecord, floor: PolicyRecord, effective: PolicyRecord });

export const GET_POLICY_FLOOR = contract("GET /settings/policy", {
  summary: "Get the hub's floor for review policies",
  response: PolicyRecord,
});

export const CHANGE_POLICY_FLOOR = contract("PATCH /settings/policy", {
  summary: "Change the hub's floor for review policies",
  query: ExpectedEffect,
  body: PolicyChange,
  response: PolicyRecord,
});

export const GET_TEAM_POLICY = contract("GET /teams/{team}/policy", {
  summary: "Get a team's review policy, the floor and their result",
  response: policies,
});

export const CHANGE_TEAM_POLICY = contract("PATCH /teams/{team}/policy", {
  summary: "Change a team's review policy",
  query: ExpectedEffect,
  body: PolicyChange,
  response: policies,
});
