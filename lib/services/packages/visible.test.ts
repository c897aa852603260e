import { expect, test } from "vitest";
import { aTeam, skillNamed } from "@/test/hub";
import { searchPackages } from "../operations/search/search";
import { getPackage } from "./read";

test("a package that was never approved is described only to its author and reviewers", async () => {
  const { publisher, reviewer, addPerson } = await aTeam();
  const colleague = await addPerson("colleague", { team: "acme", role: "publisher" });
  const submitted = await publisher.submit("acme", skillNamed("lint", { body: "Mind the zebras." }));
  const seenBy = async (person) => ({
    description: (await person.does(getPackage, submitted)).description,
    listed: (await person.does(searchPackages, {})).items.length,
    found: (await person.does(searchPackages, { q: "zebras" })).items.length,
  });
  const all = { description: "Helps with lint.", listed: 1, found: 1 };

  expect(await seenBy(publisher)).toEqual(all);
  expect(await seenBy(reviewer)).toEqual(all);
  expect(await seenBy(colleague)).toEqual({ description: "", listed: 0, found: 0 });
  await reviewer.approve(submitted);
  expect(await seenBy(colleague)).toEqual(all);
});
