import { forbiddenLicensesInWords } from "@/lib/api/review-words";
import type { ApproverRole, Shortfall } from "@/lib/core/publishing/review-policy";
import { counted } from "../format";

export const APPROVERS: Record<ApproverRole, string> = {
  reviewer: "any reviewer",
  owner: "a team owner or an admin",
  admin: "an admin",
};

/** What a version still lacks under a policy, a sentence each. */
export function missingForApproval({
  approvals,
  approver,
  forbiddenHosts,
  forbiddenLicenses,
}: Shortfall): string[] {
  const lacks = [];
  if (approvals > 0) lacks.push(`It needs ${counted(approvals, "more approval")}.`);
  if (approver) lacks.push(`It is not text-only, so ${APPROVERS[approver]} must approve it.`);
  if (forbiddenHosts.length > 0) {
    lacks.push(
      `It cannot be approved while the policy allows no MCP server on ${forbiddenHosts.join(", ")}.`,
    );
  }
  if (forbiddenLicenses.length > 0) {
    lacks.push(
      `It cannot be approved while the policy does not allow ${forbiddenLicensesInWords(forbiddenLicenses)}.`,
    );
  }
  return lacks;
}
