import { Workflow } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { SelectField, TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Options } from "@/app/_components/options";
import { RemoveButton } from "@/app/_components/remove-button";
import { Snippet } from "@/app/_components/snippet";
import { Columns, Disclosure, EmptyState, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps } from "@/app/_http/page";
import { roleIn } from "@/lib/core/access/permissions";
import { CI_PROVIDERS } from "@/lib/core/publishing/provenance";
import {
  labelOfPublisher,
  listTrustedPublishers,
  type TrustedPublisher,
} from "@/lib/services/identity/ci/publishers";
import { findTeam } from "@/lib/services/identity/find-team";
import { TeamPage } from "../team-tabs";
import { addPublisherAction, removePublisherAction } from "./actions";
import { workflowFor } from "./workflow";

export const metadata = { title: "Publishing from CI" };

const PROVIDERS = { github: "GitHub Actions", gitlab: "GitLab" };

interface PublisherProps {
  readonly publisher: TrustedPublisher;
  readonly team: string;
  readonly hubUrl: string;
  readonly mayRemove: boolean;
}

function Publisher({ publisher, team, hubUrl, mayRemove }: PublisherProps) {
  const { id, provider, repository, workflow, branch, environment, account, madeBy, lastUsedAt } = publisher;
  return (
    <li className="card space-y-3 p-4">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0 space-y-1 text-sm">
          <p className="font-medium">
            <span className="font-mono">{repository}</span> <Badge>{PROVIDERS[provider]}</Badge>
          </p>
          <p>
            <code className="text-xs">{workflow}</code>, on {branch ?? "any branch or tag"}
            {environment && `, in the environment ${environment}`}
          </p>
          <p className="text-muted">
            Publishes as {account}, with tokens from {publisher.issuer}. Added by {madeBy.name}.{" "}
            {lastUsedAt ? (
              <>
                Last used <Time at={lastUsedAt} />.
              </>
            ) : (
              "Never used."
            )}
          </p>
        </div>
        {mayRemove && (
          <RemoveButton
            action={removePublisherAction.bind(null, team, id)}
            verb="Remove"
            what={labelOfPublisher(publisher)}
            effect="It can no longer publish. What it published stays."
          />
        )}
      </div>
      <Disclosure summary="The workflow to commit" open={!lastUsedAt}>
        <Snippet label="Workflow" caption={workflow} text={workflowFor(publisher, team, hubUrl)} />
      </Disclosure>
    </li>
  );
}

function NewPublisher({ team }: { team: string }) {
  return (
    <Section
      title="Trust a workflow"
      lead="You become an author of what it publishes, and cannot approve that. First, the hub's operator has to list the host that issues its tokens in SKILLCRIB_ALLOWED_HOSTS."
    >
      <ActionForm action={addPublisherAction.bind(null, team)} className="card space-y-4 p-5">
        <SelectField name="provider" label="CI system" defaultValue="github">
          <Options values={CI_PROVIDERS} label={(provider) => PROVIDERS[provider]} />
        </SelectField>
        <TextField name="repository" label="Repository" placeholder="acme/skills" required />
        <TextField
          name="workflow"
          label="Workflow file"
          hint="Such as publish.yml or .gitlab-ci.yml."
          required
        />
        <TextField
          name="branch"
          label="Branch (optional)"
          hint="With no branch or environment, anyone who can push a branch can publish."
        />
        <TextField name="environment" label="Environment (optional)" />
        <TextField
          name="issuer"
          label="Issuer (optional)"
          hint="Only for a GitLab or GitHub server of your own."
          placeholder="https://gitlab.example.com"
        />
        <Submit>Trust this workflow</Submit>
      </ActionForm>
    </Section>
  );
}

export default async function TrustedPublishers({ params }: PageProps<{ team: string }>) {
  const { team } = await params;
  const { items, role, hubUrl } = await load(`/teams/${team}/ci`, async (ctx) => ({
    ...(await listTrustedPublishers(ctx, team)),
    role: roleIn(ctx.actor, (await findTeam(ctx.hub.db, ctx.actor, team, "team.read")).id),
    hubUrl: ctx.url,
  }));
  const isOwner = role === "owner";
  return (
    <TeamPage team={team} viewerRole={role} tab="CI">
      <Columns aside={isOwner && <NewPublisher team={team} />}>
        <Section
          title="Trusted publishers"
          lead="These workflows publish without a stored secret. Each version records the repository, commit and workflow that it came from."
        >
          {items.length === 0 ? (
            <EmptyState icon={Workflow} title="No workflow is trusted yet">
              An owner of the team can trust a GitHub Actions or GitLab workflow.
            </EmptyState>
          ) : (
            <ul className="space-y-3">
              {items.map((publisher) => (
                <Publisher
                  key={publisher.id}
                  publisher={publisher}
                  team={team}
                  hubUrl={hubUrl}
                  mayRemove={isOwner}
                />
              ))}
            </ul>
          )}
        </Section>
      </Columns>
    </TeamPage>
  );
}
