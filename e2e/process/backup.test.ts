import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { sha256Hex } from "@/lib/core/text/hash";
import { CORPUS, hasCorpus } from "@/test/corpus";
import { ensureBuilt } from "@/test/hub-process";
import { startMinio } from "@/test/minio";
import { createEmptyDatabase } from "@/test/postgres";
import { MINIO, toolOrSkip } from "@/test/tools";
import {
  aFolder,
  aHub,
  approveSkill,
  call,
  publishSkill,
  runHubCommand,
  SKILL,
  storedSkill,
  TEAM,
} from "./operator";

const minio = await toolOrSkip(MINIO);

beforeAll(ensureBuilt, 600_000);

test.skipIf(!minio)(
  "a live hub moves from its own Postgres and disk to a server and S3",
  { timeout: 300_000 },
  async () => {
    const old = await aHub();
    await approveSkill(old, (await publishSkill(old)).digest);
    if (hasCorpus)
      await call(
        old,
        `/api/v1/teams/${TEAM}/uploads?approve=1`,
        await readFile(join(CORPUS, "getsentry_skills.tar.gz")),
      );
    const { key } = await (await call(old, `/api/v1/collections/${TEAM}/all/keys`, {})).json();
    const served = async (hub) => ({
      packages: await (await call(hub, "/api/v1/search?limit=200")).json(),
      skills: await (await call(hub, `/k/${key}/skills/index.json`)).json(),
      signingKeys: await (await call(hub, "/signing-keys.pem")).text(),
      receipt: await (await call(hub, `/api/v1/packages/${TEAM}/greet/versions/0.1.0/receipt`)).text(),
      commit: await (await call(hub, `/k/${key}/git/claude.git/info/refs?service=git-upload-pack`)).text(),
    });
    const before = await served(old);
    const archive = join(await aFolder(), "hub.backup");
    expect(await runHubCommand(["backup", archive, "--data", old.dataDir])).toContain(`Wrote ${archive}`);
    await old.stop();

    const s3 = await startMinio(minio);
    onTestFinished(s3.stop);
    const database = await createEmptyDatabase();
    onTestFinished(database.drop);
    const env = {
      ...s3.env,
      SKILLCRIB_S3_ENDPOINT: s3.endpoint,
      SKILLCRIB_S3_BUCKET: await s3.createBucket(),
      DATABASE_URL: database.url,
    };
    const dataDir = await aFolder();
    await runHubCommand(["restore", archive, "--data", dataDir], env);
    expect(JSON.parse(await runHubCommand(["fsck", "--json", "--data", dataDir], env)).problems).toEqual([]);

    const moved = await aHub({ env, dataDir, bootstrap: false });
    expect(moved.setupUrl).toBeUndefined();
    expect(await served(moved)).toEqual(before);
  },
);

test("a backup fills a new data folder, and mends a file that was lost there", {
  timeout: 180_000,
}, async () => {
  const old = await aHub();
  await publishSkill(old);
  const folder = await aFolder();
  const [archive, dataDir] = [join(folder, "hub.backup"), join(folder, "data")];
  await runHubCommand(["backup", archive, "--data", old.dataDir]);
  await expect(runHubCommand(["restore", `${archive}.absent`, "--data", dataDir])).rejects.toMatchObject({
    code: 1,
  });
  expect(await readdir(folder)).toEqual(["hub.backup"]);

  await runHubCommand(["restore", archive, "--data", dataDir]);
  await rm(join(dataDir, "blobs/sha256", sha256Hex(SKILL).slice(0, 2)), { recursive: true });
  await expect(runHubCommand(["fsck", "--data", dataDir])).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`${TEAM}/greet@0.1.0 SKILL.md`),
  });
  expect(await runHubCommand(["fsck", "--repair-from", archive, "--data", dataDir])).toContain(
    "Put back 1 file",
  );
  expect(await storedSkill(await aHub({ dataDir }))).toBe(SKILL);
});
