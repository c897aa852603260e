import { Badge } from "@/app/_components/badge";
import { ButtonLink, buttonClass } from "@/app/_components/button";
import { NewPasswordField, TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { capitalised } from "@/app/_components/format";
import { Notice } from "@/app/_components/notice";
import { Row, Rows, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { sameSitePath } from "@/app/_http/paths";
import { withQuery } from "@/lib/api/url";
import { getProfile } from "@/lib/services/identity/accounts/users";
import { getOwnSignInMethods } from "@/lib/services/identity/providers/options";
import { CLAIMED, explainRefusal } from "@/lib/services/identity/sso/refusals";
import { changePasswordAction, changeProfileAction } from "../actions";
import { SettingsPage } from "../settings-page";

export const metadata = { title: "Account" };

function Providers({ providers }: Awaited<ReturnType<typeof getOwnSignInMethods>>) {
  if (providers.length === 0) return null;
  return (
    <Section
      title="Single sign-on"
      lead="The provider must know you by the address above. Connecting from here keeps your password, tokens and keys."
    >
      <Rows>
        {providers.map(({ id, name, startUrl, connected }) => {
          const connect = (
            <a
              className={buttonClass({ small: true })}
              href={withQuery(startUrl, { next: "/settings/account" })}
            >
              Connect
            </a>
          );
          return (
            <Row key={id} end={connected ? <Badge tone="good">Connected</Badge> : connect}>
              {capitalised(name)}
            </Row>
          );
        })}
      </Rows>
    </Section>
  );
}

export default async function Account(props: PageProps) {
  const { error, claimed, next } = await queryOf(props);
  const [{ name, email, isAdmin }, methods] = await load("/settings/account", (ctx) =>
    Promise.all([getProfile(ctx), getOwnSignInMethods(ctx)]),
  );
  return (
    <SettingsPage tab="Account">
      <div className="max-w-lg space-y-8">
        {error && (
          <Notice tone="danger" role="alert">
            {explainRefusal(error)}
          </Notice>
        )}
        {claimed && !methods.password && (
          <Notice
            tone="warn"
            role="alert"
            title="Your password, tokens and pull keys have ended"
            action={
              <ButtonLink small href={sameSitePath(next)}>
                Continue
              </ButtonLink>
            }
          >
            {CLAIMED}
          </Notice>
        )}
        <Section title="Name and address" actions={isAdmin && <Badge tone="info">Admin</Badge>}>
          <ActionForm
            action={changeProfileAction.bind(null, { name, email })}
            done="Saved."
            className="card space-y-4 p-5"
          >
            <TextField name="name" label="Name" defaultValue={name} autoComplete="name" required />
            <TextField
              name="email"
              label="Email"
              type="email"
              defaultValue={email ?? ""}
              autoComplete="email"
              required
            />
            {methods.password && (
              <TextField
                name="currentPassword"
                label="Password, if you change the address"
                type="password"
                autoComplete="current-password"
              />
            )}
            <Submit variant="secondary">Save name and address</Submit>
          </ActionForm>
        </Section>
        <Providers {...methods} />
        {methods.password && (
          <Section title="Password" lead="Changing it signs out your other browsers.">
            <ActionForm
              action={changePasswordAction}
              done="Your password is changed."
              className="card space-y-4 p-5"
            >
              <input hidden readOnly autoComplete="username" value={email ?? ""} />
              <TextField
                name="currentPassword"
                label="Current password"
                type="password"
                autoComplete="current-password"
                required
              />
              <NewPasswordField name="newPassword" label="New password" />
              <Submit>Change password</Submit>
            </ActionForm>
          </Section>
        )}
      </div>
    </SettingsPage>
  );
}
