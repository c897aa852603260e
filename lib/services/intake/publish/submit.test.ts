import { expect, test } from "vitest";
import { readChanges } from "@/lib/services/platform/events/change-log";
import { changeTeamPolicy } from "@/lib/services/review/policies";
import { aTeam, skillNamed } from "@/test/hub";

test("a submission counts as a change only if the fast lane lets a version through", async () => {
  const { hub, owner, publisher } = await aTeam();
  const changesFrom = async (files) => {
    const before = await readChanges(hub);
    await publisher.submit("acme", files);
    return (await readChanges(hub)).count - before.count;
  };
  expect(await changesFrom(skillNamed("lint"))).toBe(0);
  await owner.does(changeTeamPolicy, "acme", { fastLane: true });
  expect(await changesFrom(skillNamed("format"))).toBe(1);
  expect(await changesFrom(skillNamed("format"))).toBe(0);
});
