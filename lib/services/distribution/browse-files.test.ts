import { expect, test } from "vitest";
import { hookedPlugin } from "@/test/hooked";
import { aTeam } from "@/test/hub";
import { listFiles } from "./browse-files";

test("a withheld rendering is shown only to authors and reviewers, stored or not", async () => {
  const { release, reader, publisher, reviewer, runJobs } = await aTeam();
  const released = await release(hookedPlugin());
  const shownTo = (person) =>
    person.does(listFiles, released, "skills").then(
      () => "shown",
      ({ code }) => code,
    );
  const shown = () => Promise.all([reader, publisher, reviewer].map(shownTo));

  expect(await shown()).toEqual(["losses_not_accepted", "shown", "shown"]);
  await runJobs();
  expect(await shown()).toEqual(["losses_not_accepted", "shown", "shown"]);
  await reviewer.approve(released, { acceptLosses: ["skills"] });
  expect(await shownTo(reader)).toBe("shown");
});
