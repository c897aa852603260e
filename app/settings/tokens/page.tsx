import { KeyRound } from "lucide-react";
import { Columns, EmptyState, Rows, Section } from "@/app/_components/structure";
import { load } from "@/app/_http/page";
import { getProfile } from "@/lib/services/identity/accounts/users";
import { listTokens } from "@/lib/services/identity/credentials/tokens";
import { SettingsPage } from "../settings-page";
import { TokenForm } from "./token-form";
import { TokenRow } from "./token-row";

export const metadata = { title: "API tokens" };

export default async function Tokens() {
  const [{ items }, profile] = await load("/settings/tokens", (ctx) =>
    Promise.all([listTokens(ctx), getProfile(ctx)]),
  );
  return (
    <SettingsPage tab="API tokens">
      <Columns
        aside={
          <Section title="New token" lead="A token can never do more than your roles allow.">
            <TokenForm teams={profile.teams.map((team) => team.slug)} isAdmin={profile.isAdmin} />
          </Section>
        }
      >
        <Section
          title="Your tokens"
          lead="For the command line, CI and the API. A harness needs only a pull key, from Connect."
        >
          {items.length === 0 ? (
            <EmptyState icon={KeyRound} title="No tokens yet">
              Make one, and give it to the client as <code>SKILLCRIB_TOKEN</code>.
            </EmptyState>
          ) : (
            <Rows>
              {items.map((token) => (
                <TokenRow key={token.id} token={token} />
              ))}
            </Rows>
          )}
        </Section>
      </Columns>
    </SettingsPage>
  );
}
