import { expect, test } from "vitest";
import { aTeam, skillNamed } from "@/test/hub";
import { listTags, tagHistory } from "./list";
import { moveTag, removeTag } from "./move";

const STABLE = { team: "acme", name: "lint", tag: "stable" };

test("a tag keeps the history of its moves", async () => {
  const { release, reviewer, reader } = await aTeam();
  for (const body of ["One.", "Two."]) await release(skillNamed("lint", { body }));
  for (const version of ["0.1.0", "0.1.1", "0.1.1"]) await reviewer.does(moveTag, STABLE, { version });
  expect((await reader.does(listTags, STABLE)).items).toMatchObject([{ name: "stable", version: "0.1.1" }]);
  await reviewer.does(removeTag, STABLE);

  const page = await reader.does(tagHistory, STABLE, { limit: 2 });
  expect(page.items).toMatchObject([{ version: null }, { version: "0.1.1", movedBy: { id: reviewer.id } }]);
  expect(await reader.does(tagHistory, STABLE, { cursor: page.nextCursor })).toMatchObject({
    items: [{ version: "0.1.0" }],
    nextCursor: null,
  });
  expect((await reader.does(listTags, STABLE)).items).toEqual([]);
});

test("only a reviewer moves a tag, only to an approved version, and under a name that is no version", async () => {
  const { release, reviewer, publisher } = await aTeam();
  await release(skillNamed("lint"));
  await publisher.submit("acme", skillNamed("lint", { body: "Pending." }));
  const cases = [
    [publisher, "stable", "0.1.0", "forbidden"],
    [reviewer, "stable", "0.1.1", "not_approved"],
    [reviewer, "stable", "9.9.9", "not_found"],
    ...["v1", "x", "latest", "No Good"].map((tag) => [reviewer, tag, "0.1.0", "invalid_input"]),
  ];
  for (const [person, tag, version, code] of cases) {
    await expect(person.does(moveTag, { ...STABLE, tag }, { version })).rejects.toMatchObject({ code });
  }
});
