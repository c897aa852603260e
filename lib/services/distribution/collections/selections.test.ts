import { expect, test } from "vitest";
import { ALL, aServedTeam, pluginNamed } from "@/test/delivery";
import { aTeam } from "@/test/hub";
import { copyCollection, createCollection } from "./create";
import { describeCollection } from "./describe";
import { removeEntry, setEntry } from "./edit";
import { openEntry } from "./open-entry";
import { compareCollections, promoteCollection } from "./promote";

const KIT = { team: "acme", name: "kit" };
const PICKS = { team: "acme", name: "picks" };
const SKILLS = { draft: "Then run /kit:polish on it.", polish: "Polish.", ship: "Ship." };
const MANUAL = {
  "skills/wipe/SKILL.md":
    "---\nname: wipe\ndescription: Wipes.\ndisable-model-invocation: true\n---\nWipe.\n",
};
const GUARD = {
  "hooks/hooks.json": JSON.stringify({
    hooks: { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: "exit 2" }] }] },
  }),
};

async function withKit(world, more = {}) {
  await world.release(pluginNamed("kit", SKILLS, more), { version: "1.0.0" });
  await world.reviewer.does(createCollection, PICKS);
  return {
    ...world,
    set: (body) => world.reviewer.does(setEntry, PICKS, KIT, body),
    entry: async () => (await world.reader.does(describeCollection, PICKS)).entries[0],
  };
}

test("an entry delivers the chosen components, and says which refer to one that is left out", async () => {
  const { set, entry, subscribe, reader } = await withKit(await aServedTeam());
  await set({ only: ["skill:ship", "skill:draft"] });
  const client = await subscribe(reader, PICKS);
  expect(await client.skillNames()).toEqual(["draft", "ship"]);
  expect(await entry()).toMatchObject({
    selected: { count: 2, of: 3 },
    brokenReferences: [{ component: "skill:draft", refersTo: ["skill:polish"] }],
  });

  expect((await set({ pin: "1.0.0" })).selection).toEqual({ only: ["skill:draft", "skill:ship"] });
  expect((await set({ except: ["skill:ship"] })).selector).toEqual({ kind: "pin", value: "1.0.0" });
  expect(await client.skillNames()).toEqual(["draft", "polish"]);
  await set({ only: null });
  expect(await entry()).toMatchObject({ selected: null, brokenReferences: [] });
  expect(await client.skillNames()).toEqual(["draft", "polish", "ship"]);
});

test("a selection that names no component is refused with the names that exist", async () => {
  const { set, entry } = await withKit(await aTeam());
  for (const body of [{ only: ["skill:shop"] }, { except: ["agent:ship"] }, { only: [] }]) {
    await expect(set(body)).rejects.toMatchObject({
      code: "unknown_component",
      message: expect.stringContaining("It has: skill:draft, skill:polish, skill:ship."),
    });
  }
  expect(await entry()).toBeUndefined();
});

test("a component that a later version drops is shown, and the rest still arrives", async () => {
  const { set, entry, release, subscribe, reader } = await withKit(await aServedTeam());
  await set({ only: ["skill:polish", "skill:ship"] });
  await release(pluginNamed("kit", { polish: "Polish.", fresh: "New." }), { version: "2.0.0" });
  expect(await entry()).toMatchObject({ version: "2.0.0", dropped: ["skill:ship"] });
  expect(await (await subscribe(reader, PICKS)).skillNames()).toEqual(["polish"]);
});

test("the description says what waits for each target, and which earlier version it keeps", async () => {
  const { set, entry, release } = await withKit(await aTeam(), MANUAL);
  await set({});
  const waits = { target: "skills", version: "1.0.0", components: ["skill:wipe"] };
  expect((await entry()).waiting).toContainEqual(expect.objectContaining(waits));

  await release(pluginNamed("kit", SKILLS, GUARD), { version: "1.1.0" });
  expect((await entry()).withheld).toContainEqual(
    expect.objectContaining({ target: "skills", keeps: "1.0.0" }),
  );
});

test("the sizes that the page adds up are those of the listing that is then served", async () => {
  const { set, release, reviewer } = await withKit(await aTeam());
  await reviewer.does(setEntry, PICKS, await release(pluginNamed("other", { else: "Else." })));
  const { budgets } = (await reviewer.does(openEntry, PICKS, KIT)).contents;
  await set({ only: ["skill:polish"] });

  const { targets } = await reviewer.does(describeCollection, PICKS);
  expect(budgets.map(({ target }) => target)).toContain("claude");
  for (const { target, others, skills } of budgets) {
    const { size } = skills.find(({ component }) => component === "skill:polish");
    expect(others + size).toBe(targets.find(({ id }) => id === target).listing.size);
  }
});

test("a changed selection is compared and promoted, and a guard that it leaves out is audited there too", async () => {
  const { reviewer, auditActions } = await withKit(await aTeam(), GUARD);
  const stable = await reviewer.does(copyCollection, ALL, { name: "stable" });
  const pilot = await reviewer.does(copyCollection, stable, { name: "pilot" });
  const guard = (await reviewer.does(openEntry, pilot, KIT)).contents.components.find(
    (each) => each.restricts,
  );
  const except = [`hook:${guard.name}`];
  const to = "acme/stable";
  const { fingerprint } = await reviewer.does(compareCollections, pilot, { to });
  await reviewer.does(setEntry, pilot, KIT, { except });

  await expect(reviewer.does(promoteCollection, pilot, { to, fingerprint })).rejects.toMatchObject({
    code: "comparison_stale",
  });
  const { items } = await reviewer.does(promoteCollection, pilot, { to });
  expect(items).toMatchObject([{ change: "selection", after: { selection: { waived: except } } }]);
  expect(
    (await auditActions()).filter((action) => action === "collection.restrictions_left_out"),
  ).toHaveLength(2);
});

test("an entry that a colleague added, changed or removed meanwhile is not overwritten", async () => {
  const { set, entry, reviewer } = await withKit(await aTeam());
  const refused = (body, code) => expect(set(body)).rejects.toMatchObject({ code });
  await set({ pin: "1.0.0", revision: null });
  await refused({ revision: null }, "entry_exists");

  const seen = await entry();
  await set({ except: ["skill:ship"], revision: seen.revision });
  await refused({ range: "^1", revision: seen.revision }, "entry_changed");
  const now = await entry();
  expect(now).toMatchObject({ selector: { kind: "pin" }, selection: { except: ["skill:ship"] } });
  await reviewer.does(removeEntry, PICKS, KIT);
  await refused({ revision: now.revision }, "entry_changed");
});
