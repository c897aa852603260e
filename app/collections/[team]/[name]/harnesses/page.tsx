import { notFound } from "next/navigation";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { LongList } from "@/app/_components/package/long-list";
import { Row, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath } from "@/app/_http/paths";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { rememberedHarness } from "@/app/connect/read";
import { withQuery } from "@/lib/api/url";
import { CONNECTABLE } from "@/lib/harnesses/serve/connecting";
import { SKILLS_TARGET } from "@/lib/services/distribution/catalog/deliverables";
import {
  type CollectionDescription,
  describeCollection,
} from "@/lib/services/distribution/collections/describe";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { labelOf } from "@/lib/services/platform/labels";
import { renamesOf } from "../entry-row";
import { RenamedServers, UnlistedOverMcp } from "./exceptions";
import { shareOfBudget, type Target, TargetDetail, withheldFrom } from "./target-detail";

export const generateMetadata = titleOfCollection;

const CELL = "px-2 py-2 text-right tabular-nums whitespace-nowrap last:pr-4";

function TargetTable({ collection, selected }: { collection: CollectionDescription; selected: Target }) {
  const path = `${collectionPath(collection)}/harnesses`;
  return (
    <div className="card overflow-hidden">
      <table className="w-full text-sm">
        <thead className="text-xs text-muted">
          <tr>
            <th className="py-2 pl-4 text-left font-medium">Target</th>
            {["Gets", "Withheld", "Budget"].map((heading) => (
              <th key={heading} className={`${CELL} font-medium`}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {collection.targets.map(({ id, title, plugins, listing }) => {
            const withheld = withheldFrom(collection, id).length;
            const share = listing && shareOfBudget(listing);
            return (
              <tr key={id} className={`border-t ${id === selected.id ? "bg-sunken" : ""}`}>
                <th scope="row" className="py-2 pl-4 text-left font-medium">
                  <Link
                    className="link"
                    href={`${withQuery(path, { target: id })}#target`}
                    aria-current={id === selected.id ? "true" : undefined}
                  >
                    {title}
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

function Names({ collection: { entries } }: { collection: CollectionDescription }) {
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
      <LongList>
        {renames.map(({ kind, ownName, name, entry }) => {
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
        })}
      </LongList>
    </Section>
  );
}

function UnlistedFiles({ collection: { entries } }: { collection: CollectionDescription }) {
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
      <LongList>
        {paths.map((path) => (
          <Row key={path}>
            <code className="text-code">{path}</code>
          </Row>
        ))}
      </LongList>
    </Section>
  );
}

export default async function Harnesses(props: PageProps<CollectionRef>) {
  const ref = await props.params;
  const { target: asked } = await queryOf(props);
  const here = withQuery(`${collectionPath(ref)}/harnesses`, { target: asked });
  const collection = await load(here, (ctx) => describeCollection(ctx, ref));
  const { targets } = collection;
  const targetOf = (id?: string) => targets.find((target) => target.id === id);
  const selected = asked ? targetOf(asked) : (targetOf(await rememberedHarness()) ?? targets[0]);
  if (!selected) notFound();
  const withoutPlugins = CONNECTABLE.filter(({ id }) => !targetOf(id)).map(({ title }) => title);

  return (
    <CollectionFrame collection={collection} tab="Harnesses">
      <div className="grid grid-cols-1 gap-10 lg:grid-cols-[27rem_minmax(0,1fr)]">
        <Section
          title="What each target gets"
          lead="How many packages it gets, and how much of its space for listing skills they fill."
        >
          <TargetTable collection={collection} selected={selected} />
          <p className="text-xs text-muted">
            The skill indexes and MCP serve what {targetOf(SKILLS_TARGET)?.title} gets. These harnesses take
            no plugins, so they use those or the client: {withoutPlugins.join(", ")}.
          </p>
        </Section>
        <Section
          id="target"
          title={selected.title}
          lead={`It gets ${counted(selected.plugins.length, "package")}, with ${counted(selected.skillCount, "skill")}.`}
        >
          <TargetDetail collection={collection} target={selected} />
        </Section>
      </div>
      <Names collection={collection} />
      <RenamedServers collection={collection} />
      <UnlistedFiles collection={collection} />
      <UnlistedOverMcp collection={collection} />
    </CollectionFrame>
  );
}
