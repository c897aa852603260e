import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sha256Hex } from "@/lib/core/text/hash";
import { skillText } from "@/test/client";
import { CORPUS, hasCorpus } from "@/test/corpus";
import { ADMIN } from "@/test/hub-process";
import { signIn } from "@/test/sign-in";
import { MINIO, toolOrSkip } from "@/test/tools";
import { aBucket, aDatabase } from "../faults/observe";
import { aFolder, aHub, call, createTeam, runHubCommand, TEAM } from "../process/operator";

const minio = await toolOrSkip(MINIO);
/** The same before and after, as for a hub that moves, so that the links in its indexes are too. */
const ADDRESS = { SKILLCRIB_URL: "http://hub.test" };
const INDEXES = [
  "skills/index.json",
  "plugins/index.json",
  "git/claude.git/info/refs?service=git-upload-pack",
];

const api = async (hub, path, body = undefined) => (await call(hub, `/api/v1${path}`, body)).json();
const hashOf = async (response) => sha256Hex(new Uint8Array(await response.arrayBuffer()));

/** Each repository becomes a team, with its packages approved, a pull key, and a service account with a token. */
async function loadCorpus(hub) {
  const teams = [];
  for (const archive of (await readdir(CORPUS)).filter((name) => name.endsWith(".tar.gz"))) {
    const slug = archive.replace(".tar.gz", "").replace(/^.*_/, "").toLowerCase();
    await api(hub, "/teams", { slug });
    const upload = `/teams/${slug}/uploads?approve=1&acceptLosses=1&fileName=${archive}`;
    const { packages } = await api(hub, upload, await readFile(join(CORPUS, archive)));
    const { key } = await api(hub, `/collections/${slug}/all/keys`, {});
    const { id } = await api(hub, `/teams/${slug}/service-accounts`, { name: "ci" });
    const { token } = await api(hub, `/teams/${slug}/service-accounts/${id}/tokens`, { name: "ci" });
    teams.push({ slug, packages, key, token });
  }
  return teams;
}

async function seenOf(hub, { slug, packages, key, token }) {
  const seen = { account: await api({ ...hub, adminToken: token }, "/me") };
  for (const path of INDEXES) {
    const response = await fetch(`${hub.url}/k/${key}/${path}`);
    expect(response.status).toBe(200);
    seen[path] = await response.text();
  }
  for (const { name, version, digest } of packages) {
    const path = `/packages/${slug}/${name}/versions/${version}`;
    expect(await api(hub, path)).toMatchObject({ digest, state: "approved" });
    seen[path] = await hashOf(await call(hub, `/api/v1${path}/bundles/source.zip`));
  }
  for (const { bundles } of JSON.parse(seen["plugins/index.json"]).plugins) {
    for (const { url, sha256 } of Object.values(bundles).slice(0, 1)) {
      expect(await hashOf(await fetch(hub.url + new URL(url).pathname))).toBe(sha256);
    }
  }
  return seen;
}

const signsIn = async (hub, { email, password }) =>
  /-session=\w/.test(await signIn(hub.url, email, password));

/** Publishes one skill after another until `work` ends, and gives how many. */
async function publishDuring(hub, work) {
  let isDone = false;
  const done = work.finally(() => {
    isDone = true;
  });
  let count = 0;
  while (!isDone) await api(hub, `/teams/${TEAM}/uploads?approve=1`, skillText(`during-${count++}`));
  await done;
  return count;
}

test.skipIf(!minio || !hasCorpus)(
  "a hub with the whole corpus is backed up while it takes publishes, and restored into Postgres and MinIO",
  { timeout: 40 * 60_000 },
  async ({ annotate }) => {
    const old = await aHub({ env: { ...ADDRESS, SKILLCRIB_MAX_WRITES_PER_MINUTE: "100000" } });
    await createTeam(old);
    const teams = await loadCorpus(old);
    const seen = (hub) => Promise.all([api(hub, "/users"), ...teams.map((team) => seenOf(hub, team))]);
    const before = await seen(old);
    const archive = join(await aFolder(), "hub.backup");
    const published = await publishDuring(old, runHubCommand(["backup", archive, "--data", old.dataDir]));
    await old.stop();

    const env = { ...ADDRESS, ...(await aBucket(minio)).env, DATABASE_URL: (await aDatabase()).url };
    const dataDir = await aFolder();
    const restored = await runHubCommand(["restore", archive, "--data", dataDir], env);
    const checked = JSON.parse(await runHubCommand(["fsck", "--json", "--data", dataDir], env));
    expect(checked.problems).toEqual([]);

    const moved = await aHub({ env, dataDir, bootstrap: false });
    expect(await seen(moved)).toEqual(before);
    expect(await signsIn(moved, ADMIN)).toBe(true);
    expect(await signsIn(moved, { ...ADMIN, password: "another password" })).toBe(false);

    const packages = teams.flatMap((team) => team.packages).length;
    expect(packages).toBeGreaterThan(0);
    const bytes = (await stat(archive)).size;
    await annotate(JSON.stringify({ packages, published, bytes, restored, checked }));
  },
);
