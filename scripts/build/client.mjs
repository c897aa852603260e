import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DIST, ROOT } from "../checkout.mjs";
import { bundle, SHARED_INPUTS } from "./bundle.mjs";
import { fingerprint } from "./fingerprint.mjs";
import { withLock } from "./lock.mjs";

// dist/cli.mjs imports the rest of the client from dist/cli/<build>/, each chunk when a command first needs it.

export const CLIENT = join(DIST, "cli.mjs");

/** Builds dist/cli.mjs, unless it was built from the same inputs. */
export async function ensureClient() {
  const wanted = fingerprint(ROOT, ["cli", ...SHARED_INPUTS]);
  if ((await currentBuild(DIST)) === wanted) return;
  await withLock(join(DIST, ".locks", "client"), async () => {
    if ((await currentBuild(DIST)) !== wanted) await buildClient(DIST, wanted);
  });
}

/**
 * @param {string} dist
 * @param {string} build
 */
export async function buildClient(dist, build) {
  // The previous build stays, since a client that is running may have yet to import from it.
  const kept = [build, await currentBuild(dist)];
  await bundle("cli/main.ts", join(dist, "cli.mjs"), `cli/${build}`);
  for (const name of await readdir(join(dist, "cli"))) {
    if (!kept.includes(name)) await rm(join(dist, "cli", name), { recursive: true });
  }
  await writeFile(join(dist, "cli", ".npmignore"), `/*\n!/${build}\n`);
}

/** @param {string} dist */
async function currentBuild(dist) {
  const program = await readFile(join(dist, "cli.mjs"), "utf8").catch(() => "");
  return /"\.\/cli\/([0-9a-f]+)\//.exec(program)?.[1];
}
