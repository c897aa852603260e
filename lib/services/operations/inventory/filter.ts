import { and, eq, not, or, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { z } from "zod";
import { packages } from "@/db/schema/packages";
import { inventory } from "@/db/schema/review";
import type { InventoryFilter } from "@/lib/api/calls/inventory";
import { baseName } from "@/lib/core/files/file-set";

export type Filter = z.output<typeof InventoryFilter>;
export type Match = "seen" | "possible";

/** The bare name, as analysis stores it, of a host that was typed as an address, with a port or with `*.`. */
function bareHost(typed: string): string {
  const address = typed
    .replace(/^[\w+.*-]*:\/\//, "")
    .replace(/^\*?\./, "")
    .replace(/:(?!\d*\])[\w*]*(?=\/|$)/, "");
  const url = `http://${address}`;
  return (URL.canParse(url) ? new URL(url).hostname : address.toLowerCase()).replace(/\.$/, "");
}

function hasHost(column: AnyPgColumn, typed: string): SQL {
  const suffix = `.${bareHost(typed)}`;
  return sql`exists (select from unnest(${column}) h where right('.' || rtrim(h, '.'), length(${suffix})) = ${suffix})`;
}

/**
 * With `seen`, the rows that fit the filter. With `possible`, those that were not seen to reach its host or program,
 * but may: they mention the host, or hold code that could not be followed.
 */
export function matching({ q, kind, program, host, event }: Filter, match: Match): SQL | undefined {
  const { command, when, programs, hosts, mentionedHosts, notFollowed } = inventory;
  const text = sql`concat_ws(' ', ${packages.name}, ${command}, ${when}, ${inventory.event}, array_to_string(${programs} || ${hosts} || ${mentionedHosts}, ' '))`;
  const others = and(
    q ? sql`strpos(lower(${text}), lower(${q})) > 0` : undefined,
    kind ? eq(inventory.kind, kind) : undefined,
    event ? eq(inventory.event, event) : undefined,
  );
  const starts = program
    ? sql`(${program} = any(${programs}) or ${baseName(program)} = any(${programs}))`
    : undefined;
  const reaches = and(starts, host ? hasHost(hosts, host) : undefined);
  if (match === "seen") return and(others, reaches);
  if (!reaches) return sql`false`;
  const isOpen = sql`coalesce(cardinality(${notFollowed}), 1) > 0`;
  return and(others, not(reaches), or(isOpen, host ? and(starts, hasHost(mentionedHosts, host)) : undefined));
}
