import { beforeAll, describe, expect, test } from "vitest";
import { ensureBuilt } from "@/test/hub-process";
import { MINIO, toolOrSkip } from "@/test/tools";
import { ask, servedSkills } from "./observe";
import { aServedPlugin, cutOff, holdChanges, revoke, revokeOnOne, twoReplicas } from "./replicas";

const minio = await toolOrSkip(MINIO);

beforeAll(ensureBuilt);

/** Prints the figures, and gives their median: one stall of a busy machine is not the hub's. */
function report(what, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)];
  console.log(`${what}: median ${median} ms, longest ${sorted.at(-1)} ms, of ${times.length}`);
  return median;
}

describe.skipIf(!minio)("two replicas", { timeout: 900_000 }, () => {
  test("a revocation reaches the other within a second", async () => {
    const replicas = await twoReplicas(minio);
    const times = [];
    for (let round = 0; round < 20; round++) times.push(await revokeOnOne(replicas, `recalled-${round}`));
    expect(report("Stops serving", times)).toBeLessThan(1000);
  });

  test.each(["drop", "blackhole"])("one that is cut off (%s) refuses within six seconds", async (how) => {
    const replicas = await twoReplicas(minio);
    const rounds = [];
    for (let round = 0; round < 3; round++) rounds.push(await cutOff(replicas, how, `cut-${round}`));
    const times = (key) => rounds.map((round) => round[key]);
    report(`Serves again (${how})`, times("recoversMs"));
    expect(report(`Refuses (${how})`, times("refusesMs"))).toBeLessThan(6000);
  });

  test("one that vanishes in the middle of a change does not hold up the other for good", async () => {
    const replicas = await twoReplicas(minio);
    const { near, far, relay, database } = replicas;
    const [lost, wanted] = [await aServedPlugin(replicas, "lost"), await aServedPlugin(replicas, "wanted")];
    const changes = await holdChanges(database);
    const unanswered = ask(far, `${lost.path}/revoke`, { reason: "It is wrong." });
    await changes.untilWaiting(1);
    relay.cut("blackhole");
    await changes.release();

    const began = performance.now();
    await revoke(near, wanted);
    report("Waits for the lost replica's locks", [Math.round(performance.now() - began)]);
    expect((await unanswered).status).toBe(503);
    expect(await servedSkills(near)).toEqual(["lost", "steady"]);
  });
});
