import { expect, test } from "vitest";
import { changePackage } from "@/lib/services/review/change-package";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { readReview } from "./read-review";

test("an author is not offered the approval for another team in which they review", async () => {
  const world = await aTeam();
  const other = await addTeam(world, "other");
  const released = await world.release(skillNamed("notes"));
  await world.reviewer.does(changePackage, released, { visibility: "hub" });
  await world.publisher.join("other", "reviewer");

  expect((await other.reviewer.does(readReview, released)).otherTeams).toEqual(["other"]);
  expect((await world.publisher.does(readReview, released)).otherTeams).toEqual([]);
});
