// SKILLCRIB_RELEASE_CHECKOUT may name a built checkout of the release. Without it, the release is built here.
import { beforeAll, expect, test } from "vitest";
import { ensureBuilt } from "@/test/hub-process";
import { MINIO, toolOrSkip } from "@/test/tools";
import {
  aBucket,
  aDatabase,
  aPlugin,
  ask,
  CATALOG,
  eventually,
  expectPublished,
  expectRefusal,
  expectWhole,
  failingParts,
  fsckOf,
  servedSkills,
  untilJobsAreDone,
} from "../faults/observe";
import { revoke } from "../faults/replicas";
import { aFolder, aHub, call, createTeam, TEAM } from "../process/operator";
import { buildRelease, programsOf } from "./programs";

const RELEASE = "ae985f2";
const minio = await toolOrSkip(MINIO);

beforeAll(ensureBuilt);

test.skipIf(!minio)(
  `two replicas of ${RELEASE} are replaced one at a time`,
  { timeout: 1_200_000 },
  async () => {
    const checkout = process.env.SKILLCRIB_RELEASE_CHECKOUT ?? (await buildRelease(RELEASE, await aFolder()));
    const env = { ...(await aBucket(minio)).env, DATABASE_URL: (await aDatabase()).url };
    const command = [process.execPath, programsOf(checkout).hub.path, "serve"];
    const [first, second] = await Promise.all([aHub({ env, command }), aHub({ env, command })]);
    await createTeam(first);
    const [steady, bad, late] = ["steady", "bad", "late"].map((name) => aPlugin(name));
    await expectPublished(first, [steady, bad]);
    const { key } = await (await call(first, `/api/v1/collections/${TEAM}/all/keys`, {})).json();
    const statusByKey = async (hub, skill) =>
      (await fetch(`${hub.url}/k/${key}/skills/${skill}/SKILL.md`)).status;
    await eventually(async () => expect(await servedSkills(second)).toEqual(["bad", "steady"]));

    await first.stop();
    expect(await statusByKey(second, "bad")).toBe(200);
    const newFirst = await aHub({ env });
    expect(await servedSkills(newFirst)).toEqual(["bad", "steady"]);
    await revoke(newFirst, bad);

    // The old replica leaves the load balancer, says why, and changes nothing that the new one would not hear of.
    await eventually(async () =>
      expectRefusal(await ask(second, `${CATALOG}/skills/index.json`), "database_unavailable"),
    );
    expect(await failingParts(second)).toContain("delivery");
    expect(second.log()).toContain("This database was upgraded by a newer release of Skillcrib.");
    expect((await ask(second, `${steady.path}/revoke`, { reason: "By mistake." })).status).toBe(500);

    await second.stop();
    const newSecond = await aHub({ env });
    await expectPublished(newSecond, late);
    await untilJobsAreDone(newFirst);
    for (const hub of [newFirst, newSecond]) {
      await eventually(async () => expect(await servedSkills(hub)).toEqual(["late", "steady"]));
      expect([await statusByKey(hub, "steady"), await statusByKey(hub, "bad")]).toEqual([200, 404]);
      await expectWhole(hub, steady);
    }
    expect((await fsckOf(newFirst, env)).problems).toEqual([]);
  },
);
