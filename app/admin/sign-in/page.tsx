import { Badge } from "@/app/_components/badge";
import { CredentialUse } from "@/app/_components/credential-use";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Notice } from "@/app/_components/notice";
import { RemoveButton } from "@/app/_components/remove-button";
import { SecretForm } from "@/app/_components/secret-form";
import { Snippet } from "@/app/_components/snippet";
import { Columns, EmptyNote, Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load } from "@/app/_http/page";
import { getSignInSettings } from "@/lib/services/identity/providers/options";
import { SIGN_IN_PAGE } from "@/lib/services/identity/providers/providers";
import { listScimTokens } from "@/lib/services/identity/scim/tokens";
import { listMappings } from "@/lib/services/identity/sso/mappings";
import { listTeams } from "@/lib/services/identity/teams/teams";
import { listIntegrations } from "@/lib/services/platform/outbound/health";
import { AdminPage } from "../admin-page";
import { createScimTokenAction, revokeScimTokenAction, switchPasswordsAction } from "./actions";
import { GROUP_SOURCE_NAMES } from "./group-sources";
import { Mappings } from "./mappings";

export const metadata = { title: "Sign-in" };

type Settings = Awaited<ReturnType<typeof getSignInSettings>>;
type ScimToken = Awaited<ReturnType<typeof listScimTokens>>["items"][number];

function whoGetsIn(domains: readonly string[]): string {
  if (domains.length === 0) return "Admits people who have an account, an invitation or a mapped group.";
  return domains.includes("*")
    ? "Admits everyone whom the provider knows."
    : `Admits everyone at ${domains.join(", ")}, and nobody else.`;
}

function Providers({ providers }: Settings) {
  return (
    <Section title="Providers" lead="Whoever runs the hub sets these up, in its settings.">
      {providers.length === 0 ? (
        <EmptyNote>
          None is set up. Start the hub with the <code>SKILLCRIB_OIDC_*</code> or{" "}
          <code>SKILLCRIB_GITHUB_*</code> settings.
        </EmptyNote>
      ) : (
        <Rows>
          {providers.map(({ id, issuer, allowedDomains, callbackUrl }) => (
            <Row key={id}>
              <p className="font-medium">
                {GROUP_SOURCE_NAMES[id]}{" "}
                <code className="ml-1 text-code font-normal text-muted">{issuer}</code>
              </p>
              <p className="pb-2 text-sm text-muted">{whoGetsIn(allowedDomains)}</p>
              <Snippet label="Redirect address" text={callbackUrl} />
            </Row>
          ))}
        </Rows>
      )}
    </Section>
  );
}

function Passwords({ allowPasswords: on }: Settings) {
  const warning = "Everyone else who signed in with a password is signed out. Turn passwords off?";
  return (
    <Section title="Passwords">
      <ActionForm
        action={switchPasswordsAction.bind(null, !on)}
        confirm={on ? warning : undefined}
        className="card space-y-3 p-5"
      >
        <Badge tone={on ? "info" : "good"}>{on ? "On" : "Off"}</Badge>
        <p className="text-sm">
          {on ? (
            "People may sign in with a password."
          ) : (
            <>
              If the provider fails, <code>skillcrib-hub admin</code> lets you back in, or in a checkout{" "}
              <code>npm run hub -- admin</code>. Someone whose address nobody has confirmed loses their tokens
              and pull keys at their first single sign-on, so confirm addresses under People first.
            </>
          )}
        </p>
        <Submit variant="secondary">{on ? "Turn passwords off" : "Turn passwords on"}</Submit>
      </ActionForm>
    </Section>
  );
}

function Provisioning({ url, tokens }: { url: string; tokens: readonly ScimToken[] }) {
  return (
    <Section
      title="Provisioning"
      lead="With SCIM, your provider adds people, keeps their groups, and ends their access when they leave."
    >
      <Snippet label="SCIM address" text={url} />
      {tokens.length > 0 && (
        <Rows>
          {tokens.map((token) => (
            <Row
              key={token.id}
              end={
                <RemoveButton
                  action={revokeScimTokenAction.bind(null, token.id)}
                  verb="Revoke"
                  what={token.name}
                  effect="The provider will no longer be able to add people or end their access with this token."
                />
              }
            >
              <p className="font-medium">{token.name}</p>
              <CredentialUse {...token} expiresAt={null} />
            </Row>
          ))}
        </Rows>
      )}
      <SecretForm action={createScimTokenAction} label="SCIM token" className="card space-y-4 p-5">
        <TextField name="name" label="Token name" placeholder="Identity provider" />
        <Submit variant="secondary">Make SCIM token</Submit>
      </SecretForm>
    </Section>
  );
}

export default async function SignInSettings() {
  const [settings, mappings, tokens, teams, integrations] = await load(SIGN_IN_PAGE, (ctx) =>
    Promise.all([
      getSignInSettings(ctx),
      listMappings(ctx),
      listScimTokens(ctx),
      listTeams(ctx),
      listIntegrations(ctx),
    ]),
  );
  const failing = integrations.items.filter(({ ok, path }) => !ok && path === SIGN_IN_PAGE);
  const aside = (
    <>
      <Passwords {...settings} />
      <Provisioning url={settings.scimUrl} tokens={tokens.items} />
    </>
  );
  return (
    <AdminPage tab="Sign-in">
      {failing.map(({ name, cause, lastFailedAt }) => (
        <Notice
          key={name}
          tone="danger"
          title={
            <>
              {name} failed {lastFailedAt && <Time at={lastFailedAt} />}
            </>
          }
        >
          <p className="wrap-anywhere">{cause}</p>
        </Notice>
      ))}
      <Columns aside={aside}>
        <Providers {...settings} />
        <Mappings
          {...mappings}
          teams={teams.items.map(({ slug }) => slug)}
          usualSource={settings.providers[0]?.id}
        />
      </Columns>
    </AdminPage>
  );
}
