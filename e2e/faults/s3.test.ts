import { beforeAll, expect, test } from "vitest";
import { ensureBuilt } from "@/test/hub-process";
import { MINIO, toolOrSkip } from "@/test/tools";
import { aHub, createTeam } from "../process/operator";
import {
  aBucket,
  aDatabase,
  aPlugin,
  ask,
  CATALOG,
  expectPublished,
  expectRefusal,
  expectWhole,
  failingParts,
  fsckOf,
  isAbsent,
  publish,
  servedSkills,
  untilReady,
} from "./observe";

const minio = await toolOrSkip(MINIO);

beforeAll(ensureBuilt);

test.skipIf(!minio)(
  "while S3 is stopped or hangs, what needs it is refused, and afterwards all works again",
  { timeout: 300_000 },
  async () => {
    const s3 = await aBucket(minio);
    const env = { ...s3.env, DATABASE_URL: (await aDatabase()).url };
    const hub = await aHub({ env });
    await createTeam(hub);
    const outages = [
      { name: "stopped", begin: s3.halt, end: s3.restart, says: /ECONN/ },
      { name: "hung", begin: s3.freeze, end: s3.thaw, says: /does not answer/ },
    ];

    for (const { name, begin, end, says } of outages) {
      const [stored, refused] = [aPlugin(name), aPlugin(`while-${name}`)];
      await expectPublished(hub, stored);
      const listed = await servedSkills(hub);
      const skill = `${CATALOG}/skills/${name}`;
      const cached = await ask(hub, `${skill}/SKILL.md`);
      expect(cached.status).toBe(200);

      await begin();
      const needFiles = [
        `${stored.path}/bundles/source.zip`,
        `${skill}/note-0.txt`,
        `${CATALOG}/git/claude.git/info/refs?service=git-upload-pack`,
      ];
      const [failing, ...answers] = await Promise.all([
        failingParts(hub),
        publish(hub, refused),
        ...needFiles.map((path) => ask(hub, path)),
      ]);
      for (const answer of answers) expectRefusal(answer, "storage_unavailable", says);
      expect(failing).toEqual(["storage"]);
      expect(await servedSkills(hub)).toEqual(listed);
      expect(await ask(hub, `${skill}/SKILL.md`)).toEqual(cached);

      await end();
      await untilReady(hub);
      for (const path of needFiles) expect((await ask(hub, path)).status, path).toBe(200);
      expect(await isAbsent(hub, refused)).toBe(true);
      await expectPublished(hub, refused, { approve: false });
      for (const plugin of [stored, refused]) await expectWhole(hub, plugin);
    }
    expect((await fsckOf(hub, env)).problems).toEqual([]);
  },
);
