import { beforeAll, expect, test } from "vitest";
import { TIMING } from "@/lib/delivery/change-watcher";
import { ensureBuilt } from "@/test/hub-process";
import { MINIO, toolOrSkip } from "@/test/tools";
import { failingParts, servedSkills, untilJobsAreDone } from "./observe";
import { aServedPlugin, cutOff, holdChanges, revoke, revokeOnOne, twoReplicas } from "./replicas";

const minio = await toolOrSkip(MINIO);

beforeAll(ensureBuilt);

test.skipIf(!minio)(
  "a replica follows a revocation, refuses while it is cut off from Postgres, and recovers",
  { timeout: 300_000 },
  async () => {
    const replicas = await twoReplicas(minio);
    await revokeOnOne(replicas, "recalled");
    await cutOff(replicas, "drop", "dropped");
    await cutOff(replicas, "blackhole", "swallowed");
  },
);

test.skipIf(!minio)(
  "a replica whose connections are all busy goes on serving",
  { timeout: 300_000 },
  async () => {
    const replicas = await twoReplicas(minio, { SKILLCRIB_DATABASE_CONNECTIONS: "2" });
    const { near, far, database } = replicas;
    const plugins = [await aServedPlugin(replicas, "one"), await aServedPlugin(replicas, "two")];
    await untilJobsAreDone(near);

    const changes = await holdChanges(database);
    const revocations = Promise.all(plugins.map((plugin) => revoke(far, plugin)));
    await changes.untilWaiting(2);
    const end = performance.now() + TIMING.patienceMs + 2 * TIMING.pollMs;
    await expect
      .poll(async () => [await servedSkills(far), performance.now() > end], {
        timeout: 30_000,
        interval: 250,
      })
      .toEqual([["one", "steady", "two"], true]);
    expect(await failingParts(far)).toEqual([]);

    await changes.release();
    await revocations;
    expect(await servedSkills(far)).toEqual(["steady"]);
  },
);
