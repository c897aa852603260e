import { Bot, PackageOpen, Scale, ScrollText, Upload } from "lucide-react";
import { redirect } from "next/navigation";
import { ButtonLink } from "@/app/_components/button";
import { Notice } from "@/app/_components/notice";
import { PackageList } from "@/app/_components/package/package-list";
import { Columns, EmptyState, Page, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { KeyList } from "@/app/connect/key-list";
import { readConnecting } from "@/app/connect/read";
import { withQuery } from "@/lib/api/url";
import { atLeast, can } from "@/lib/core/access/permissions";
import { listCollections } from "@/lib/services/distribution/collections/list";
import { listKeys } from "@/lib/services/distribution/keys/list";
import { ALL } from "@/lib/services/identity/teams/collection-names";
import { listInvitations } from "@/lib/services/identity/teams/invitations";
import { listMembers } from "@/lib/services/identity/teams/members";
import { getTeam } from "@/lib/services/identity/teams/teams";
import { searchPackages } from "@/lib/services/operations/search/search";
import type { Context } from "@/lib/services/platform/context";
import { listOffers } from "@/lib/services/review/move-package";
import { Collections, Connect } from "./connect";
import { Harnesses } from "./harnesses";
import { Offers } from "./offers";
import { AddMember, Invitations, Members } from "./people";
import { TeamTabs } from "./team-tabs";

const PACKAGES_SHOWN = 10;

export async function generateMetadata({ params }: PageProps<{ team: string }>) {
  return { title: (await params).team };
}

async function readTeam(ctx: Context, team: string) {
  const { slug, description, role, harnesses, usedHarnesses } = await getTeam(ctx, team);
  if (slug !== team) redirect(`/teams/${slug}`);
  const manages = atLeast(role, "owner");
  const [packages, members, keys, invitations] = await Promise.all([
    searchPackages(ctx, { team, limit: PACKAGES_SHOWN }),
    listMembers(ctx, team),
    listKeys(ctx, { team, name: ALL }),
    manages ? listInvitations(ctx, team) : undefined,
  ]);
  const { items: collections } = await listCollections(ctx, { team });
  const all = collections.find(({ automatic }) => automatic);
  return {
    description,
    role,
    manages,
    harnesses: { used: usedHarnesses, followsHub: harnesses === null },
    packages,
    members,
    keys,
    invitations,
    collections,
    connecting: all && (await readConnecting(ctx, all)),
    viewerId: ctx.actor?.id,
    isAdmin: can(ctx.actor, "hub.manage"),
    offers: (await listOffers(ctx)).items.filter(({ to }) => to === team),
  };
}

export default async function Team(props: PageProps<{ team: string }>) {
  const { team } = await props.params;
  const query = await queryOf(props);
  const page = await load(`/teams/${team}`, (ctx) => readTeam(ctx, team));
  const { description, manages, packages, members, keys, invitations } = page;
  const alone = members.items.length === 1 && invitations?.items.length === 0;
  const lacksOwner = !members.items.some(({ role, suspended }) => role === "owner" && !suspended);

  const actions = (
    <>
      <ButtonLink href={`/teams/${team}/policy`}>
        <Scale /> Review policy
      </ButtonLink>
      {manages && (
        <ButtonLink href={`/teams/${team}/service-accounts`}>
          <Bot /> Service accounts
        </ButtonLink>
      )}
      {manages && (
        <ButtonLink href={withQuery("/audit", { team })}>
          <ScrollText /> Audit log
        </ButtonLink>
      )}
      {atLeast(page.role, "publisher") && (
        <ButtonLink variant="primary" href={withQuery("/publish", { team })}>
          <Upload /> Publish a package
        </ButtonLink>
      )}
    </>
  );
  const aside = (
    <>
      <Members query={query} team={team} members={members.items} viewerId={page.viewerId} manages={manages} />
      {page.isAdmin && <AddMember team={team} lacksOwner={lacksOwner} />}
      {invitations && <Invitations team={team} invitations={invitations.items} />}
      <Harnesses team={team} manages={manages} {...page.harnesses} />
    </>
  );
  return (
    <Page
      eyebrow="Team"
      title={<span className="font-mono">{team}</span>}
      lead={description}
      actions={actions}
    >
      <TeamTabs team={team} viewerRole={page.role} tab="Overview" />
      {alone && packages.items.length === 0 && (
        <Notice
          title="Next, invite a colleague"
          action={
            <ButtonLink small href="#invite">
              Invite
            </ButtonLink>
          }
        >
          Each version is approved by someone other than its author, so a team works best with two.
        </Notice>
      )}
      {lacksOwner && (
        <Notice tone="warn" title="This team has no owner">
          An admin can make a member its owner, or add someone.
        </Notice>
      )}
      <Offers offers={page.offers} />
      <Columns aside={aside}>
        {page.connecting && <Connect {...page.connecting} />}
        <Collections query={query} team={team} collections={page.collections} />
        <Section
          title="Packages"
          actions={
            packages.nextCursor && (
              <ButtonLink small href={withQuery("/", { team })}>
                See all
              </ButtonLink>
            )
          }
        >
          {packages.items.length > 0 ? (
            <PackageList packages={packages.items} />
          ) : (
            <EmptyState icon={PackageOpen} title="No packages yet">
              A skill folder, a plugin or a whole marketplace can be the first.
            </EmptyState>
          )}
        </Section>
        {keys.items.length > 0 && (
          <Section
            id="keys"
            title="Pull keys"
            count={keys.items.length}
            lead="A pull key downloads only approved packages. It stops working when its owner loses access."
          >
            <KeyList query={query} keys={keys.items} viewerId={page.viewerId} />
          </Section>
        )}
      </Columns>
    </Page>
  );
}
