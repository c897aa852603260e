import { readdirSync, readFileSync } from "node:fs";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Sql } from "postgres";
import { CHECKOUT, ensureBuilt, type HubOptions, startHub } from "@/test/hub-process";
import { createEmptyDatabase } from "@/test/postgres";
import { apiOf, jobsDone, outputOf, programsOf } from "./programs";

const STORED = join(import.meta.dirname, "stored");

export const TODAY = programsOf(CHECKOUT);

/** What each release left behind, as `npm run release:record` stored it. */
export const RELEASES = readdirSync(STORED).map((name) => {
  const file = (path: string) => join(STORED, name, path);
  const json = (path: string) => JSON.parse(readFileSync(file(path), "utf8"));
  return { name, file, surface: json("surface.json"), ...json("recorded.json") };
});

export type Release = (typeof RELEASES)[number];

export async function unpack(release: Release, archive: string, folder: string) {
  await outputOf("tar", ["-xzf", release.file(archive), "--no-same-owner", "-C", folder]);
}

/** Gives tokens, keys and withdrawn names the time that they had left on the day of the recording. */
async function stopTheClock(sql: Sql, recordedAt: string) {
  const columns = await sql`
    select table_name, column_name from information_schema.columns
    where table_schema = 'public' and column_name in ('expires_at', 'withdrawn_at')`;
  for (const { table_name: table, column_name: column } of columns) {
    await sql`update public.${sql(table)} set ${sql(column)} = ${sql(column)} + (now() - ${recordedAt}::timestamptz)`;
  }
}

/** Today's hub on a release's database and files, or on what today's `restore` makes of its backup. */
export async function startOnRelease(
  release: Release,
  from: "database" | "backup",
  env: HubOptions["env"] = {},
) {
  await ensureBuilt();
  const dataDir = await realpath(await mkdtemp(join(tmpdir(), "skillcrib-release-")));
  const database = await createEmptyDatabase();
  const settings = { DATABASE_URL: database.url };
  const command = (...args: string[]) => TODAY.hub.run([...args, "--data", dataDir], { env: settings });

  if (from === "backup") {
    await TODAY.hub.output(["restore", release.file("backup.tar.gz"), "--data", dataDir], { env: settings });
  } else {
    await database.sql.unsafe(`${readFileSync(release.file("database.sql"), "utf8")}; reset all`);
    await unpack(release, "blobs.tar.gz", dataDir);
  }
  await stopTheClock(database.sql, release.recordedAt);

  const hub = await startHub({ dataDir, bootstrap: false, env: { ...settings, ...env } });
  const as = (name: string) => apiOf(hub.url, release.credentials.people[name].token);
  await jobsDone(as("admin"));
  const close = async () => {
    await hub.stop();
    await database.drop();
    await rm(dataDir, { recursive: true, force: true });
  };
  return { url: hub.url, sql: database.sql, as, command, close };
}
