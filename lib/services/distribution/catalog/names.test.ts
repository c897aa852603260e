import { expect, test } from "vitest";
import { prefixedName } from "@/lib/core/delivery/prefixed-name";
import { ALL } from "@/test/delivery";
import { aTeam, skillNamed } from "@/test/hub";
import { collectionAt } from "../find-collection";
import { entriesOf } from "../gate/entries";
import { allotNames } from "./names";

test("a taken name gets the package's name, then the team's, then a number, within 64 characters", () => {
  const pkg = { id: "id", team: "acme", name: "kit" };
  const taken = new Set(["lint"]);
  const next = (ownName) => [...taken.add(prefixedName({ pkg, ownName }, taken))].at(-1);
  expect([next("lint"), next("lint"), next("lint")]).toEqual([
    "kit-lint",
    "acme-kit-lint",
    "acme-kit-lint-2",
  ]);

  const long = `${"a".repeat(59)}-bcde`;
  for (const name of [next(long), next(long), next(long)])
    expect(name).toMatch(/^(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*$/);
});

test("replicas that allot at once agree, and a prefix never takes another skill's own name", async () => {
  const { hub, release } = await aTeam();
  for (const name of ["one", "two"]) await release(skillNamed(name));
  const collection = await collectionAt(hub.db, ALL);
  const [one, two] = (await entriesOf(hub.db, collection)).map(({ pkg }) => pkg);
  const claims = [
    { pkg: one, ownName: "lint" },
    { pkg: two, ownName: "lint" },
    { pkg: two, ownName: "two-lint" },
  ];

  const answers = await Promise.all([1, 2, 3, 4].map(() => allotNames(hub, collection.id, "skill", claims)));
  for (const nameOf of answers) expect(claims.map(nameOf)).toEqual(["lint", "acme-two-lint", "two-lint"]);
});
