import { Globe, Lock } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { ActionForm, Submit } from "@/app/_components/form";
import { HARNESSES_LEAD, HarnessChoices } from "@/app/_components/harness-choices";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Columns, Section } from "@/app/_components/structure";
import { load } from "@/app/_http/page";
import { listTeamsWithoutOwner } from "@/lib/services/identity/people/list";
import { listIntegrations } from "@/lib/services/platform/outbound/health";
import { getHubSettings } from "@/lib/services/platform/settings";
import { allowPublicAction, chooseHarnessesAction } from "./actions";
import { AdminPage } from "./admin-page";
import { Integrations } from "./integrations";

export const metadata = { title: "Hub admin" };

function PublicAccess({ allowed }: { allowed: boolean }) {
  const warning =
    "Every public package and collection will be narrowed to this hub. Allowing it again does not undo that.";
  return (
    <Section title="Public access" lead="Whether teams may share beyond this hub.">
      <ActionForm
        action={allowPublicAction.bind(null, !allowed)}
        confirm={allowed ? warning : undefined}
        className="card space-y-3 p-5"
      >
        <Badge tone={allowed ? "warn" : "good"} icon={allowed ? Globe : Lock}>
          {allowed ? "Allowed" : "Off"}
        </Badge>
        <p className="text-sm">
          {allowed
            ? "A reviewer can make a package readable by anyone who reaches this hub, without signing in."
            : "Nothing on this hub can be read without an account or a pull key."}
        </p>
        <Submit variant="secondary">{allowed ? "Forbid public access" : "Allow public access"}</Submit>
      </ActionForm>
    </Section>
  );
}

function Harnesses({ chosen }: { chosen: readonly string[] }) {
  return (
    <Section id="harnesses" title="Harnesses we use" lead={HARNESSES_LEAD}>
      <ActionForm action={chooseHarnessesAction} done="Harnesses saved." className="card space-y-3 p-5">
        <HarnessChoices chosen={chosen} />
        <p className="text-xs text-muted">
          {chosen.length === 0 && "With none ticked, those in view here come first. "}A team can choose its
          own.
        </p>
        <Submit variant="secondary">Save harnesses</Submit>
      </ActionForm>
    </Section>
  );
}

function WithoutOwner({ teams }: { teams: readonly string[] }) {
  if (teams.length === 0) return null;
  return (
    <Notice tone="warn" title="Teams without an owner who can sign in">
      Only admins can manage these until they have one:
      {teams.map((team) => (
        <Link key={team} className="link ml-2 font-mono" href={`/teams/${team}#members`}>
          {team}
        </Link>
      ))}
    </Notice>
  );
}

export default async function Admin() {
  const [integrations, withoutOwner, { allowPublic, harnesses }] = await load("/admin", (ctx) =>
    Promise.all([listIntegrations(ctx), listTeamsWithoutOwner(ctx), getHubSettings(ctx)]),
  );
  return (
    <AdminPage tab="Overview">
      <WithoutOwner teams={withoutOwner} />
      <Columns
        aside={
          <>
            <Harnesses chosen={harnesses} />
            <PublicAccess allowed={allowPublic} />
          </>
        }
      >
        <Integrations items={integrations.items} />
      </Columns>
    </AdminPage>
  );
}
