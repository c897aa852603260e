import { spawn } from "node:child_process";
import { chown, mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import postgres from "postgres";
import { expect, onTestFinished, test } from "vitest";
import { type PostgresOptions, startPostgres } from "./supervisor";

/** `mkdtemp` gives a folder that only its owner can enter, like root's home. */
async function aPrivateFolder() {
  const folder = await mkdtemp(join(tmpdir(), "supervisor-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

async function aServer(options: PostgresOptions) {
  const server = await startPostgres({ durable: false, ...options });
  onTestFinished(server.stop);
  return server;
}

async function query(url: string, text: string) {
  const sql = postgres(url, { max: 1 });
  try {
    return [...(await sql.unsafe(text))];
  } finally {
    await sql.end({ timeout: 0 });
  }
}

async function clusterIn(folder: string) {
  return join(folder, (await readdir(folder)).find((name) => /^\d+$/.test(name)) ?? "none");
}

test("keeps data across a restart, under a private parent with a long and odd path", async () => {
  const folder = join(await aPrivateFolder(), "it's a, b: é $HOME", "long".repeat(40));
  const first = await aServer({ folder });
  await query(first.url, "create table notes as select lower('ÉTÉ') as body");
  await first.stop();
  await expect(query(first.url, "select 1")).rejects.toThrow();

  const second = await aServer({ folder });
  expect(await query(second.url, "select body from notes")).toEqual([{ body: "été" }]);
  expect(await query(second.url, "show listen_addresses")).toEqual([{ listen_addresses: "" }]);
  expect((await stat(await clusterIn(folder))).mode & 0o777).toBe(0o700);
});

test("starts Postgres again when it is killed", async () => {
  const folder = await aPrivateFolder();
  const { url } = await aServer({ folder });
  const pidFile = join(await clusterIn(folder), "postmaster.pid");
  const pid = async () => Number.parseInt(await readFile(pidFile, "utf8"), 10);
  const killed = await pid();
  process.kill(killed, "SIGKILL");

  await expect.poll(() => query(url, "select 1 as one"), { timeout: 30_000 }).toEqual([{ one: 1 }]);
  expect(await pid()).not.toBe(killed);
});

test("starts over lock files that are empty, or name a process id that another program now has", async () => {
  const folder = await aPrivateFolder();
  await (await aServer({ folder })).stop();
  const cluster = await clusterIn(folder);
  const { uid, gid } = await stat(cluster);
  const bystander = spawn("cat", { uid, gid, cwd: "/" });
  onTestFinished(() => bystander.kill());

  for (const text of ["", `${bystander.pid}\n`]) {
    for (const name of ["postmaster.pid", ".s.PGSQL.5432.lock"]) {
      await writeFile(join(cluster, name), text);
      await chown(join(cluster, name), uid, gid);
    }
    const server = await aServer({ folder });
    expect(await query(server.url, "select 1 as one")).toEqual([{ one: 1 }]);
    await server.stop();
  }
  expect([bystander.exitCode, bystander.signalCode]).toEqual([null, null]);
});

test("names the major version to install when the data needs one that is absent", async () => {
  const folder = await aPrivateFolder();
  await mkdir(join(folder, "99"));
  await writeFile(join(folder, "99", "PG_VERSION"), "99\n");
  await expect(startPostgres({ folder })).rejects.toMatchObject({
    code: "postgres_missing",
    message: expect.stringContaining("postgresql-99"),
  });
  expect(await readdir(folder)).toEqual(["99"]);
});

test("fetches nothing when it was told where the programs are and they are not there", async () => {
  const folder = await aPrivateFolder();
  await expect(startPostgres({ folder, searchFolders: [folder] })).rejects.toThrow(/^SKILLCRIB_POSTGRES_BIN/);
  expect(await readdir(folder)).toEqual([]);
});

test("fetches the pinned build once, and says so, where the machine has no Postgres", async () => {
  const said: string[] = [];
  const options = {
    folder: await aPrivateFolder(),
    searchFolders: [],
    progress: (line: string) => said.push(line),
  };
  await (await aServer(options)).stop();
  const { url } = await aServer(options);

  await query(url, "create extension pg_trgm");
  expect(await query(url, "show server_version")).toEqual([{ server_version: "18.7" }]);
  expect(said.filter((line) => line.includes("from npm"))).toHaveLength(1);
}, 300_000);
