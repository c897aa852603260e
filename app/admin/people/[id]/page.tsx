import { ScrollText } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { ButtonLink } from "@/app/_components/button";
import { capitalised, counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Columns, Page, Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps } from "@/app/_http/page";
import { GROUP_SOURCE_NAMES } from "@/app/admin/sign-in/group-sources";
import { withQuery } from "@/lib/api/url";
import { getPerson, listTeamsWithoutOwner } from "@/lib/services/identity/people/list";
import { getSignInOptions } from "@/lib/services/identity/providers/options";
import { PersonBadges } from "../badges";
import { Controls, type Person } from "./controls";

export const metadata = { title: "Person" };

function Teams({ teams }: Person) {
  return (
    <Section title="Teams" count={teams.length}>
      <Rows empty="In no team.">
        {teams.map(({ team, role, groupRole }) => (
          <Row key={team} end={<Badge>{role === groupRole ? `${role}, from a group` : role}</Badge>}>
            <Link className="link font-mono" href={`/teams/${team}#members`}>
              {team}
            </Link>
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

function Access({ hasPassword, providers, groups, credentials: { signIns, tokens, keys } }: Person) {
  const ways = [
    ...(hasPassword ? ["Password"] : []),
    ...providers.map(({ provider }) => GROUP_SOURCE_NAMES[provider]),
  ];
  const facts = {
    "Signs in with": ways.join(", ") || "Nothing yet",
    Holds: [counted(signIns, "sign-in"), counted(tokens, "API token"), counted(keys, "pull key")].join(", "),
    Groups:
      groups.map(({ source, group }) => `${group} (${GROUP_SOURCE_NAMES[source]})`).join(", ") ||
      "None reported",
  };
  return (
    <Section title="Access">
      <dl className="card divide-y text-sm">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name} className="grid grid-cols-[7rem_minmax(0,1fr)] gap-4 px-4 py-3">
            <dt className="text-muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function ServiceTokens({ serviceTokensMade }: Person) {
  if (serviceTokensMade.length === 0) return null;
  return (
    <Section
      title="Service tokens that they made"
      lead="These keep working when this person leaves. They saw each secret once, so replace them then."
    >
      <Rows>
        {serviceTokensMade.map(({ id, name, account, team }) => (
          <Row
            key={id}
            end={
              <Link className="link" href={`/teams/${team}/service-accounts`}>
                {account}
              </Link>
            }
          >
            {name}
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

export default async function PersonPage({ params }: PageProps<{ id: string }>) {
  const { id } = await params;
  const [person, { passwords }, ownerless] = await load(`/admin/people/${id}`, (ctx) =>
    Promise.all([getPerson(ctx, id), getSignInOptions(ctx), listTeamsWithoutOwner(ctx)]),
  );
  return (
    <Page
      eyebrow={<Link href="/admin/people">People</Link>}
      title={person.name}
      lead={
        <p className="flex flex-wrap items-center gap-2">
          {person.email} <PersonBadges {...person} />
        </p>
      }
      actions={
        <ButtonLink href={withQuery("/audit", { actor: id })}>
          <ScrollText /> What they did
        </ButtonLink>
      }
    >
      {person.disabledAt && (
        <Notice tone="warn" title={capitalised(person.state)}>
          {person.disabledBy === "scim" ? "The identity provider" : "An admin"} ended this person's access{" "}
          <Time at={person.disabledAt} />.
        </Notice>
      )}
      {person.disabledAt &&
        ownerless.map((team) => (
          <Notice
            key={team}
            tone="warn"
            title={`${team} has no owner`}
            action={
              <ButtonLink small href={`/teams/${team}#members`}>
                Choose a successor
              </ButtonLink>
            }
          />
        ))}
      {!person.disabledAt && passwords && !person.hasPassword && person.providers.length === 0 && (
        <Notice tone="warn" title="They have no password">
          Unless they use single sign-on, make a reset link and send it to them.
        </Notice>
      )}
      <Columns aside={<Controls person={person} passwords={passwords} />}>
        <Teams {...person} />
        <Access {...person} />
        <ServiceTokens {...person} />
      </Columns>
    </Page>
  );
}
