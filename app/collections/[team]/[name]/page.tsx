import { PackageOpen, Plus } from "lucide-react";
import { ButtonLink } from "@/app/_components/button";
import { AUTOMATIC } from "@/app/_components/collection-list";
import { TextField } from "@/app/_components/fields";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { PagedRows } from "@/app/_components/paged-rows";
import { QueryForm } from "@/app/_components/query-form";
import { EmptyNote, EmptyState } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath } from "@/app/_http/paths";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { isNewest } from "@/lib/api/selectors";
import { type Query, withQuery } from "@/lib/api/url";
import { selectsAll } from "@/lib/core/delivery/selection";
import { describeDelivered } from "@/lib/services/distribution/collections/describe";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { labelOf } from "@/lib/services/platform/labels";
import { Budgets } from "./budgets";
import { type Entry, EntryRow, fixableWithheld, renamesOf } from "./entry-row";

export const generateMetadata = titleOfCollection;

const BY_NAME = new Intl.Collator("en");
/** Up to this many entries can be taken in at a glance. */
const FEW = 8;

const VIEWS: readonly { show?: string; label: string; has(entry: Entry): boolean }[] = [
  { label: "All", has: () => true },
  { show: "blocked", label: "Deliver nothing", has: ({ obstacle }) => obstacle !== null },
  {
    show: "withheld",
    label: "Withheld somewhere",
    has: (entry) => fixableWithheld(entry).length + entry.waiting.length > 0,
  },
  { show: "selected", label: "Some components", has: ({ selection }) => !selectsAll(selection) },
  { show: "dropped", label: "Components dropped", has: ({ dropped }) => dropped.length > 0 },
  { show: "renamed", label: "Renamed", has: (entry) => renamesOf(entry).length > 0 },
  { show: "held", label: "At a range, tag or pin", has: ({ selector }) => !isNewest(selector) },
];

function matches(entry: Entry, q: string): boolean {
  const text = [labelOf(entry), entry.description, ...entry.skills.map(({ name }) => name)].join(" ");
  return text.toLowerCase().includes(q.trim().toLowerCase());
}

interface ListProps {
  readonly entries: readonly Entry[];
  readonly path: string;
  readonly query: Query;
  readonly harnesses: readonly string[];
  readonly editable?: CollectionRef;
}

function Entries({ entries, path, query, harnesses, editable }: ListProps) {
  const { q, show } = query;
  const matching = q ? entries.filter((entry) => matches(entry, q)) : entries;
  const views = VIEWS.map((view) => ({ ...view, entries: matching.filter(view.has) })).filter(
    (view) => view.entries.length > 0 || view.show === show,
  );
  const shown = views.find((view) => view.show === show)?.entries ?? matching;
  const sorted = shown.toSorted((a, b) => BY_NAME.compare(labelOf(a), labelOf(b)));
  return (
    <>
      {(entries.length > FEW || q) && (
        <QueryForm path={path} verb="Filter">
          <TextField key={q} type="search" name="q" label="Package or skill" defaultValue={q ?? ""} />
        </QueryForm>
      )}
      {views.length > 1 && (
        <nav aria-label="Show" className="flex flex-wrap gap-1.5">
          {views.map((view) => (
            <Link
              key={view.label}
              href={withQuery(path, { q, show: view.show })}
              aria-current={view.show === show ? "true" : undefined}
              scroll={false}
              className="pill"
            >
              {view.label} {view.entries.length}
            </Link>
          ))}
        </nav>
      )}
      {sorted.length > 0 ? (
        <PagedRows items={sorted} query={query} name="packages">
          {(entry) => (
            <EntryRow key={labelOf(entry)} entry={entry} harnesses={harnesses} editable={editable} />
          )}
        </PagedRows>
      ) : (
        <EmptyNote>No package matches.</EmptyNote>
      )}
    </>
  );
}

export default async function Collection(props: PageProps<CollectionRef>) {
  const ref = await props.params;
  const { q, show, packages } = await queryOf(props);
  const path = collectionPath(ref);
  const collection = await load(withQuery(path, { q, show }), (ctx) => describeDelivered(ctx, ref));
  const { entries, automatic, may } = collection;
  const editable = may.edit && !automatic ? ref : undefined;
  const blocked = entries.filter(({ obstacle }) => obstacle).length;
  const skillCount = entries.flatMap(({ skills }) => skills).length;
  const add = editable && (
    <ButtonLink href={`${path}/add`}>
      <Plus /> Add packages
    </ButtonLink>
  );

  return (
    <CollectionFrame collection={collection} tab="Packages">
      {entries.length === 0 ? (
        <EmptyState icon={PackageOpen} title="No packages yet" actions={add}>
          {automatic
            ? "Each of the team's packages joins by itself, once it has an approved version."
            : "It can hold packages of any team, as long as all of its readers may see them."}
        </EmptyState>
      ) : (
        <div className="space-y-4">
          {blocked > 0 && (
            <Notice tone="warn" title={`Nothing is delivered for ${counted(blocked, "package")}.`} />
          )}
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p className="text-sm text-muted">
              {counted(entries.length - blocked, "package")} delivered, with {counted(skillCount, "skill")} in
              the skill indexes.{" "}
              {automatic && `${AUTOMATIC} To pin a package, or leave out packages or components, copy it.`}
            </p>
            {add}
          </div>
          <Budgets collection={collection} />
          <Entries
            harnesses={collection.harnesses}
            entries={entries}
            path={path}
            query={{ q, show, packages }}
            editable={editable}
          />
        </div>
      )}
    </CollectionFrame>
  );
}
