import { expect, test, vi } from "vitest";
import { Cache } from "./lru";

test("callers that miss together share one build, and a failure is not remembered", async () => {
  const cache = new Cache(10_000, () => 1);
  const build = vi.fn().mockRejectedValueOnce(new Error("down")).mockResolvedValue("up");

  const outcomes = await Promise.allSettled([cache.get("a", build), cache.get("a", build)]);
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect([await cache.get("a", build), await cache.get("a", build)]).toEqual(["up", "up"]);
  expect(build).toHaveBeenCalledTimes(2);
});

test("it stays within its size, and passes through what cannot fit", async () => {
  const cache = new Cache(10_000, (bytes) => bytes);
  for (const key of ["a", "b", "c"]) await cache.get(key, async () => 4000);
  expect(await cache.get("huge", async () => 20_000)).toBe(20_000);
  expect(["a", "b", "c", "huge"].map((key) => cache.peek(key))).toEqual([undefined, 4000, 4000, undefined]);
});
