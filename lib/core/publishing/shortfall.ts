import { forbiddenAmong } from "./licenses";
import {
  type ApproverRole,
  approvalsNeeded,
  covers,
  type Policy,
  rankOf,
  type Shortfall,
} from "./review-policy";

export interface ReviewFacts {
  /** Neither this version nor the last approved one runs, grants or restricts anything. */
  readonly textOnly: boolean;
  /** It is text-only, and has nothing else that a reviewer must look at. */
  readonly fitsFastLane: boolean;
  readonly mcpHosts: readonly string[];
  readonly licenses: readonly string[];
  /** One for each person who approved. */
  readonly approverRoles: readonly ApproverRole[];
}

export function shortfallOf(
  policy: Policy,
  { textOnly, fitsFastLane, mcpHosts, licenses, approverRoles }: ReviewFacts,
): Shortfall {
  const needed = policy.fastLane && fitsFastLane ? 0 : approvalsNeeded(policy, textOnly);
  const approvals = Math.max(0, needed - approverRoles.length);
  const hasApprover = approverRoles.some((role) => rankOf(role) >= rankOf(policy.codeApprover));
  const approver = textOnly || hasApprover || policy.codeApprover === "reviewer" ? null : policy.codeApprover;
  const forbiddenHosts = mcpHosts.filter((host) => policy.mcpHosts && !covers(policy.mcpHosts, host));
  const forbiddenLicenses = policy.licenses ? forbiddenAmong(licenses, policy.licenses) : [];
  return {
    approvals,
    approver,
    forbiddenHosts,
    forbiddenLicenses,
    met: approvals === 0 && !approver && forbiddenHosts.length === 0 && forbiddenLicenses.length === 0,
  };
}
