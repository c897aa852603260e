import { APPROVER_ROLES, type Policy } from "@/lib/core/publishing/review-policy";
import { Choice, SelectField, TextArea } from "../fields";
import { capitalised } from "../format";
import { APPROVERS } from "./shortfall";

const APPROVAL_COUNTS = [1, 2, 3, 4, 5];

/** The fields that `policyIn` reads. */
export function PolicyFields({ policy, fastLaneLabel }: { policy: Policy; fastLaneLabel: string }) {
  return (
    <div key={JSON.stringify(policy)} className="space-y-5">
      <SelectField
        name="approvals"
        label="Approvals needed"
        hint="From people other than the version's authors."
        defaultValue={policy.approvals}
      >
        {APPROVAL_COUNTS.map((count) => (
          <option key={count}>{count}</option>
        ))}
      </SelectField>
      <SelectField
        name="codeApprover"
        label="Who must approve versions that run code"
        hint="Unless a version is text-only, one of its approvals must come from them."
        defaultValue={policy.codeApprover}
      >
        {APPROVER_ROLES.map((standing) => (
          <option key={standing} value={standing}>
            {capitalised(APPROVERS[standing])}
          </option>
        ))}
      </SelectField>
      <Choice
        name="fastLane"
        label={fastLaneLabel}
        hint="Text-only means that neither the version nor the last approved one runs, grants or restricts anything. Its text can still tell an agent to run commands."
        defaultChecked={policy.fastLane}
      />
      <Choice
        name="limitHosts"
        label="Allow MCP servers only on the hosts below"
        hint="With none listed, no remote server is allowed."
        defaultChecked={policy.mcpHosts !== null}
      />
      <TextArea
        name="mcpHosts"
        label="MCP hosts"
        hint="One a line, such as mcp.example.com or *.example.com."
        defaultValue={policy.mcpHosts?.join("\n")}
        spellCheck={false}
      />
    </div>
  );
}
