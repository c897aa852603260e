import { randomBytes } from "node:crypto";
import { cp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { databaseOn } from "@/db/client";
import { sha256Hex } from "@/lib/core/text/hash";
import { openDiskStore } from "@/lib/storage/blobs/disk";
import { hookedPlugin } from "@/test/hooked";
import { aTeam, skillNamed } from "@/test/hub";
import { CHECKOUT } from "@/test/hub-process";
import { createEmptyDatabase } from "@/test/postgres";
import { fsck } from "./fsck";
import { checkBackup, restoreBackup, restoreBlobs } from "./restore";
import { writeBackup } from "./write";

const MIGRATIONS = join(CHECKOUT, "drizzle");
const SCRIPT = '#!/bin/sh\n. "$(dirname "$0")/report.sh"\nreport\n';

const restore = async (to, path) => restoreBackup(to, await checkBackup(path));

async function aBackedUpHub() {
  const world = await aTeam();
  await world.release(hookedPlugin(), { notes: "Tabs\t, newlines\n, \\N and \\. stay as they are. 日本語" });
  await world.publisher.submit("acme", skillNamed("waiting"));
  const sql = postgres(world.databaseUrl);
  onTestFinished(() => sql.end());
  const path = join(world.dir, "hub.backup");
  const backUp = (to) => writeBackup(sql, world.hub.blobs, to);
  return { ...world, path, backUp, summary: await backUp(path) };
}

async function aDestination({ dir }, migrations = MIGRATIONS) {
  const { sql, drop } = await createEmptyDatabase();
  onTestFinished(drop);
  return {
    sql,
    migrations,
    blobs: await openDiskStore(join(dir, `restored-${randomBytes(4).toString("hex")}`)),
  };
}

async function dump(sql) {
  const tables = {};
  for (const { tablename } of await sql`select tablename from pg_tables where schemaname = 'public'`) {
    tables[tablename] = (await sql`select t::text as row from ${sql(tablename)} t order by 1`).map(
      ({ row }) => row,
    );
  }
  const constraints =
    await sql`select conname from pg_constraint where connamespace = 'public'::regnamespace order by 1`;
  return {
    tables,
    constraints: [...constraints],
    sequences: [
      ...(await sql`select sequencename, last_value from pg_sequences where schemaname = 'public' order by 1`),
    ],
  };
}

const blobFile = ({ dir }, content) =>
  join(dir, "blobs/sha256", sha256Hex(content).slice(0, 2), sha256Hex(content));

test("a restored hub has every row, reference, sequence and blob", async () => {
  const world = await aBackedUpHub();
  const to = await aDestination(world);
  await restore(to, world.path);
  expect(await dump(to.sql)).toEqual(await dump(world.sql));
  expect(await fsck(databaseOn(to.sql), to.blobs)).toMatchObject({
    versions: 2,
    blobs: world.summary.blobs,
    problems: [],
  });
  expect((await stat(world.path)).mode & 0o777).toBe(0o600);
});

test("a table larger than one piece comes back whole", async () => {
  const world = await aBackedUpHub();
  await world.sql`insert into jobs (kind, payload) select 'big', to_json(repeat(md5(n::text), 1000)) from generate_series(1, 600) n`;
  await world.backUp(`${world.path}2`);
  const to = await aDestination(world);
  await restore(to, `${world.path}2`);
  const digest = (sql) => sql`select md5(string_agg(payload::text, '' order by id)) from jobs`;
  expect(await digest(to.sql)).toEqual(await digest(world.sql));
});

test("a backup made while people publish is consistent", async () => {
  const world = await aBackedUpHub();
  const publishing = (async () => {
    for (let n = 0; n < 6; n++) await world.release(skillNamed(`live-${n}`));
  })();
  await Promise.all([world.backUp(`${world.path}2`), publishing]);
  const to = await aDestination(world);
  await restore(to, `${world.path}2`);
  expect((await fsck(databaseOn(to.sql), to.blobs)).problems).toEqual([]);
});

test("a later release migrates what it restores, and an earlier one refuses it", async () => {
  const world = await aBackedUpHub();
  const later = join(world.dir, "later");
  await cp(MIGRATIONS, later, { recursive: true });
  const journal = JSON.parse(await readFile(join(later, "meta/_journal.json"), "utf8"));
  journal.entries.push({ ...journal.entries.at(-1), tag: "later", when: journal.entries.at(-1).when + 1 });
  await writeFile(join(later, "meta/_journal.json"), JSON.stringify(journal));
  await writeFile(join(later, "later.sql"), "alter table teams rename slug to handle;");

  const to = await aDestination(world, later);
  await restore(to, world.path);
  expect(await to.sql`select handle from teams`).toEqual([{ handle: "acme" }]);
  await writeBackup(to.sql, to.blobs, `${world.path}2`);
  await expect(restore(await aDestination(world), `${world.path}2`)).rejects.toMatchObject({
    code: "backup_too_new",
  });
});

test("a damaged archive is refused with its cause, and nothing is written", async () => {
  const world = await aBackedUpHub();
  const whole = await readFile(world.path);
  const edited = (from, to) =>
    gzipSync(Buffer.from(gunzipSync(whole).toString("latin1").replace(from, to), "latin1"));
  const to = await aDestination(world);
  for (const [bytes, cause] of [
    [whole.subarray(0, whole.length - 200), /not a whole Skillcrib backup/],
    [Buffer.from("some text"), /not a whole Skillcrib backup/],
    [Buffer.alloc(0), /not a whole Skillcrib backup/],
    [edited("acme-reader@", "acme-rascal@"), /records fail their checksum/],
    [edited("#!/bin/sh\n", "#!/bin/SH\n"), /has other bytes/],
  ]) {
    await writeFile(world.path, bytes);
    await expect(restore(to, world.path)).rejects.toThrow(cause);
  }
  await expect(restore(to, `${world.path}.absent`)).rejects.toThrow(/Cannot read .*ENOENT/);
  expect(await to.sql`select from pg_tables where schemaname = 'public'`).toHaveLength(0);
});

test("a restore that fails midway leaves the database empty, and none replaces a hub", async () => {
  const world = await aBackedUpHub();
  const to = await aDestination(world);
  const full = { put: () => Promise.reject(new Error("disk full")) };
  await expect(restore({ ...to, blobs: full }, world.path)).rejects.toThrow("disk full");
  await restore(to, world.path);
  await expect(restore(to, world.path)).rejects.toMatchObject({ code: "database_not_empty" });
});

test("a backup never replaces a file, and leaves nothing behind when it fails", async () => {
  const world = await aBackedUpHub();
  await expect(world.backUp(world.path)).rejects.toMatchObject({ code: "backup_exists" });
  await expect(world.backUp(join(world.dir, "absent/hub.backup"))).rejects.toThrow(/Cannot write .*ENOENT/);
  expect((await readdir(world.dir)).sort()).toEqual(["blobs", "hub.backup"]);
});

describe("fsck", () => {
  test.each([
    ["blob_corrupt", (file) => rm(file).then(() => writeFile(file, "rot"))],
    ["blob_missing", (file) => rm(file)],
  ])("finds %s, names the version, and a backup mends it", async (code, harm) => {
    const world = await aBackedUpHub();
    const { db, blobs } = world.hub;
    await harm(blobFile(world, SCRIPT));
    const subject = sha256Hex(SCRIPT);
    expect((await fsck(db, blobs)).problems).toEqual([
      { code, subject, affects: ["acme/guard@0.1.0 scripts/check.sh"] },
    ]);
    expect((await world.backUp(`${world.path}2`)).unreadable).toEqual([subject]);

    expect(await restoreBlobs(blobs, world.path, new Set([subject]))).toEqual([subject]);
    expect((await fsck(db, blobs)).problems).toEqual([]);
  });

  test.each([
    ["tree_digest", "update tree_files set mode = '755' where path = 'scripts/check.sh'"],
    ["blob_size", `update blobs set size = 1 where sha256 = '${sha256Hex(SCRIPT)}'`],
    ["analysis_missing", "delete from analyses"],
    ["latest_wrong", "update packages set latest_version_id = null"],
  ])("finds %s", async (code, harm) => {
    const { hub, sql, release } = await aTeam();
    await release(hookedPlugin());
    await sql.unsafe(harm);
    expect((await fsck(hub.db, hub.blobs)).problems).toMatchObject([{ code }]);
  });
});
