import { Avatar } from "@/app/_components/avatar";
import { Badge } from "@/app/_components/badge";
import { buttonClass } from "@/app/_components/button";
import { NewPasswordField, TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { capitalised } from "@/app/_components/format";
import { Row, Rows, Section } from "@/app/_components/structure";
import { load } from "@/app/_http/page";
import { withQuery } from "@/lib/api/url";
import { getProfile } from "@/lib/services/identity/accounts/users";
import { getOwnSignInMethods } from "@/lib/services/identity/providers/options";
import { changePasswordAction } from "../actions";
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

export default async function Account() {
  const [{ name, email, isAdmin }, methods] = await load("/settings/account", (ctx) =>
    Promise.all([getProfile(ctx), getOwnSignInMethods(ctx)]),
  );
  return (
    <SettingsPage tab="Account">
      <div className="max-w-lg space-y-8">
        <div className="card flex items-center gap-3 p-4">
          <Avatar name={name} />
          <p className="min-w-0 flex-1 font-medium">
            {name} <span className="block text-sm font-normal text-muted">{email}</span>
          </p>
          {isAdmin && <Badge tone="info">Admin</Badge>}
        </div>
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
