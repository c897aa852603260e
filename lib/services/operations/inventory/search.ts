import { and, eq, inArray, sql } from "drizzle-orm";
import { teams } from "@/db/schema/accounts";
import { packages, versions } from "@/db/schema/packages";
import { inventory } from "@/db/schema/review";
import { SEARCH_INVENTORY } from "@/lib/api/calls/inventory";
import { uniqueBy } from "@/lib/core/lists";
import { DELIVERABLE_STATES } from "@/lib/core/publishing/version-states";
import { collectionsServing } from "@/lib/services/distribution/collections/serving";
import { approversOf } from "@/lib/services/packages/approvers";
import { visiblePackages } from "@/lib/services/packages/visible";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { type Filter, type Match, matching } from "./filter";

const NOT_ANALYSED_AGAIN = "The hub has not analysed it again since its upgrade.";

interface Holder {
  readonly id: string;
  readonly version: string;
  readonly digest: string;
  readonly approvedAt: string;
  readonly override: string | null;
  readonly fastLane: boolean;
}

function selectRows({ hub, actor }: Context, filter: Filter, match: Match) {
  const { kind, path, command, when, event, programs, hosts, mentionedHosts, notFollowed } = inventory;
  const item = {
    team: teams.slug,
    name: packages.name,
    packageId: packages.id,
    ...{ kind, path, command, when, event, programs, hosts, mentionedHosts, notFollowed },
  };
  const holder = sql`json_build_object('id', ${versions.id}, 'version', ${versions.version}, 'digest', ${versions.digest},
    'approvedAt', ${versions.approvedAt}, 'override', ${versions.override}, 'fastLane', ${versions.approvedBy} is null)`;
  return hub.db
    .select({
      ...item,
      line: sql<number | null>`(array_agg(${inventory.line} order by ${versions.sequence} desc))[1]`.as(
        "line",
      ),
      /** The versions that have it, newest first. `line` is in the first. */
      holders: sql<Holder[]>`json_agg(${holder} order by ${versions.sequence} desc)`.as("holders"),
    })
    .from(inventory)
    .innerJoin(versions, eq(versions.id, inventory.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(
      and(inArray(versions.state, [...DELIVERABLE_STATES]), visiblePackages(actor), matching(filter, match)),
    )
    .groupBy(...Object.values(item), inventory.fingerprint)
    .orderBy(teams.slug, packages.name, kind, path, command, inventory.fingerprint);
}

export async function readInventory(
  ctx: Context,
  filter: Filter,
  match: Match,
  offset: number,
  limit: number,
) {
  const rows = await selectRows(ctx, filter, match)
    .offset(offset)
    .limit(limit + 1);
  const page = rows.slice(0, limit);
  const serving = await collectionsServing(
    ctx,
    page.map((row) => row.packageId),
  );
  const approvers = await approversOf(
    ctx.hub.db,
    page.flatMap(({ holders }) => holders.map(({ id }) => id)),
  );
  const items = page.map(({ packageId, holders, notFollowed, ...row }) => {
    const approvals = uniqueBy(holders, ({ id }) => id).map(({ id, approvedAt, ...holder }) => ({
      ...holder,
      approvedAt: new Date(approvedAt),
      approvers: approvers(id),
      collections: serving
        .filter((each) => each.packageId === packageId && each.version === holder.version)
        .map((each) => each.collection),
    }));
    return {
      ...row,
      notFollowed: notFollowed ?? [NOT_ANALYSED_AGAIN],
      override: approvals[0]?.override ?? null,
      versions: approvals.map(({ version }) => version),
      collections: approvals.flatMap(({ collections }) => collections),
      approvals,
    };
  });
  return { items, nextCursor: rows.length > limit ? String(offset + limit) : null };
}

export type InventoryRow = Awaited<ReturnType<typeof readInventory>>["items"][number];

/** Every approved hook and MCP server that the caller may see. One that several versions share is listed once. */
export async function searchInventory(ctx: Context, raw: unknown = {}) {
  authorize(ctx.actor, "account.read");
  const { cursor = 0, limit, match, ...filter } = parseInput(SEARCH_INVENTORY.query, raw);
  const possible = await ctx.hub.db.$count(selectRows(ctx, filter, "possible").as("possible"));
  return { ...(await readInventory(ctx, filter, match, cursor, limit)), possible };
}
