// `npm run release:record -- COMMIT [CHECKOUT]`: has that commit make the fixtures in e2e/releases/stored/COMMIT.
// CHECKOUT is a clean, built checkout of it. Without one, the commit is cloned, installed and built first.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { CHECKOUT, startHub } from "@/test/hub-process";
import { openReceiver } from "@/test/loopback";
import { each, hubFacts } from "../facts";
import { apiOf, buildRelease, jobsDone, outputOf, programsOf } from "../programs";
import {
  apiSurface,
  commandSurface,
  failingRoutes,
  settingSurface,
  targetSurface,
  withPrefixes,
} from "../surface";
import { fillHub } from "./fill-hub";
import { fillProject } from "./fill-project";

const git = async (cwd: string, ...args: string[]) =>
  (await outputOf("git", args, { cwd, env: process.env })).trim();

/** Plain SQL that a driver can load into any Postgres from 15 on. */
async function dumpOf(dataDir: string) {
  const major = readdirSync(join(dataDir, "postgres")).find((name) => /^\d+$/.test(name));
  const server = ["--host", join(dataDir, "postgres", major), "--username", "skillcrib", "skillcrib"];
  const dump = await outputOf("pg_dump", [
    "--rows-per-insert=1000",
    "--no-owner",
    "--no-privileges",
    ...server,
  ]);
  return dump.replace(
    /^(\\(un)?restrict .*|SET transaction_timeout .*|--( Name: .*| Data for .*| Dumped .*)?)\n+/gm,
    "",
  );
}

function pack(archive: string, folder: string, ...names: string[]) {
  const anonymous = ["--owner=0", "--group=0", "--numeric-owner"];
  return outputOf("tar", ["-czf", archive, ...anonymous, "-C", folder, ...names]);
}

async function surfaceOf(checkout: string, folder: string, url: string, { people, keys }) {
  const programs = programsOf(checkout);
  const source = await git(checkout, "grep", "-h", "method: ", "--", "lib/delivery", ":!*.test.ts");
  const listed = [...source.matchAll(/method: "(\w+)", path: "(.+?)"/g)].map(
    ([, method, path]) => `${method} ${path}`,
  );
  if (listed.length === 0) throw new Error("Found no table of routes in lib/delivery.");
  const routes = withPrefixes(listed);
  const failing = await failingRoutes(routes, url, keys.reader);
  if (failing.length > 0) throw new Error(`Teach failingRoutes how to call these:\n${failing.join("\n")}`);

  const options = { cwd: folder, env: { HOME: folder } };
  return {
    commands: await each(["hub", "client"], (name) => commandSurface(programs[name], options)),
    settings: await settingSurface(programs, folder, url, people.reader.token),
    targets: await targetSurface(apiOf(url, people.reader.token)),
    routes,
    api: apiSurface(checkout),
  };
}

async function record(checkout: string, scratch: string, out: string) {
  const save = (name: string, value: unknown) =>
    writeFileSync(join(out, name), `${JSON.stringify(value, null, 1)}\n`);
  const programs = programsOf(checkout);
  const receiver = await openReceiver();
  const command = [process.execPath, programs.hub.path, "serve"];
  const dataDir = join(scratch, "data");
  const hub = await startHub({ command, dataDir, env: { SKILLCRIB_ALLOWED_HOSTS: receiver.host } });
  try {
    const { url } = hub;
    const credentials = await fillHub(url, receiver.url);
    const listings = await fillProject(programs.client, scratch, url, credentials.people.reader);
    await pack(join(out, "client.tar.gz"), scratch, "--exclude=home/.cache", "project", "home", "exported");
    mkdirSync(join(scratch, "empty"));
    save("surface.json", await surfaceOf(checkout, join(scratch, "empty"), url, credentials));

    const admin = apiOf(url, credentials.people.admin.token);
    await jobsDone(admin);
    const read = hubFacts(url, credentials);
    const facts = await each(Object.keys(read), (name) => read[name]());
    const check = ["check", "exported", "--json"];
    const report = JSON.parse(await programs.client.output(check, { cwd: scratch, env: { HOME: scratch } }));
    const { digest, components, runs } = report.packages[0];
    save("recorded.json", {
      recordedAt: new Date(),
      url,
      credentials,
      facts,
      listings,
      exported: { digest, components, runs },
    });

    await jobsDone(admin);
    writeFileSync(join(out, "database.sql"), await dumpOf(dataDir));
    await pack(join(out, "blobs.tar.gz"), dataDir, "blobs");
    await programs.hub.output(["backup", join(out, "backup.tar.gz"), "--data", dataDir]);
  } finally {
    await hub.stop();
    await receiver.close();
  }
}

function refusePaths(out: string, paths: readonly string[]) {
  for (const name of readdirSync(out)) {
    const bytes = readFileSync(join(out, name));
    const path = paths.find((path) => (name.endsWith(".gz") ? gunzipSync(bytes) : bytes).includes(path));
    if (path) throw new Error(`${name} holds ${path}, a path of this machine.`);
  }
}

const [named, given] = process.argv.slice(2);
if (!named) throw new Error("Usage: npm run release:record -- COMMIT [CHECKOUT]");
const commit = await git(CHECKOUT, "rev-parse", `${named}^{commit}`);
const stored = join(CHECKOUT, "e2e/releases/stored", commit.slice(0, 7));
if (existsSync(stored)) throw new Error(`${stored} exists. Delete it to record that release again.`);

// `startHub` would build this checkout, which is not the one that runs here.
process.env.SKILLCRIB_TEST_PREBUILT = "1";
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "skillcrib-release-")));
try {
  const checkout = given
    ? resolve(process.env.INIT_CWD ?? "", given)
    : await buildRelease(commit, join(scratch, "checkout"));
  if ((await git(checkout, "rev-parse", "HEAD")) !== commit || (await git(checkout, "status", "--porcelain")))
    throw new Error(`${checkout} is not a clean checkout of ${named}.`);
  const out = join(scratch, "out");
  mkdirSync(out);
  await record(checkout, scratch, out);
  refusePaths(out, [scratch, checkout]);
  cpSync(out, stored, { recursive: true });
  console.log(`Recorded ${stored}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
