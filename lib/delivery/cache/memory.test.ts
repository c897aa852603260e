import { expect, test, vi } from "vitest";
import { kindIn, Memory } from "./memory";

const ANSWER = kindIn<number>("answers", (bytes) => bytes);
const CATALOG = kindIn<number>("catalogs", (bytes) => bytes);

test("callers that miss together share one build, and a failure is not remembered", async () => {
  const memory = new Memory(10_000);
  const build = vi.fn().mockRejectedValueOnce(new Error("down")).mockResolvedValue(1);
  const get = () => memory.get(ANSWER, "a", build);

  const outcomes = await Promise.allSettled([get(), get()]);
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect([await get(), await get()]).toEqual([1, 1]);
  expect(build).toHaveBeenCalledTimes(2);
});

test("one cache may use the whole budget, until another needs its share", async () => {
  const memory = new Memory(100_000);
  const keys = [..."abcdefghi"];
  const kept = (kind) => keys.filter((key) => memory.peek(kind, key)).join("");
  for (const key of keys) memory.put(ANSWER, key, 10_000);
  expect(kept(ANSWER)).toBe("abcdefghi");

  for (const key of "abcd") memory.put(CATALOG, key, 10_000);
  expect([kept(ANSWER), kept(CATALOG)]).toEqual(["efghi", "abcd"]);
  for (let n = 0; n < 100; n++) memory.put(ANSWER, `flood ${n}`, 10_000);
  expect(await memory.get(ANSWER, "huge", async () => 200_000)).toBe(200_000);
  expect(kept(CATALOG)).toBe("abcd");
  expect(memory.bytes).toBeLessThanOrEqual(100_000);
});

test("a later edition replaces an earlier one, even if that finishes last", () => {
  const memory = new Memory(10_000);
  memory.put(ANSWER, "a", 2, 2);
  memory.put(ANSWER, "a", 1, 1);
  expect([memory.peek(ANSWER, "a", 1), memory.peek(ANSWER, "a", 2)]).toEqual([undefined, 2]);
});
