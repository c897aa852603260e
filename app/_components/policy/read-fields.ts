import type { Fields } from "@/app/_http/form-action";
import { AppError } from "@/lib/core/errors";
import { Policy } from "@/lib/core/publishing/review-policy";

function refusal(message: string): AppError {
  return new AppError("invalid", "invalid_input", message, { field: "mcpHosts" });
}

/** What `PolicyFields` sent, as a verb takes it. */
export function policyIn(fields: Fields) {
  const { approvals, textApprovals, codeApprover, fastLane, limitHosts, mcpHosts = "" } = fields;
  const licenses = (fields.licenses ?? "")
    .split(/[\n,]/)
    .map((each) => each.trim())
    .filter(Boolean);
  const hosts = mcpHosts.split(/[\s,]+/).filter(Boolean);
  if (hosts.length > 0 && !limitHosts)
    throw refusal("Tick the box above to allow only these hosts, or empty the list.");
  const wrong = hosts.find((host) => !Policy.shape.mcpHosts.safeParse([host]).success);
  if (wrong) throw refusal(`"${wrong}" is not a host name, such as mcp.example.com or *.example.com.`);
  return {
    approvals: Number(approvals),
    textApprovals: textApprovals ? Number(textApprovals) : null,
    codeApprover,
    fastLane: Boolean(fastLane),
    mcpHosts: limitHosts ? hosts : null,
    licenses: licenses.length > 0 ? licenses : null,
  };
}
