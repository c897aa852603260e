import { expect, test } from "vitest";
import { moveTag, removeTag } from "@/lib/services/packages/tags/move";
import { changePackage } from "@/lib/services/review/change-package";
import { changeTeamPolicy } from "@/lib/services/review/policies";
import { yankVersion } from "@/lib/services/review/withdraw";
import { ALL, aServedTeam, pluginNamed } from "@/test/delivery";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { changeCollection, deleteCollection } from "./change";
import { copyCollection, createCollection } from "./create";
import { describeCollection } from "./describe";
import { removeEntry, setEntry } from "./edit";
import { listCollections } from "./list";
import { openEntry } from "./open-entry";
import { compareCollections, promoteCollection } from "./promote";

const LINT = { team: "acme", name: "lint" };
const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });
const lintAt = ({ release }, version) =>
  release(skillNamed("lint", { body: `Version ${version}` }), { version });

async function aCollection({ reviewer }, name, selector = {}) {
  const collection = await reviewer.does(createCollection, { team: "acme", name });
  await reviewer.does(setEntry, collection, LINT, selector);
  return collection;
}

async function entryIn({ reviewer }, collection) {
  const [entry] = (await reviewer.does(describeCollection, collection)).entries;
  return entry.version ?? entry.obstacle.code;
}

test("a range follows and falls back; a pin and a tag survive a yank and are withdrawn by a revocation", async () => {
  const world = await aTeam();
  const { reviewer, publisher } = world;
  await lintAt(world, "1.0.0");
  const chosen = await lintAt(world, "1.1.0");
  await reviewer.does(moveTag, { ...LINT, tag: "stable" }, { version: "1.1.0" });
  const collections = [
    await aCollection(world, "newest"),
    await aCollection(world, "ranged", { range: "^1.0.0" }),
    await aCollection(world, "tagged", { tag: "stable" }),
    await aCollection(world, "pinned", { pin: "v1.1.0" }),
  ];
  const delivered = () => Promise.all(collections.map((collection) => entryIn(world, collection)));

  await lintAt(world, "2.0.0");
  await lintAt(world, "3.0.0-beta.1");
  await publisher.submit("acme", skillNamed("lint"), { version: "1.2.0" });
  expect(await delivered()).toEqual(["2.0.0", "1.1.0", "1.1.0", "1.1.0"]);
  await reviewer.does(yankVersion, chosen, { reason: "Noisy." });
  expect(await delivered()).toEqual(["2.0.0", "1.0.0", "1.1.0", "1.1.0"]);
  await reviewer.revoke(chosen);
  expect(await delivered()).toEqual(["2.0.0", "1.0.0", "revoked", "revoked"]);
  await reviewer.does(moveTag, { ...LINT, tag: "stable" }, { version: "1.0.0" });
  expect(await entryIn(world, collections[2])).toBe("1.0.0");
  await reviewer.does(removeTag, { ...LINT, tag: "stable" });
  expect(await entryIn(world, collections[2])).toBe("no_tag");
});

test("an entry that is malformed, or would deliver nothing, is refused and changes nothing", async () => {
  const world = await aTeam();
  const { reviewer, publisher } = world;
  await lintAt(world, "1.0.0");
  await publisher.submit("acme", skillNamed("lint"), { version: "2.0.0" });
  const team = await aCollection(world, "team");
  const set = (selector) => reviewer.does(setEntry, team, LINT, selector);

  for (const selector of [
    { range: "soon" },
    { pin: "^1" },
    { tag: "1" },
    { range: "*", pin: "1.0.0" },
    { version: "1" },
  ]) {
    await refused(set(selector), "invalid_input");
  }
  for (const selector of [{ range: "^2" }, { pin: "2.0.0" }, { tag: "stable" }]) {
    await refused(set(selector), "nothing_to_deliver");
  }
  await refused(publisher.does(setEntry, team, LINT, {}), "forbidden");
  await refused(reviewer.does(setEntry, ALL, LINT, {}), "collection_automatic");
  await refused(reviewer.does(deleteCollection, ALL), "collection_automatic");
  await refused(reviewer.does(createCollection, ALL), "collection_exists");
  expect(await entryIn(world, team)).toBe("1.0.0");
});

test("a collection holds only what all its readers may see", async () => {
  const world = await aTeam();
  const { reviewer, reader, admin, outsider } = world;
  const beta = await addTeam(world, "beta");
  const theirs = await beta.release(skillNamed("theirs"));
  await lintAt(world, "1.0.0");
  const mix = await aCollection(world, "mix");

  await refused(reviewer.does(setEntry, mix, theirs), "not_found");
  await refused(admin.does(setEntry, mix, theirs), "package_not_visible");
  await beta.reviewer.does(changePackage, theirs, { visibility: "hub" });
  await reviewer.does(setEntry, mix, theirs);
  await refused(reviewer.does(changeCollection, mix, { visibility: "hub" }), "package_not_visible");
  await refused(reviewer.does(changeCollection, mix, { visibility: "public" }), "public_not_allowed");
  await reviewer.does(removeEntry, mix, LINT);
  await reviewer.does(changeCollection, mix, { visibility: "hub" });
  expect((await outsider.does(listCollections)).items).toMatchObject([{ name: "mix", may: { edit: false } }]);

  await beta.reviewer.does(changePackage, theirs, { visibility: "team" });
  expect((await reader.does(describeCollection, mix)).entries).toEqual([]);
  expect((await reviewer.does(describeCollection, mix)).entries).toMatchObject([
    { name: "theirs", description: "", version: null, obstacle: { code: "not_visible" } },
  ]);
  await reviewer.does(removeEntry, mix, theirs);
  expect((await reviewer.does(describeCollection, mix)).entries).toEqual([]);
});

test("a collection that still lists a private name cannot be widened, even by deleting it first", async () => {
  const world = await aServedTeam();
  const { reviewer } = world;
  await lintAt(world, "1.0.0");
  const mix = await aCollection(world, "mix");
  const client = await world.subscribe(reviewer, mix);
  await client.skillNames();
  await reviewer.does(removeEntry, mix, LINT);
  await refused(reviewer.does(changeCollection, mix, { visibility: "hub" }), "package_not_visible");

  await reviewer.does(deleteCollection, mix);
  await refused(reviewer.does(describeCollection, mix), "not_found");
  await refused(reviewer.does(createCollection, { ...mix, visibility: "hub" }), "package_not_visible");
  await reviewer.does(createCollection, mix);
  expect(await client.status("skills/index.json")).toBe(404);
  expect((await reviewer.does(describeCollection, mix)).withdrawn).toMatchObject([
    { kind: "skill", name: "lint" },
  ]);
});

test("a pilot is copied, compared and promoted, and subscribers get it with the key they have", async () => {
  const world = await aServedTeam();
  const { reviewer, release, reader } = world;
  await lintAt(world, "1.0.0");
  const dropped = await release(skillNamed("dropped"));
  await release(skillNamed("kept"));
  const stable = await reviewer.does(copyCollection, ALL, { name: "stable" });
  await reviewer.does(setEntry, stable, LINT, { pin: "1.0.0" });
  const client = await world.subscribe(reader, stable);
  const pilot = await reviewer.does(copyCollection, stable, { name: "pilot" });
  await lintAt(world, "2.0.0");
  await reviewer.does(setEntry, pilot, LINT, { range: "^2" });
  await reviewer.does(setEntry, pilot, await release(skillNamed("added")));
  await reviewer.does(removeEntry, pilot, dropped);

  const to = "acme/stable";
  const seen = await reader.does(compareCollections, pilot, { to });
  expect(seen.items).toMatchObject([
    { name: "added", change: "added" },
    { name: "dropped", change: "removed" },
    { name: "kept", change: "none" },
    { name: "lint", change: "version", before: { version: "1.0.0" }, after: { version: "2.0.0" } },
  ]);
  expect(await client.text("skills/lint/SKILL.md")).toContain("1.0.0");
  await refused(reader.does(promoteCollection, pilot, { to }), "forbidden");

  await lintAt(world, "2.1.0");
  await refused(
    reviewer.does(promoteCollection, pilot, { to, fingerprint: seen.fingerprint }),
    "comparison_stale",
  );
  const { fingerprint } = await reviewer.does(compareCollections, pilot, { to });
  await reviewer.does(promoteCollection, pilot, { to, fingerprint, pin: true });
  await lintAt(world, "2.2.0");
  expect(await client.skillNames()).toEqual(["added", "kept", "lint"]);
  expect(await client.text("skills/lint/SKILL.md")).toContain("2.1.0");
  expect(await world.auditActions()).toContain("collection.promoted");
});

test("a copy serves its skills under the original's names", async () => {
  const { reviewer, release } = await aTeam();
  const first = await release(pluginNamed("one", { review: "First." }));
  await release(pluginNamed("two", { review: "Second." }));
  await reviewer.does(describeCollection, ALL);
  const pilot = await reviewer.does(copyCollection, ALL, { name: "pilot" });
  await reviewer.does(removeEntry, pilot, first);

  expect((await reviewer.does(describeCollection, pilot)).entries[0].skills[0].name).toBe("two-review");
});

test("the description gives what to install, and the listing's size against a harness's budget", async () => {
  const { reader, release } = await aTeam();
  await release({ "SKILL.md": `---\nname: wordy\ndescription: ${"x".repeat(1600)}\n---\nBody.\n` });

  const { marketplace, targets } = await reader.does(describeCollection, ALL);
  expect(marketplace).toBe("acme-all");
  expect(targets.find(({ id }) => id === "claude")).toMatchObject({
    plugins: ["wordy"],
    listing: { size: "wordy:wordy".length + 1536, budget: 8000, cut: [{ name: "wordy", length: 1600 }] },
  });
  expect(targets.find(({ id }) => id === "skills").listing).toBeNull();
});

test("a comparison is made under the receiving collection's policy and visibility", async () => {
  const world = await aTeam();
  const { admin, reviewer, release } = world;
  await reviewer.does(changePackage, await lintAt(world, "1.0.0"), { visibility: "hub" });
  const pilot = await aCollection(world, "pilot");
  const secret = await release(skillNamed("secret"));
  await reviewer.does(setEntry, pilot, secret);
  const strict = await addTeam(world, "strict");
  await strict.owner.does(changeTeamPolicy, "strict", { approvals: 2 });
  await strict.owner.does(createCollection, { team: "strict", name: "stable" });

  const to = "strict/stable";
  expect((await admin.does(compareCollections, pilot, { to })).items).toMatchObject([
    { name: "lint", after: { version: null }, warning: expect.stringContaining("would deliver nothing") },
    { name: "secret", change: "refused", after: null },
  ]);
  await refused(admin.does(promoteCollection, pilot, { to }), "package_not_visible");
});

test("in place of a recalled pin, the nearest version is offered, and never another major one", async () => {
  const world = await aTeam();
  const released = [];
  for (const version of ["1.0.0", "1.1.0", "1.1.1", "1.2.0", "2.0.0"])
    released.push(await lintAt(world, version));
  const collection = await aCollection(world, "pinned", { pin: "1.1.0" });
  const offered = [];
  for (const index of [1, 2, 0, 3]) {
    await world.reviewer.revoke(released[index]);
    offered.push((await world.reviewer.does(openEntry, collection, LINT)).pin);
  }
  expect(offered).toEqual(["1.1.1", "1.0.0", "1.2.0", undefined]);
});
