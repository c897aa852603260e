import { Badge } from "@/app/_components/badge";
import { ButtonLink } from "@/app/_components/button";
import { EffectSubmit } from "@/app/_components/effect/submit";
import { ActionForm } from "@/app/_components/form";
import { capitalised } from "@/app/_components/format";
import { PolicyFields } from "@/app/_components/policy/fields";
import { APPROVERS } from "@/app/_components/policy/shortfall";
import { Page, Section } from "@/app/_components/structure";
import { load, type PageProps } from "@/app/_http/page";
import { atLeast } from "@/lib/core/access/permissions";
import { approvalsNeeded, type Policy } from "@/lib/core/publishing/review-policy";
import { getTeam } from "@/lib/services/identity/teams/teams";
import { getTeamPolicy } from "@/lib/services/review/policies";
import { savePolicyAction } from "./actions";

export const metadata = { title: "Review policy" };

const RULES: readonly { label: string; inWords(policy: Policy): string }[] = [
  { label: "Approvals of what runs", inWords: ({ approvals }) => String(approvals) },
  { label: "Approvals of text", inWords: (policy) => String(approvalsNeeded(policy, true)) },
  {
    label: "Versions that run code are approved by",
    inWords: ({ codeApprover }) => capitalised(APPROVERS[codeApprover]),
  },
  { label: "Text-only versions", inWords: ({ fastLane }) => (fastLane ? "Need no review" : "Are reviewed") },
  {
    label: "Remote MCP servers",
    inWords: ({ mcpHosts }) => (mcpHosts ? mcpHosts.join(", ") || "None" : "On any host"),
  },
  {
    label: "Licences",
    inWords: ({ licenses }) => (licenses ? licenses.join(", ") || "No licence is allowed" : "Any"),
  },
];

export default async function TeamPolicy({ params }: PageProps<{ team: string }>) {
  const { team } = await params;
  const [{ own, effective }, { role }] = await load(`/teams/${team}/policy`, (ctx) =>
    Promise.all([getTeamPolicy(ctx, team), getTeam(ctx, team)]),
  );
  return (
    <Page
      eyebrow={`Team ${team}`}
      title="Review policy"
      lead="What a version needs before this team's collections deliver it. A change does not recall the team's own approved versions, and releases none: one that now has enough approvals returns to its approvers' inboxes."
      actions={<ButtonLink href={`/teams/${team}`}>Team page</ButtonLink>}
    >
      <div className="grid grid-cols-1 items-start gap-10 lg:grid-cols-2">
        <Section
          title="In force"
          lead="For each rule, the stricter of the team's choice and the hub's minimum applies."
        >
          <dl className="card divide-y text-sm">
            {RULES.map(({ label, inWords }) => (
              <div key={label} className="flex flex-wrap justify-between gap-x-4 gap-y-1 px-4 py-3">
                <dt className="text-muted">{label}</dt>
                <dd className="font-medium">
                  {inWords(effective)}{" "}
                  {inWords(effective) !== inWords(own) && <Badge tone="info">Set by the hub</Badge>}
                </dd>
              </div>
            ))}
          </dl>
        </Section>
        {atLeast(role, "owner") && (
          <Section title="The team's choice" lead="Owners can change it, and each change is audited.">
            <ActionForm
              action={savePolicyAction.bind(null, team, own)}
              done="Policy saved."
              className="card space-y-5 p-5"
            >
              <PolicyFields
                policy={own}
                fastLaneLabel="Fast lane: let text-only versions through unreviewed"
              />
              <EffectSubmit>Save policy</EffectSubmit>
            </ActionForm>
          </Section>
        )}
      </div>
    </Page>
  );
}
