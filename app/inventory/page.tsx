import { ListTree, Search } from "lucide-react";
import { Button, ButtonLink } from "@/app/_components/button";
import { ExportLinks } from "@/app/_components/export-links";
import { SelectField, TextField } from "@/app/_components/fields";
import { PageForm } from "@/app/_components/page-form";
import { Pager } from "@/app/_components/pager";
import { EmptyNote, EmptyState, Page, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { type Query, withQuery } from "@/lib/api/url";
import { HOOK_EVENT_LABELS } from "@/lib/core/analysis/runs";
import { searchInventory } from "@/lib/services/operations/inventory/search";
import type { Context } from "@/lib/services/platform/context";
import { ItemRows } from "./item-rows";

export const metadata = { title: "Inventory" };

const POSSIBLE_SHOWN = 10;
const MAY_MATCH =
  "These were not seen to match, but may: they mention the host, or hold code that the hub could not follow.";

/** The matches, and beside their first page the first of those that may match. */
async function readPage(ctx: Context, query: Query) {
  const found = await searchInventory(ctx, query);
  const showsPossible = found.possible > 0 && query.match !== "possible" && !query.cursor;
  const beside = showsPossible
    ? await searchInventory(ctx, { ...query, match: "possible", limit: POSSIBLE_SHOWN })
    : undefined;
  return { ...found, beside };
}

export default async function Inventory(props: PageProps) {
  const { cursor, match, q, kind, program, host, event } = await queryOf(props);
  const filters = { q, kind, program, host, event };
  const query = { ...filters, match, cursor };
  const { items, nextCursor, possible, beside } = await load(withQuery("/inventory", query), (ctx) =>
    readPage(ctx, query),
  );
  const isFiltered = Object.values(filters).some(Boolean);
  const events = { ...(event && { [event]: event }), ...HOOK_EVENT_LABELS };
  return (
    <Page
      title="Inventory"
      lead="Every approved hook and MCP server that you may see, with who approved it and the collections that deliver it."
      actions={<ExportLinks path="/api/v1/inventory/export" filter={filters} />}
    >
      <PageForm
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
      </PageForm>
      {match === "possible" && <EmptyNote>{MAY_MATCH}</EmptyNote>}
      {items.length > 0 && <ItemRows items={items} />}
      {items.length === 0 && beside && <EmptyNote>Nothing was seen to match.</EmptyNote>}
      {items.length === 0 && !beside && (
        <EmptyState
          icon={ListTree}
          title={isFiltered ? "Nothing matches" : "No approved hook or MCP server yet"}
          actions={isFiltered && <ButtonLink href="/inventory">Clear the filters</ButtonLink>}
        >
          Programs and hosts are those that analysis saw. Code that was written to mislead may reach others.
        </EmptyState>
      )}
      <Pager path="/inventory" query={query} nextCursor={nextCursor} />
      {beside && (
        <Section
          id="possible"
          title="May match"
          count={possible}
          lead={MAY_MATCH}
          actions={
            beside.nextCursor && (
              <ButtonLink href={withQuery("/inventory", { ...filters, match: "possible" })}>
                Show all
              </ButtonLink>
            )
          }
        >
          <ItemRows items={beside.items} />
        </Section>
      )}
    </Page>
  );
}
