import { APPROVER_ROLES, type Policy } from "@/lib/core/publishing/review-policy";
import { Choice, SelectField, TextArea } from "../fields";
import { capitalised } from "../format";
import { Options } from "../options";
import { APPROVERS } from "./shortfall";

const APPROVAL_COUNTS = [1, 2, 3, 4, 5];

/** The fields that `policyIn` reads. */
export function PolicyFields({ policy, fastLaneLabel }: { policy: Policy; fastLaneLabel: string }) {
  return (
    <div key={JSON.stringify(policy)} className="space-y-5">
      <SelectField
        name="approvals"
        label="Approvals needed"
        hint="For versions that run code, grant access or restrict. Authors cannot approve, except an admin who gives a reason. That override counts as one approval."
        defaultValue={policy.approvals}
      >
        <Options values={APPROVAL_COUNTS} />
      </SelectField>
      <SelectField
        name="textApprovals"
        label="Approvals for text-only versions"
        defaultValue={policy.textApprovals ?? ""}
      >
        <option value="">The same number</option>
        <Options values={APPROVAL_COUNTS} />
      </SelectField>
      <SelectField
        name="codeApprover"
        label="Who must approve versions that run code"
        hint="Unless a version is text-only, one of its approvals must come from them."
        defaultValue={policy.codeApprover}
      >
        <Options values={APPROVER_ROLES} label={(standing) => capitalised(APPROVERS[standing])} />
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
      <TextArea
        name="licenses"
        label="Allowed licences"
        hint="SPDX ids, one a line, such as MIT or Apache-2.0. Add none for packages that state no licence, and other for terms that have no id. Leave it empty to allow any."
        defaultValue={policy.licenses?.join("\n")}
        spellCheck={false}
      />
    </div>
  );
}
