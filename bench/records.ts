// Fills a hub far faster than its API could, by copying the database records of what was published.
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { packages } from "@/db/schema/packages";
import { indexPackage } from "@/lib/services/packages/search-entry";
import type { HubProcess } from "@/test/hub-process";
import { inDatabase, TEAM } from "./hub";

export interface Copying {
  readonly table: string;
  /** Joins the table, as `t`, to one row for each copy. */
  readonly join: string;
  /** The columns in which a copy differs, as SQL. */
  readonly changed: Readonly<Record<string, string>>;
}

/** `list` selects the temporary table `copy`. */
export async function copyRows(tx: Transaction, list: SQL, copyings: readonly Copying[]): Promise<void> {
  // Packages and versions name each other, so their references cannot be checked one table at a time.
  await tx.execute(sql`set local session_replication_role = replica`);
  await tx.execute(sql`create temporary table copy on commit drop as ${list}`);
  await tx.execute(sql`analyze copy`);
  for (const { table, join, changed } of copyings) {
    const columns = await tx.execute<{ name: string }>(sql`
      select attname as name from pg_attribute
      where attrelid = ${table}::regclass and attnum > 0 and not attisdropped and attgenerated = '' order by attnum`);
    const names = columns.map(({ name }) => `"${name}"`);
    const values = columns.map(({ name }) => changed[name] ?? `t."${name}"`);
    await tx.execute(sql.raw(`insert into ${table} (${names}) select ${values} from ${table} t ${join}`));
  }
}

/** Runs `work` in a transaction. Then does what Postgres would do by itself, in the middle of the timing. */
export async function seed(hub: HubProcess, work: (tx: Transaction) => Promise<unknown>): Promise<void> {
  await inDatabase(hub, async (db) => {
    await db.transaction(work);
    await db.execute(sql`vacuum analyze`);
    await db.execute(sql`checkpoint`);
  });
}

/** The id that a row has in this copy. */
export const copied = (column: string) => `md5(t.${column} || copy.name)::uuid`;

const OF_VERSION = "join versions v on v.id = t.version_id join copy on copy.original = v.package_id";

const PACKAGE_ROWS: readonly Copying[] = [
  {
    table: "packages",
    join: "join copy on copy.original = t.id",
    changed: {
      id: copied("id"),
      team_id: "copy.team_id",
      name: "copy.name",
      latest_version_id: copied("latest_version_id"),
      updated_at: "t.updated_at - copy.number * interval '1 hour'",
    },
  },
  {
    table: "versions",
    join: "join copy on copy.original = t.package_id",
    changed: { id: copied("id"), package_id: copied("package_id") },
  },
  { table: "analyses", join: OF_VERSION, changed: { version_id: copied("version_id") } },
  { table: "acceptances", join: OF_VERSION, changed: { version_id: copied("version_id") } },
  {
    table: "approvals",
    join: OF_VERSION,
    changed: { version_id: copied("version_id"), team_id: "copy.team_id" },
  },
  { table: "bundles", join: OF_VERSION, changed: { id: copied("id"), version_id: copied("version_id") } },
];

/** Adds a package of each name to the team. Each is a copy of one that the hub has, and shares its files. */
export function copyPackages(hub: HubProcess, names: readonly string[], team = TEAM): Promise<void> {
  const list = sql`
    select name, number, originals[1 + number % cardinality(originals)] as original,
      (select id from teams where slug = ${team}) as team_id
    from string_to_table(${names.join(" ")}, ' ') with ordinality as each (name, number),
      (select array_agg(id order by name) as originals from packages) as published`;
  return seed(hub, async (tx) => {
    await copyRows(tx, list, PACKAGE_ROWS);
    for (const pkg of await tx.select().from(packages))
      await indexPackage(tx, pkg, pkg.latestVersionId ?? undefined);
  });
}
