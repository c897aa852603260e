import { execFile } from "node:child_process";
import { chmod, mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { CHECKOUT, ensureBuilt } from "@/test/hub-process";
import { runMainJob } from "./main-job";

const run = promisify(execFile);
const isRoot = process.getuid?.() === 0;
const NOBODY = { uid: 65534, gid: 65534 };

let prefix: string;
beforeAll(async () => {
  await ensureBuilt();
  prefix = await mkdtemp(join(tmpdir(), "skillcrib-tarball-"));
  await chmod(prefix, 0o755);
  const npm = (cwd: string, ...args: string[]) =>
    run("npm", [...args, "--ignore-scripts", "--silent", "--cache", join(prefix, "cache")], { cwd });
  const { stdout } = await npm(CHECKOUT, "pack", "--pack-destination", prefix);
  await npm(prefix, "install", "--global", "--offline", "--prefix", prefix, `./${stdout.trim()}`);
});
afterAll(() => prefix && rm(prefix, { recursive: true, force: true }));

/** Only root can try both kinds of user. */
const USERS = isRoot ? { root: undefined, "an ordinary user": NOBODY } : { "an ordinary user": undefined };

test.each(Object.entries(USERS))(
  "%s runs the main job from the installed tarball",
  async (_, user) => {
    const { dataDir } = await runMainJob(join(prefix, "bin"), user);
    expect((await stat(dataDir)).uid).toBe(user?.uid ?? process.getuid());
  },
  180_000,
);

test("the package is one build, without dependencies or the path of the checkout", async () => {
  const installed = join(prefix, "lib/node_modules/skillcrib");
  expect(await readdir(installed)).not.toContain("node_modules");
  const shipped = await readdir(join(installed, "dist"));
  expect(shipped.sort()).toEqual(["cli", "cli.mjs", expect.stringMatching(/^hub-[0-9a-f]+$/), "hub.mjs"]);
  expect(await readdir(join(installed, "dist/cli"))).toEqual([expect.stringMatching(/^[0-9a-f]+$/)]);

  const revealing = [];
  for (const entry of await readdir(installed, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    // Next's own files are copied as they are, and may hold any short path by chance.
    if (!entry.isFile() || path.includes("/web/node_modules/")) continue;
    if ((await readFile(path)).includes(`"${resolve(CHECKOUT)}`)) revealing.push(path);
  }
  expect(revealing).toEqual([]);
});
