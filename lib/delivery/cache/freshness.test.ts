import { expect, onTestFinished, test, vi } from "vitest";
import { CAN_WAIT } from "@/lib/services/platform/events/change-log";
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

test.each([
  ["approval approval", true],
  ["approval own", true],
  ["approval recall", false],
  ["recall approval own", false],
  [`recall${" approval".repeat(20)}`, false],
  ["approval minute", true],
  [`approval${" minute".repeat(5)} approval`, false],
])("after %s, whether a reading can wait is %s", (steps, canWait) => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const freshness = new Freshness();
  const reading = new Reading(freshness, "package");
  for (const step of steps.split(" ")) {
    if (step === "minute") vi.advanceTimersByTime(60_000);
    else freshness.note(step === "approval" ? ["package", CAN_WAIT] : ["package"]);
    if (step === "own") reading.madeChangeTo("package");
  }
  expect([reading.holds(), reading.canWait()]).toEqual([false, canWait]);
});
