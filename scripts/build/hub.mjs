import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DIST, isRunning, ROOT, say } from "../checkout.mjs";
import { bundle, SHARED_INPUTS, writeProgram } from "./bundle.mjs";
import { fingerprint } from "./fingerprint.mjs";
import { withLock } from "./lock.mjs";
import { buildWeb } from "./web.mjs";

// Each build has a folder of its own, which never changes, and dist/hub.mjs starts the current one.
// So a hub that is running keeps its files while the next build is made.

export const HUB = join(DIST, "hub.mjs");
/** Holds a file per running hub: its name is the process id, and its content the build. */
const RUNNING = join(DIST, ".running");
const INPUTS = ["app", "db", "drizzle", "public", "next.config.ts", "postcss.config.mjs", ...SHARED_INPUTS];

/** Builds dist/hub.mjs and all that it needs, unless they were built from the same inputs. */
export async function ensureHub() {
  if (await isCurrent(wantedBuild())) return;
  await withLock(join(DIST, ".locks", "hub"), async () => {
    const name = wantedBuild();
    const previous = await currentBuild();
    if (!existsSync(join(DIST, name))) await build(join(DIST, name));
    if (name === previous) return;

    await mkdir(RUNNING, { recursive: true });
    await writeFile(join(DIST, ".npmignore"), `/*\n!/cli.mjs\n!/cli\n!/hub.mjs\n!/${name}\n`);
    await writeProgram(HUB, launcherFor(name));
    // The previous build may have a hub that is starting and has not yet said so.
    await removeBuildsExcept([name, previous, ...(await buildsInUse())]);
  });
}

function wantedBuild() {
  return `hub-${fingerprint(ROOT, INPUTS)}`;
}

async function currentBuild() {
  const launcher = await readFile(HUB, "utf8").catch(() => "");
  return /hub-[0-9a-f]+/.exec(launcher)?.[0];
}

/** @param {string} name */
async function isCurrent(name) {
  return existsSync(join(DIST, name)) && (await currentBuild()) === name;
}

/** @param {string} folder */
async function build(folder) {
  say("Building the hub. This happens once per change of the source, and takes about a minute");
  const staging = join(DIST, ".partial");
  await rm(staging, { recursive: true, force: true });
  await bundleServer("lib/server/main.ts", staging);
  await cp(join(ROOT, "drizzle"), join(staging, "drizzle"), {
    recursive: true,
    filter: (path) => !path.endsWith("_snapshot.json"),
  });
  await buildWeb(join(staging, "web"));
  await rename(staging, folder);
}

/**
 * Writes main.mjs, app.mjs and worker.mjs into `folder`.
 * @param {string} entry
 * @param {string} folder
 */
export async function bundleServer(entry, folder) {
  await bundle(entry, join(folder, "main.mjs"));
  await bundle("lib/server/app/main.ts", join(folder, "app.mjs"));
  await bundle("lib/server/workers/worker.ts", join(folder, "worker.mjs"));
}

/** @param {string} name */
function launcherFor(name) {
  return `import { writeFileSync } from "node:fs";

try {
  writeFileSync(new URL(\`.running/\${process.pid}\`, import.meta.url), "${name}");
} catch {
  // Only a checkout has this folder, where it keeps the next build from removing this one.
}
await import("./${name}/main.mjs");
`;
}

async function buildsInUse() {
  const builds = [];
  for (const pid of await readdir(RUNNING)) {
    if (isRunning(Number(pid))) builds.push(await readFile(join(RUNNING, pid), "utf8"));
    else await rm(join(RUNNING, pid), { force: true });
  }
  return builds;
}

/** @param {(string | undefined)[]} kept */
async function removeBuildsExcept(kept) {
  for (const name of await readdir(DIST)) {
    if (!name.startsWith("hub-") || kept.includes(name)) continue;
    // Renamed first, so that a removal cut short never passes for a build.
    const removed = join(DIST, ".partial");
    await rm(removed, { recursive: true, force: true });
    await rename(join(DIST, name), removed);
    await rm(removed, { recursive: true, force: true });
  }
}
