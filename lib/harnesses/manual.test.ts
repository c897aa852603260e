import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { harnessManual } from "./manual";
import { HARNESSES } from "./registry";

function seenOf(target, form) {
  const path = join(import.meta.dirname, `../../e2e/clients/restrictions/${target}.${form}.json`);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

test("docs/harnesses.md is current; if not, run `npm run docs:harnesses`", async () => {
  const path = join(import.meta.dirname, "../../docs/harnesses.md");
  const existed = existsSync(path);
  await expect(harnessManual(seenOf)).toMatchFileSnapshot(path);
  expect(existed).toBe(true);
});

test("a harness with a tried fact names the release", () => {
  const tried = HARNESSES.filter(({ facts }) => facts.some(({ evidence }) => evidence === "tried"));
  expect(tried.filter(({ triedOn }) => !triedOn).map(({ id }) => id)).toEqual([]);
});
