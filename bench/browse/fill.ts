// Fills a hub far faster than its API could: some packages are published, and their records copied.
import { sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { packages } from "@/db/schema/packages";
import { indexPackage } from "@/lib/services/packages/search-entry";
import type { HubProcess } from "@/test/hub-process";
import { inDatabase, post, releaseMore, TEAM, untilIdle } from "../hub";
import { writerFrom } from "../skills";
import { anyWord } from "./vocabulary";

export const PUBLISHED = 100;
export const VERSIONS = 5;

async function publish(hub: HubProcess, names: readonly string[]): Promise<void> {
  await post(hub, "teams", { slug: TEAM });
  for (let version = 1; version <= VERSIONS; version++) {
    const write = writerFrom(version, anyWord);
    await releaseMore(
      hub,
      names.map((name) => ({ name, files: { "SKILL.md": write.skillFile(name) } })),
    );
  }
  await untilIdle(hub);
}

/** The id that a row has in this copy. */
const copied = (column: string) => `md5(t.${column} || copy.name)::uuid`;
const OF_VERSION = "join versions v on v.id = t.version_id join copy on copy.original = v.package_id";

/** Each table's rows of a package, and the columns in which a copy differs. */
const COPIES = [
  {
    table: "packages",
    join: "join copy on copy.original = t.id",
    changed: {
      id: copied("id"),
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
  { table: "approvals", join: OF_VERSION, changed: { version_id: copied("version_id") } },
  { table: "bundles", join: OF_VERSION, changed: { id: copied("id"), version_id: copied("version_id") } },
];

async function copyRecords(tx: Transaction, names: readonly string[]): Promise<void> {
  // Packages and versions name each other, so their references cannot be checked one table at a time.
  await tx.execute(sql`set local session_replication_role = replica`);
  await tx.execute(sql`
    create temporary table copy on commit drop as
    select name, number, (array(select id from packages order by name))[1 + number % ${PUBLISHED}] as original
    from string_to_table(${names.join(" ")}, ' ') with ordinality as each (name, number)`);
  for (const { table, join, changed } of COPIES) {
    const columns = await tx.execute<{ name: string }>(sql`
      select attname as name from pg_attribute
      where attrelid = ${table}::regclass and attnum > 0 and not attisdropped order by attnum`);
    const differing = new Map(Object.entries(changed));
    const values = columns.map(({ name }) => differing.get(name) ?? `t."${name}"`);
    await tx.execute(sql.raw(`insert into ${table} select ${values.join(", ")} from ${table} t ${join}`));
  }
  for (const pkg of await tx.select().from(packages))
    await indexPackage(tx, pkg, pkg.latestVersionId ?? undefined);
}

export async function fill(hub: HubProcess, names: readonly string[]): Promise<void> {
  await publish(hub, names.slice(0, PUBLISHED));
  await inDatabase(hub, async (db) => {
    await db.transaction((tx) => copyRecords(tx, names.slice(PUBLISHED)));
    // What Postgres would do by itself within a minute, and then in the middle of the timing.
    await db.execute(sql`vacuum analyze`);
    await db.execute(sql`checkpoint`);
  });
}
