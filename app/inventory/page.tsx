import { ListTree, Search } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { Button, ButtonLink } from "@/app/_components/button";
import { SelectField, TextField } from "@/app/_components/fields";
import { Link } from "@/app/_components/link";
import { OverrideBadge } from "@/app/_components/package/badges";
import { PackageName } from "@/app/_components/package/package-list";
import { kindName } from "@/app/_components/package/run-kinds";
import { Command } from "@/app/_components/package/runs";
import { Pager } from "@/app/_components/pager";
import { EmptyState, Page, Rows } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { withQuery } from "@/lib/api/url";
import { HOOK_EVENT_LABELS } from "@/lib/core/analysis/runs";
import { searchInventory } from "@/lib/services/operations/inventory";
import { FileLocation } from "../_components/package/file-location";
import { collectionPath, versionPath } from "../_http/paths";

export const metadata = { title: "Inventory" };

type Item = Awaited<ReturnType<typeof searchInventory>>["items"][number];

function Links({ label, links }: { label: string; links: readonly { text: string; href: string }[] }) {
  if (links.length === 0) return null;
  return (
    <>
      <dt className="text-muted">{label}</dt>
      <dd className="flex flex-wrap gap-x-3 gap-y-2">
        {links.map(({ text, href }) => (
          <Link key={href} href={href} className="link font-mono">
            <VisibleText text={text} />
          </Link>
        ))}
      </dd>
    </>
  );
}

function ItemRow({ item }: { item: Item }) {
  const { team, name, versions, collections } = item;
  const newest = { team, name, version: versions[0] ?? "" };
  const searches = (filter: string, values: readonly string[]) =>
    values.map((text) => ({ text, href: withQuery("/inventory", { [filter]: text }) }));
  return (
    <li className="space-y-2 px-4 py-3">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
        <Link href={versionPath(newest)} className="hover:text-accent">
          <PackageName team={team} name={name} />
        </Link>
        <Badge tone="warn">{kindName(item.kind)}</Badge>
        <VisibleText text={item.when} />
        {item.override && <OverrideBadge />}
        <span className="ml-auto">
          <FileLocation version={newest} path={item.path} line={item.line ?? undefined} />
        </span>
      </p>
      <Command text={item.command} />
      <dl className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-2 text-xs">
        <Links label="Hosts" links={searches("host", item.hosts)} />
        <Links label="Programs" links={searches("program", item.programs)} />
        <Links
          label="Versions"
          links={versions.map((version) => ({ text: version, href: versionPath({ team, name, version }) }))}
        />
        <Links
          label="Delivered by"
          links={collections.map((each) => ({
            text: `${each.team}/${each.name}`,
            href: collectionPath(each),
          }))}
        />
      </dl>
      {collections.length === 0 && (
        <p className="text-xs text-muted">No collection that you can see delivers it.</p>
      )}
    </li>
  );
}

export default async function Inventory(props: PageProps) {
  const { cursor, q, kind, program, host, event } = await queryOf(props);
  const filters = { q, kind, program, host, event };
  const query = { ...filters, cursor };
  const { items, nextCursor } = await load(withQuery("/inventory", query), (ctx) =>
    searchInventory(ctx, query),
  );
  const isFiltered = Object.values(filters).some(Boolean);
  const events = { ...(event && { [event]: event }), ...HOOK_EVENT_LABELS };
  return (
    <Page
      title="Inventory"
      lead="Every approved hook and MCP server that you may see, with the collections that deliver it."
    >
      <form
        key={withQuery("", filters)}
        aria-label="Filters"
        className="card grid grid-cols-2 items-end gap-3 p-4 lg:grid-cols-[repeat(5,1fr)_auto]"
      >
        <TextField name="q" label="Any text" defaultValue={q} maxLength={255} />
        <TextField name="program" label="Program" placeholder="curl" defaultValue={program} maxLength={255} />
        <TextField name="host" label="Host" placeholder="example.com" defaultValue={host} maxLength={255} />
        <SelectField name="event" label="Event" defaultValue={event}>
          <option value="">Any</option>
          {Object.entries(events).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
        <SelectField name="kind" label="Kind" defaultValue={kind}>
          <option value="">Any</option>
          <option value="hook">Hook</option>
          <option value="mcp">MCP server</option>
        </SelectField>
        <Button type="submit" variant="primary">
          <Search /> Find
        </Button>
      </form>
      {items.length > 0 ? (
        <Rows>
          {items.map((item, index) => (
            <ItemRow key={index} item={item} />
          ))}
        </Rows>
      ) : (
        <EmptyState
          icon={ListTree}
          title={isFiltered ? "Nothing matches" : "No approved hook or MCP server yet"}
          actions={isFiltered && <ButtonLink href="/inventory">Clear the filters</ButtonLink>}
        >
          Programs and hosts are those that analysis saw. Code that it could not follow may reach others.
        </EmptyState>
      )}
      <Pager path="/inventory" query={query} nextCursor={nextCursor} />
    </Page>
  );
}
