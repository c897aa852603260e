import { expect, onTestFinished, test, vi } from "vitest";
import { BuildQueue } from "./build-queue";

const catalogOf = (teamId) => ({ collection: { teamId } });

test("catalogs build one at a time, and a team does not wait for all of another's", async () => {
  const queue = new BuildQueue();
  const steps = [];
  const build = (name) =>
    queue.run(catalogOf(name[0]), async () => {
      steps.push(name);
      await Promise.resolve();
      steps.push("ends");
    });
  await Promise.all(["a1", "a2", "a3", "b1"].map(build));
  expect(steps.join(" ")).toBe("a1 ends b1 ends a2 ends a3 ends");
});

test("a build may need another of its catalog, and one that fails or hangs holds up nobody", async () => {
  const queue = new BuildQueue();
  const catalog = catalogOf("a");
  void queue.run(catalogOf("a"), () => new Promise(() => {}));
  await expect(queue.run(catalogOf("a"), () => Promise.reject(new Error("down")))).rejects.toThrow("down");
  expect(await queue.run(catalog, () => queue.run(catalog, async () => "built"))).toBe("built");

  for (let count = 0; count < 10; count++) void queue.run(catalogOf("a"), () => new Promise(() => {}));
  await vi.waitUntil(() => !queue.isBusy(), 30_000);
});

test("builds are put off only in a rush, and then for as long as the last ones took", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const queue = new BuildQueue();
  async function whileBuilding(count) {
    const builds = Array.from({ length: count }, () =>
      queue.run(catalogOf("a"), async () => vi.advanceTimersByTime(10)),
    );
    const isBusy = queue.isBusy();
    await Promise.all(builds);
    await new Promise(setImmediate);
    return isBusy;
  }
  expect([await whileBuilding(9), queue.isBusy()]).toEqual([false, false]);
  vi.advanceTimersByTime(5000);
  expect([await whileBuilding(10), queue.isBusy()]).toEqual([true, true]);
  vi.advanceTimersByTime(100);
  expect(queue.isBusy()).toBe(false);
  expect(await whileBuilding(1)).toBe(true);
  vi.advanceTimersByTime(5000);
  expect(await whileBuilding(1)).toBe(false);
});
