import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { teams } from "@/db/schema/accounts";
import { packages, versions } from "@/db/schema/packages";
import { inventory } from "@/db/schema/review";
import { SEARCH_INVENTORY } from "@/lib/api/calls/inventory";
import { DELIVERABLE_STATES } from "@/lib/core/publishing/version-states";
import { collectionsServing } from "../distribution/collections/serving";
import { visiblePackages } from "../packages/visible";
import { authorize } from "../platform/authorize";
import type { Context } from "../platform/context";
import { parseInput } from "../platform/input";

function matching({
  q,
  kind,
  program,
  host,
  event,
}: z.output<typeof SEARCH_INVENTORY.query>): (SQL | undefined)[] {
  const { command, when, programs, hosts } = inventory;
  const text = sql`concat_ws(' ', ${packages.name}, ${command}, ${when}, ${inventory.event}, array_to_string(${programs} || ${hosts}, ' '))`;
  return [
    q ? sql`strpos(lower(${text}), lower(${q})) > 0` : undefined,
    kind ? eq(inventory.kind, kind) : undefined,
    program ? sql`${program} = any(${programs})` : undefined,
    host
      ? sql`exists (select from unnest(${hosts}) h where right('.' || h, length(${host}) + 1) = '.' || lower(${host}))`
      : undefined,
    event ? eq(inventory.event, event) : undefined,
  ];
}

/** Every approved hook and MCP server that the caller may see. One that several versions share is listed once. */
export async function searchInventory(ctx: Context, raw: unknown = {}) {
  const { hub, actor } = ctx;
  authorize(actor, "account.read");
  const query = parseInput(SEARCH_INVENTORY.query, raw);
  const { cursor = 0, limit } = query;
  const { kind, path, command, when, event, programs, hosts } = inventory;
  const item = {
    team: teams.slug,
    name: packages.name,
    packageId: packages.id,
    kind,
    path,
    command,
    when,
    event,
    programs,
    hosts,
  };
  const rows = await hub.db
    .select({
      ...item,
      line: sql<number | null>`(array_agg(${inventory.line} order by ${versions.sequence} desc))[1]`,
      /** Newest first. `line` is in the first. */
      versions: sql<string[]>`array_agg(${versions.version} order by ${versions.sequence} desc)`,
      /** As for the newest. */
      override: sql<string | null>`(array_agg(${versions.override} order by ${versions.sequence} desc))[1]`,
    })
    .from(inventory)
    .innerJoin(versions, eq(versions.id, inventory.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(and(inArray(versions.state, [...DELIVERABLE_STATES]), visiblePackages(actor), ...matching(query)))
    .groupBy(...Object.values(item), inventory.fingerprint)
    .orderBy(teams.slug, packages.name, kind, path, command, inventory.fingerprint)
    .offset(cursor)
    .limit(limit + 1);

  const page = rows.slice(0, limit);
  const serving = await collectionsServing(
    ctx,
    page.map((row) => row.packageId),
  );
  const items = page.map(({ packageId, ...row }) => ({
    ...row,
    versions: [...new Set(row.versions)],
    collections: serving
      .filter((each) => each.packageId === packageId && row.versions.includes(each.version))
      .map((each) => each.collection),
  }));
  return { items, nextCursor: rows.length > limit ? String(cursor + limit) : null };
}
