import { expect, test } from "vitest";
import { Freshness, Reading } from "./freshness";

test.each([
  ["own", true],
  ["own own", true],
  ["other own", false],
  ["own other", false],
  ["own other own", false],
  [`other${" own".repeat(20)}`, false],
])("after the changes %s, whether a reading holds is %s", (changes, holds) => {
  const freshness = new Freshness();
  freshness.note(["collection"]);
  const reading = new Reading(freshness, "collection");
  for (const whose of changes.split(" ")) {
    freshness.note(["collection"]);
    if (whose === "own") reading.madeChangeTo("collection");
  }
  expect(reading.holds()).toBe(holds);
});
