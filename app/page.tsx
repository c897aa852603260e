import { PackageOpen, SearchX, Upload, X } from "lucide-react";
import { redirect } from "next/navigation";
import { type Query, withQuery } from "@/lib/api/url";
import { atLeast } from "@/lib/core/access/permissions";
import { listTeams } from "@/lib/services/identity/teams/teams";
import { listKeywords } from "@/lib/services/operations/search/keywords";
import { searchPackages } from "@/lib/services/operations/search/search";
import type { Context } from "@/lib/services/platform/context";
import { ButtonLink } from "./_components/button";
import { counted } from "./_components/format";
import { PackageList } from "./_components/package/package-list";
import { Pager } from "./_components/pager";
import { Columns, EmptyState } from "./_components/structure";
import { type Facet, facetsFor } from "./_home/facet-list";
import { Facets } from "./_home/facets";
import { FirstSteps } from "./_home/first-steps";
import { HomeSidebar, readSidebar } from "./_home/sidebar";
import { load, type PageProps, queryOf } from "./_http/page";
import { SearchBox } from "./_shell/search-box";

const PAGE_SIZE = 20;

async function readHome(ctx: Context, query: Query, isFront: boolean) {
  const found = await searchPackages(ctx, { ...query, limit: PAGE_SIZE });
  if (query.cursor && found.items.length === 0) redirect(withQuery("/", { ...query, cursor: undefined }));
  const teams = ctx.actor ? (await listTeams(ctx)).items : [];
  const publishesIn = teams.find(({ role }) => atLeast(role, "publisher"))?.slug;
  return {
    ...found,
    teams: [...new Set([...teams.map(({ slug }) => slug), ...found.items.map(({ team }) => team)])].sort(),
    publishesIn,
    keywords: (await listKeywords(ctx)).items.map(({ keyword }) => keyword),
    used: teams.flatMap(({ usedHarnesses }) => usedHarnesses),
    guided: ctx.actor !== null && (teams.length === 0 || publishesIn !== undefined),
    sidebar: ctx.actor && isFront ? await readSidebar(ctx) : undefined,
  };
}

function NoMatch({ query, facets }: { query: Query; facets: readonly Facet[] }) {
  const actions = (
    <>
      {facets.map(
        ({ name, options }) =>
          name !== "sort" &&
          query[name] && (
            <ButtonLink key={name} href={withQuery("/", { ...query, [name]: undefined })}>
              <X /> Drop “{options.find(([value]) => value === query[name])?.[1] ?? query[name]}”
            </ButtonLink>
          ),
      )}
      {query.q && !query.archived && (
        <ButtonLink href={withQuery("/", { ...query, archived: "1" })}>Search archived packages</ButtonLink>
      )}
      <ButtonLink href="/">Show all packages</ButtonLink>
    </>
  );
  return (
    <EmptyState icon={SearchX} title="No package matches" actions={actions}>
      Search looks at names, descriptions and the text of skills. Try other words for the task.
    </EmptyState>
  );
}

export default async function Home(props: PageProps) {
  const { q, team, kind, target, verdict, runsCode, keyword, archived, sort, cursor } = await queryOf(props);
  const filters = { team, kind, target, verdict: target && verdict, runsCode, keyword, archived, sort };
  const query = { q, ...filters, cursor };
  const isFront = !Object.values(query).some(Boolean);
  const home = await load(withQuery("/", query), (ctx) => readHome(ctx, query, isFront));
  const { items, nextCursor, publishesIn, sidebar } = home;

  if (items.length === 0 && isFront) {
    if (home.guided) return <FirstSteps team={publishesIn} />;
    return (
      <EmptyState heading="h1" icon={PackageOpen} title="No packages yet">
        Approved packages that you may see will be listed here.
      </EmptyState>
    );
  }
  const facets = facetsFor(query, home.teams, home.used, home.keywords);
  const found = `${nextCursor ? "Over " : ""}${counted(Number(cursor ?? 0) + items.length, "result")}`;
  const list = (
    <div className="space-y-4">
      <div className="flex items-center justify-between gap-4">
        <h2 aria-live="polite" className="font-semibold">
          {isFront ? "What is new" : found}
          {q && ` for “${q}”`}
        </h2>
        {publishesIn && (
          <ButtonLink small href={withQuery("/publish", { team })}>
            <Upload /> Publish a package
          </ButtonLink>
        )}
      </div>
      {items.length > 0 ? <PackageList packages={items} /> : <NoMatch query={query} facets={facets} />}
      <Pager path="/" query={query} nextCursor={nextCursor} />
    </div>
  );
  return (
    <div className="space-y-8">
      <header className="card slats space-y-4 px-5 py-7 sm:px-10 sm:py-10">
        <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">
          Skills and plugins, for every harness
        </h1>
        <div className="max-w-2xl">
          <SearchBox large q={q} filters={filters} />
        </div>
        <Facets facets={facets} query={query} />
      </header>
      {sidebar ? <Columns aside={<HomeSidebar {...sidebar} />}>{list}</Columns> : list}
    </div>
  );
}
