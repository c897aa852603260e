import { expect, test } from "vitest";
import { changePackage } from "@/lib/services/review/change-package";
import { ALL, aServedTeam } from "@/test/delivery";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { decide, previewEffect } from "../effects";
import { deleteCollection } from "./change";
import { copyCollection, createCollection } from "./create";
import { removeEntry, setEntry } from "./edit";
import { collectionHistory, restoreCollection } from "./history";
import { compareCollections, promoteCollection } from "./promote";
import { getCollection } from "./read";

const STABLE = { team: "acme", name: "stable" };
const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });

test("a promotion that pins everything and drops a package is listed, and can be undone", async () => {
  const { reviewer, reader, release, subscribe } = await aServedTeam();
  const lint = await release(skillNamed("lint"));
  const dropped = await release(skillNamed("dropped"));
  await reviewer.does(copyCollection, ALL, STABLE);
  await reviewer.does(setEntry, STABLE, lint, { range: "^0.1" });
  await reviewer.does(setEntry, STABLE, lint, { range: "^0.1" });
  const before = (await reader.does(getCollection, STABLE)).entries;
  const pilot = await reviewer.does(copyCollection, STABLE, { name: "pilot" });
  await reviewer.does(removeEntry, pilot, dropped);
  const promotion = { to: "acme/stable", pin: true };
  const { items } = await reviewer.does(compareCollections, pilot, promotion);
  expect(items.map(({ change }) => change)).toEqual(["removed", "selector"]);
  expect((await reviewer.does(promoteCollection, pilot, promotion)).items).toEqual(items);

  const history = (await reader.does(collectionHistory, STABLE)).items;
  expect(history).toMatchObject([
    {
      action: "promoted",
      from: "acme/pilot",
      changedBy: { name: expect.stringContaining("reviewer") },
      changes: [
        { name: "dropped", after: null },
        { name: "lint", before: { selector: { value: "^0.1" } }, after: { selector: { kind: "pin" } } },
      ],
    },
    { action: "edited", changes: [{ name: "lint" }] },
    { action: "copied", from: "acme/all" },
  ]);
  const first = await reader.does(collectionHistory, STABLE, { limit: 1 });
  const rest = await reader.does(collectionHistory, STABLE, { cursor: first.nextCursor });
  expect([...first.items, ...rest.items]).toEqual(history);

  const call = { params: STABLE, body: { state: history[1].id } };
  const effect = await reviewer.does(previewEffect, { decision: "restoreCollection", ...call });
  expect(effect.changes[0]).toMatchObject({ package: "acme/dropped", before: null, after: "0.1.0" });
  await refused(reader.does(restoreCollection, STABLE, call.body), "forbidden");
  await refused(reviewer.does(restoreCollection, pilot, call.body), "not_found");
  await refused(reviewer.does(decide, "restoreCollection", call, "stale"), "effect_changed");
  await reviewer.does(decide, "restoreCollection", call, effect.fingerprint);
  expect((await reader.does(getCollection, STABLE)).entries).toEqual(before);
  expect(await (await subscribe(reader, STABLE)).skillNames()).toEqual(["dropped", "lint"]);
  expect((await reader.does(collectionHistory, STABLE)).items[0]).toMatchObject({ restored: history[1].id });
});

test("going back names the packages that can no longer be held, and readers are not told of them", async () => {
  const world = await aTeam();
  const { reviewer, reader, release } = world;
  const beta = await addTeam(world, "beta");
  const theirs = await beta.release(skillNamed("theirs"));
  await beta.reviewer.does(changePackage, theirs, { visibility: "hub" });
  await reviewer.does(createCollection, STABLE);
  await reviewer.does(setEntry, STABLE, theirs);
  await reviewer.does(setEntry, STABLE, await release(skillNamed("ours")));
  const [{ id: state }, , empty] = (await reviewer.does(collectionHistory, STABLE)).items;
  await reviewer.does(restoreCollection, STABLE, { state: empty.id });
  await beta.reviewer.does(changePackage, theirs, { visibility: "team" });

  await expect(reviewer.does(restoreCollection, STABLE, { state })).rejects.toMatchObject({
    code: "package_not_visible",
    details: { packages: ["beta/theirs"] },
  });
  const { items } = await reviewer.does(restoreCollection, STABLE, { state, without: ["beta/theirs"] });
  expect(items.map(({ name, change }) => `${name} ${change}`)).toEqual(["ours added", "theirs refused"]);
  expect((await reviewer.does(getCollection, STABLE)).entries).toMatchObject([{ name: "ours" }]);
  expect(JSON.stringify(await reader.does(collectionHistory, STABLE))).not.toContain("theirs");
});

test("a collection made under a deleted one's name has neither its history nor its origin", async () => {
  const { reviewer } = await aTeam();
  await reviewer.does(copyCollection, ALL, STABLE);
  expect((await reviewer.does(getCollection, STABLE)).copiedFrom).toBe("acme/all");
  await reviewer.does(deleteCollection, STABLE);
  await reviewer.does(createCollection, STABLE);
  expect((await reviewer.does(getCollection, STABLE)).copiedFrom).toBeNull();
  expect((await reviewer.does(collectionHistory, STABLE)).items).toMatchObject([{ action: "created" }]);
});
