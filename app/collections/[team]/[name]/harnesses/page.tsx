import { notFound } from "next/navigation";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { PagedRows } from "@/app/_components/paged-rows";
import { Disclosure, Row, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath } from "@/app/_http/paths";
import { shareOfBudget } from "@/app/collections/_parts/budget-meter";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { SERVED_ROUTES } from "@/app/collections/_parts/routes";
import { rememberedHarness } from "@/app/connect/read";
import { withQuery } from "@/lib/api/url";
import { ROUTES, type Route } from "@/lib/harnesses";
import {
  type CollectionDescription,
  describeCollection,
} from "@/lib/services/distribution/collections/describe";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { labelOf } from "@/lib/services/platform/labels";
import { renamesOf } from "../entry-row";
import { type ListProps, RenamedServers, UnlistedOverMcp } from "./exceptions";
import { TargetDetail, waitingIn, withheldFrom } from "./target-detail";

export const generateMetadata = titleOfCollection;

const CELL = "px-2 py-2 text-right tabular-nums whitespace-nowrap last:pr-4";

interface TableProps {
  readonly collection: CollectionDescription;
  readonly routes: readonly Route[];
  readonly selected: Route;
}

function RouteTable({ collection, routes, selected }: TableProps) {
  const path = `${collectionPath(collection)}/harnesses`;
  return (
    <div className="card overflow-x-auto">
      <table className="w-full text-sm">
        <thead className="text-xs text-muted">
          <tr>
            <th className="py-2 pl-4 text-left font-medium">Harness</th>
            {["Gets", "Held back", "Budget"].map((heading) => (
              <th key={heading} className={`${CELL} font-medium`}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {routes.map((route) => {
            const { harness, target, label } = route;
            const { plugins = [], listing = null } = collection.targets.find(({ id }) => id === target) ?? {};
            const withheld = new Set(
              [...withheldFrom(collection, target), ...waitingIn(collection, target)].map((item) =>
                labelOf(item),
              ),
            ).size;
            const share = listing && shareOfBudget(listing);
            return (
              <tr key={label} className={`border-t ${route === selected ? "bg-sunken" : ""}`}>
                <th scope="row" className="py-2 pl-4 text-left font-medium">
                  <Link
                    className="link"
                    href={`${withQuery(path, { harness, target })}#target`}
                    aria-current={route === selected ? "true" : undefined}
                  >
                    {label}
                  </Link>
                </th>
                <td className={CELL}>{plugins.length}</td>
                <td className={`${CELL} ${withheld ? "font-semibold text-warn" : "text-muted"}`}>
                  {withheld}
                </td>
                <td className={`${CELL} ${share && share > 100 ? "font-semibold text-warn" : "text-muted"}`}>
                  {share === null ? "unknown" : `${share}%`}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Names({ collection: { entries }, query }: ListProps) {
  const renames = entries.flatMap((entry) => renamesOf(entry).map((each) => ({ ...each, entry })));
  const holderOf = (kind: string, name: string) =>
    entries.find((entry) =>
      kind === "plugin" ? entry.pluginName === name : entry.skills.some((skill) => skill.name === name),
    );
  if (renames.length === 0) return null;
  return (
    <Section
      id="names"
      title="Renamed"
      count={renames.length}
      lead="Where two share a name, both are served. The first keeps the name, the later one gets a prefix, and neither changes again. A skill is renamed only where skills stand in one flat list."
    >
      <PagedRows items={renames} query={query} name="renames" size={20}>
        {({ kind, ownName, name, entry }) => {
          const holder = holderOf(kind, ownName);
          return (
            <Row key={`${kind} ${name}`} end={<code className="text-code font-semibold">{name}</code>}>
              <p className="text-sm">
                The {kind} <code className="text-code">{ownName}</code> of {labelOf(entry)}.{" "}
                <span className="text-muted">
                  The name belongs to {holder ? labelOf(holder) : "a package that is not delivered now"}.
                </span>
              </p>
            </Row>
          );
        }}
      </PagedRows>
    </Section>
  );
}

function UnlistedFiles({ collection: { entries }, query }: ListProps) {
  const paths = entries.flatMap(({ skills }) =>
    skills.flatMap(({ name, unlistedFiles }) => unlistedFiles.map((path) => `${name}/${path}`)),
  );
  if (paths.length === 0) return null;
  return (
    <Section
      title="Files left out of the skill indexes"
      count={paths.length}
      lead="Programs that read these indexes drop a whole skill if one of its paths contains # or two dots. Plugins, zips and MCP carry these files."
    >
      <PagedRows items={paths} query={query} name="files" size={20}>
        {(path) => (
          <Row key={path}>
            <code className="text-code">{path}</code>
          </Row>
        )}
      </PagedRows>
    </Section>
  );
}

export default async function Harnesses(props: PageProps<CollectionRef>) {
  const ref = await props.params;
  const query = await queryOf(props);
  const { target: asked, harness } = query;
  const here = withQuery(`${collectionPath(ref)}/harnesses`, { harness, target: asked });
  const collection = await load(here, (ctx) => describeCollection(ctx, ref));
  const isOurs = (route: Route) => collection.harnesses.includes(route.harness);
  const [ours, others] = [SERVED_ROUTES.filter(isOurs), SERVED_ROUTES.filter((route) => !isOurs(route))];
  const candidates = [...ours, ...others].filter(({ target }) => !asked || target === asked);
  const wanted = harness ?? (await rememberedHarness());
  const selected = candidates.find((route) => route.harness === wanted) ?? candidates[0];
  const target = collection.targets.find(({ id }) => id === selected?.target);
  if (!selected || !target) notFound();
  const byClient = ROUTES.filter((route) => route.way === "client" && isOurs(route)).map(
    ({ title }) => title,
  );

  return (
    <CollectionFrame collection={collection} tab="Harnesses">
      <div className="grid grid-cols-1 gap-10 lg:grid-cols-[30rem_minmax(0,1fr)]">
        <Section
          title="What each harness gets"
          lead="How many packages it gets, of how many all or part is held back, and how much of its space for listing skills they fill."
        >
          {ours.length > 0 && <RouteTable collection={collection} routes={ours} selected={selected} />}
          <Disclosure summary="Other harnesses" open={!isOurs(selected)}>
            <RouteTable collection={collection} routes={others} selected={selected} />
          </Disclosure>
          {byClient.length > 0 && (
            <p className="text-xs text-muted">
              The client can also install into a project for {byClient.join(", ")}. Each package's
              Compatibility tab says what arrives that way.
            </p>
          )}
        </Section>
        <Section
          id="target"
          title={selected.label}
          lead={`It gets ${counted(target.plugins.length, "package")}, with ${counted(target.skillCount, "skill")}.`}
        >
          <TargetDetail query={query} collection={collection} target={target} />
        </Section>
      </div>
      <Names query={query} collection={collection} />
      <RenamedServers query={query} collection={collection} />
      <UnlistedFiles query={query} collection={collection} />
      <UnlistedOverMcp query={query} collection={collection} />
    </CollectionFrame>
  );
}
