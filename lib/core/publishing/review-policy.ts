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

/** A team's rules for review. The hub's minimum for all teams, its floor, has the same shape. */
export const Policy = z.strictObject({
  approvals: z.number().int().min(1).max(5),
  /** Unless a version is text-only, one of its approvals must come from this role or above. */
  codeApprover: z.enum(APPROVER_ROLES),
  /** Text-only versions need no review. */
  fastLane: z.boolean(),
  /** The hosts that MCP servers may be on; `null` is any. */
  mcpHosts: z.array(HostPattern).max(200).nullable(),
});

export type Policy = z.output<typeof Policy>;

export const DEFAULT_POLICY: Policy = {
  approvals: 1,
  codeApprover: "reviewer",
  fastLane: false,
  mcpHosts: null,
};
/** The floor that leaves everything to the teams. */
export const DEFAULT_FLOOR: Policy = { ...DEFAULT_POLICY, fastLane: true };

const rankOf = (role: ApproverRole) => APPROVER_ROLES.indexOf(role);

function covers(patterns: readonly string[], host: string): boolean {
  return patterns.some((pattern) =>
    pattern.startsWith("*.") ? host.endsWith(pattern.slice(1)) : host === pattern,
  );
}

function commonHosts(a: string[] | null, b: string[] | null): string[] | null {
  if (!a || !b) return a ?? b;
  return [...new Set([...a.filter((host) => covers(b, host)), ...b.filter((host) => covers(a, host))])];
}

export function stricterOf(a: Policy, b: Policy): Policy {
  return {
    approvals: Math.max(a.approvals, b.approvals),
    codeApprover: rankOf(a.codeApprover) > rankOf(b.codeApprover) ? a.codeApprover : b.codeApprover,
    fastLane: a.fastLane && b.fastLane,
    mcpHosts: commonHosts(a.mcpHosts, b.mcpHosts),
  };
}

export interface ReviewFacts {
  /** Neither this version nor the last approved one runs, grants or restricts anything. */
  readonly textOnly: boolean;
  /** It is text-only, and has nothing else that a reviewer must look at. */
  readonly fitsFastLane: boolean;
  readonly mcpHosts: readonly string[];
  /** One for each person who approved. */
  readonly approverRoles: readonly ApproverRole[];
}

/** What a version still lacks under a policy. */
export interface Shortfall {
  readonly approvals: number;
  readonly approver: ApproverRole | null;
  readonly forbiddenHosts: readonly string[];
  readonly met: boolean;
}

export function shortfallOf(
  policy: Policy,
  { textOnly, fitsFastLane, mcpHosts, approverRoles }: ReviewFacts,
): Shortfall {
  const approvals =
    policy.fastLane && fitsFastLane ? 0 : Math.max(0, policy.approvals - approverRoles.length);
  const hasApprover = approverRoles.some((role) => rankOf(role) >= rankOf(policy.codeApprover));
  const approver = textOnly || hasApprover || policy.codeApprover === "reviewer" ? null : policy.codeApprover;
  const forbiddenHosts = mcpHosts.filter((host) => policy.mcpHosts && !covers(policy.mcpHosts, host));
  return {
    approvals,
    approver,
    forbiddenHosts,
    met: approvals === 0 && !approver && forbiddenHosts.length === 0,
  };
}
