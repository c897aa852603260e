import { Bot } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { CredentialUse } from "@/app/_components/credential-use";
import { SelectField, TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { capitalised } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { Options } from "@/app/_components/options";
import { RemoveButton } from "@/app/_components/remove-button";
import { ROLE_DUTIES } from "@/app/_components/roles";
import { SecretForm } from "@/app/_components/secret-form";
import { Columns, EmptyState, Page, Row, Rows, Section } from "@/app/_components/structure";
import { load, type PageProps } from "@/app/_http/page";
import { SERVICE_ROLES } from "@/lib/core/access/identity";
import { listServiceAccounts } from "@/lib/services/identity/teams/service-accounts";
import { createAccountAction, createTokenAction, removeAccountAction, revokeTokenAction } from "./actions";

export const metadata = { title: "Service accounts" };

type ServiceAccount = Awaited<ReturnType<typeof listServiceAccounts>>["items"][number];

function Account({ team, id, name, role, tokens }: ServiceAccount & { team: string }) {
  const ref = { team, id };
  return (
    <Section
      title={
        <>
          {name} <Badge>{role}</Badge>
        </>
      }
      actions={
        <RemoveButton
          action={removeAccountAction.bind(null, ref)}
          verb="Remove"
          what={name}
          effect="Its tokens and pull keys end at once."
        />
      }
    >
      <Rows>
        {tokens.map((token) => (
          <Row
            key={token.id}
            end={
              <RemoveButton
                action={revokeTokenAction.bind(null, ref, token.id)}
                verb="Revoke"
                what={token.name}
                effect="Whatever uses it stops working at once."
              />
            }
          >
            <p className="font-medium">
              {token.name} <span className="text-sm font-normal text-muted">made by {token.madeBy}</span>
            </p>
            <CredentialUse {...token} />
          </Row>
        ))}
        <Row>
          <SecretForm action={createTokenAction.bind(null, ref)} label="New token" className="space-y-4 py-1">
            <div className="grid items-end gap-3 sm:grid-cols-[minmax(0,1fr)_8rem_auto]">
              <TextField name="name" label="Token name" required />
              <TextField
                name="expiresInDays"
                label="Days it lasts"
                type="number"
                min={1}
                max={366}
                defaultValue={90}
                required
              />
              <Submit variant="secondary">Make token</Submit>
            </div>
          </SecretForm>
        </Row>
      </Rows>
    </Section>
  );
}

export default async function ServiceAccounts({ params }: PageProps<{ team: string }>) {
  const { team } = await params;
  const { items } = await load(`/teams/${team}/service-accounts`, (ctx) => listServiceAccounts(ctx, team));
  const aside = (
    <Section title="New service account">
      <ActionForm action={createAccountAction.bind(null, team)} className="card space-y-4 p-5">
        <TextField
          name="name"
          label="Account name"
          placeholder="ci"
          hint="Lower-case letters, digits and hyphens."
          required
        />
        <SelectField name="role" label="Role" defaultValue="publisher">
          <Options values={SERVICE_ROLES} label={(role) => `${capitalised(role)}: ${ROLE_DUTIES[role]}`} />
        </SelectField>
        <Submit>Create service account</Submit>
      </ActionForm>
    </Section>
  );
  return (
    <Page
      eyebrow={<Link href={`/teams/${team}`}>{team}</Link>}
      title="Service accounts"
      lead="For CI. Their tokens keep working when people leave the team. Whoever makes a token is an author of what it submits, and cannot approve that."
    >
      <Columns aside={aside}>
        {items.length === 0 && (
          <EmptyState icon={Bot} title="No service accounts yet">
            Create one, and give its token to your pipeline as <code>SKILLCRIB_TOKEN</code>.
          </EmptyState>
        )}
        {items.map((account) => (
          <Account key={account.id} team={team} {...account} />
        ))}
      </Columns>
    </Page>
  );
}
