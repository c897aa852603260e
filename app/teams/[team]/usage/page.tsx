import { ChartColumn } from "lucide-react";
import { ButtonLink } from "@/app/_components/button";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { titleOf } from "@/app/_components/package/targets";
import { Pager } from "@/app/_components/pager";
import { Disclosure, EmptyState, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { type Query, withQuery } from "@/lib/api/url";
import { atLeast } from "@/lib/core/access/permissions";
import { isSlug } from "@/lib/core/text/slug";
import { getTeam } from "@/lib/services/identity/teams/teams";
import { listIdlePackages } from "@/lib/services/operations/usage/idle";
import { listOutdated } from "@/lib/services/operations/usage/outdated";
import { type Grouping, getUsage, type Period } from "@/lib/services/operations/usage/series";
import { listSkillUses } from "@/lib/services/operations/usage/uses";
import type { Context } from "@/lib/services/platform/context";
import { TeamPage } from "../team-tabs";
import { Chart } from "./chart";
import { IdleList, OutdatedList } from "./lists";
import { OverTime, Totals } from "./tables";
import { SkillUses } from "./uses";

export const metadata = { title: "Usage" };

const GROUPINGS: Record<Grouping, string> = {
  package: "Package",
  version: "Version",
  harness: "Harness",
  collection: "Collection",
};
const PERIODS: Record<Period, string> = {
  "7d": "7 days",
  "30d": "30 days",
  "90d": "90 days",
  "12m": "12 months",
};

interface OptionButtonsProps {
  readonly label: string;
  readonly options: Readonly<Record<string, string>>;
  readonly current: string;
  readonly hrefOf: (value: string) => string;
}

function OptionButtons({ label, options, current, hrefOf }: OptionButtonsProps) {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1.5">
      {Object.entries(options).map(([value, text]) => (
        <Link
          key={value}
          className="pill"
          href={hrefOf(value)}
          aria-current={value === current || undefined}
          scroll={false}
        >
          {text}
        </Link>
      ))}
    </nav>
  );
}

async function readUsage(ctx: Context, team: string, query: Query) {
  const { role } = await getTeam(ctx, team);
  const [usage, outdated, idle] = await Promise.all([
    getUsage(ctx, team, query),
    atLeast(role, "reviewer") ? listOutdated(ctx, team, query) : undefined,
    query.package ? undefined : listIdlePackages(ctx, team),
  ]);
  const series = usage.series.map((each) =>
    usage.by === "harness" ? { ...each, name: titleOf(each.name) } : each,
  );
  return { role, usage: { ...usage, series }, outdated, idle, uses: await listSkillUses(ctx, team, query) };
}

export default async function Usage(props: PageProps<{ team: string }>) {
  const { team } = await props.params;
  const query = await queryOf(props);
  const path = `/teams/${team}/usage`;
  const { role, usage, outdated, idle, uses } = await load(withQuery(path, query), (ctx) =>
    readUsage(ctx, team, query),
  );
  const changed = (change: Query) => withQuery(path, { ...query, cursor: null, ...change });
  const ofPackage = query.package ? ` of ${query.package}` : "";
  return (
    <TeamPage team={team} viewerRole={role} tab="Usage">
      <Section
        title={`${counted(usage.total, "pull")}${ofPackage} in ${PERIODS[usage.period]}`}
        lead={usage.note}
        actions={
          query.package && (
            <ButtonLink small href={changed({ package: null, by: null })}>
              All packages
            </ButtonLink>
          )
        }
      >
        <div className="flex flex-wrap justify-between gap-x-6 gap-y-2">
          <OptionButtons
            label="Group by"
            options={GROUPINGS}
            current={usage.by}
            hrefOf={(by) => changed({ by })}
          />
          <OptionButtons
            label="Period"
            options={PERIODS}
            current={usage.period}
            hrefOf={(period) => changed({ period })}
          />
        </div>
        {usage.total === 0 ? (
          <EmptyState icon={ChartColumn} title="No pulls in this period">
            They appear a few seconds after a connected harness fetches a package.
          </EmptyState>
        ) : (
          <>
            <Chart usage={usage} />
            <Totals
              usage={usage}
              hrefOf={
                usage.by === "package"
                  ? (name) =>
                      isSlug(name) ? changed({ package: name, by: "version" }) : changed({ by: "version" })
                  : undefined
              }
            />
            <Disclosure summary={`The figures for each ${usage.step}`}>
              <OverTime usage={usage} />
            </Disclosure>
          </>
        )}
      </Section>
      <SkillUses team={team} {...uses} manages={atLeast(role, "owner")} period={PERIODS[usage.period]} />
      {outdated && (
        <Section
          title="On an old version"
          count={outdated.total}
          lead="Keys and tokens whose last pull was not of the newest version. Their collection may hold it back on purpose."
        >
          <OutdatedList items={outdated.items} />
          <Pager path={path} query={query} nextCursor={outdated.nextCursor} />
        </Section>
      )}
      {idle && (
        <Section
          title={`Not pulled for ${idle.days} days`}
          count={idle.items.length}
          lead="A harness that has a package need not fetch it again, so these may still be in use."
        >
          <IdleList team={team} items={idle.items} />
        </Section>
      )}
    </TeamPage>
  );
}
