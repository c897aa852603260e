import { z } from "zod";

/** From least to most. */
export const APPROVER_ROLES = ["reviewer", "owner", "admin"] as const;
export type ApproverRole = (typeof APPROVER_ROLES)[number];

const HostPattern = z
  .string()
  .trim()
  .toLowerCase()
  .max(255)
  .regex(
    /^(\*\.)?[a-z0-9_-]+(\.[a-z0-9_-]+)*$/,
    "must be a host name, such as mcp.example.com or *.example.com",
  );

const ApprovalCount = z.number().int().min(1).max(5);

/** In a policy's list of licences: a package that names none, and terms that are no SPDX expression. */
export const NO_LICENSE = "none";
export const OTHER_LICENSE = "other";

/** A team's rules for review. The hub's minimum for all teams, its floor, has the same shape. */
export const Policy = z.strictObject({
  approvals: ApprovalCount,
  /** The count for text-only versions; `null` is the same as `approvals`. */
  textApprovals: ApprovalCount.nullable(),
  /** Unless a version is text-only, one of its approvals must come from this role or above. */
  codeApprover: z.enum(APPROVER_ROLES),
  /** Text-only versions need no review. */
  fastLane: z.boolean(),
  /** The hosts that MCP servers may be on; `null` is any. */
  mcpHosts: z.array(HostPattern).max(200).nullable(),
  /** The SPDX ids of the allowed licences; `null` is any. */
  licenses: z.array(z.string().trim().max(100)).max(200).nullable(),
});

export type Policy = z.output<typeof Policy>;

export const DEFAULT_POLICY: Policy = {
  approvals: 1,
  textApprovals: null,
  codeApprover: "reviewer",
  fastLane: false,
  mcpHosts: null,
  licenses: null,
};
/** The floor that leaves everything to the teams. */
export const DEFAULT_FLOOR: Policy = { ...DEFAULT_POLICY, fastLane: true };

export const rankOf = (role: ApproverRole) => APPROVER_ROLES.indexOf(role);

export function covers(patterns: readonly string[], host: string): boolean {
  return patterns.some((pattern) =>
    pattern.startsWith("*.") ? host.endsWith(pattern.slice(1)) : host === pattern,
  );
}

function commonHosts(a: string[] | null, b: string[] | null): string[] | null {
  if (!a || !b) return a ?? b;
  return [...new Set([...a.filter((host) => covers(b, host)), ...b.filter((host) => covers(a, host))])];
}

function commonLicenses(a: string[] | null, b: string[] | null): string[] | null {
  return a && b ? a.filter((license) => b.includes(license)) : (a ?? b);
}

export function approvalsNeeded(policy: Policy, textOnly: boolean): number {
  return (textOnly ? policy.textApprovals : null) ?? policy.approvals;
}

export function stricterOf(a: Policy, b: Policy): Policy {
  const countsTextApart = a.textApprovals !== null || b.textApprovals !== null;
  return {
    approvals: Math.max(a.approvals, b.approvals),
    textApprovals: countsTextApart ? Math.max(approvalsNeeded(a, true), approvalsNeeded(b, true)) : null,
    codeApprover: rankOf(a.codeApprover) > rankOf(b.codeApprover) ? a.codeApprover : b.codeApprover,
    fastLane: a.fastLane && b.fastLane,
    mcpHosts: commonHosts(a.mcpHosts, b.mcpHosts),
    licenses: commonLicenses(a.licenses, b.licenses),
  };
}

/** What a version still lacks under a policy. */
export interface Shortfall {
  readonly approvals: number;
  readonly approver: ApproverRole | null;
  readonly forbiddenHosts: readonly string[];
  /** `none` stands for a version that names no licence. */
  readonly forbiddenLicenses: readonly string[];
  readonly met: boolean;
}
