import { afterAll, beforeAll, expect, test } from "vitest";
import { createCollection } from "@/lib/services/distribution/collections/create";
import { setEntry } from "@/lib/services/distribution/collections/edit";
import { createKey } from "@/lib/services/distribution/keys/create";
import { getUsage } from "@/lib/services/operations/usage/series";
import { changePackage } from "@/lib/services/review/change-package";
import { GUARDED_PLUGIN } from "@/test/client";
import { clientOf, pluginNamed } from "@/test/delivery";
import { addTeam } from "@/test/hub";
import { openWorld } from "../access/world";
import { aDeveloper } from "./developer";

const SKILLS = { one: "One.", two: "Two.", three: "Three." };

let world;
beforeAll(async () => {
  world = await openWorld();
}, 600_000);
afterAll(() => world?.close());

async function subscribe(person, collection, headers = {}) {
  return clientOf(`${world.url}/k/${(await person.does(createKey, collection, {})).key}`, headers);
}

test("known pulls by every route give those numbers in each chart", async () => {
  const [home, beta] = [await addTeam(world, "home"), await addTeam(world, "beta")];
  const kit = await home.release(pluginNamed("kit", SKILLS));
  await home.release(GUARDED_PLUGIN);
  await home.owner.does(changePackage, kit, { visibility: "hub" });
  const [picks, theirs] = [
    { team: "home", name: "picks" },
    { team: "beta", name: "secret" },
  ];
  for (const [{ owner }, collection] of [
    [home, picks],
    [beta, theirs],
  ]) {
    await owner.does(createCollection, collection);
    await owner.does(setEntry, collection, kit);
  }

  const opencode = await subscribe(home.reader, picks, { "user-agent": "opencode/1.2.3" });
  for (const _start of [1, 2])
    for (const name of Object.keys(SKILLS)) await opencode.text(`skills/${name}/SKILL.md`);
  const other = await subscribe(home.reader, picks);
  for (const name of Object.keys(SKILLS)) await other.bytes(`.well-known/agent-skills/${name}.zip`);
  await other.clone("codex");
  await other.clone("gemini/home/kit");
  await other.bytes((await other.json("marketplace.json")).plugins[0].source.url);
  const overMcp = await subscribe(home.reader, picks, {
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
  });
  for (const name of Object.keys(SKILLS)) {
    const params = { name: "read_skill", arguments: { name } };
    await (
      await overMcp.get("mcp", {
        method: "POST",
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
      })
    ).text();
  }
  await (await subscribe(beta.reader, theirs)).clone("claude");
  const me = await aDeveloper(world, { person: home.reader, scopes: ["read"] });
  expect((await me.run("add home/guarded --target claude")).code).not.toBe(0);
  expect((await me.run("add home/kit --target claude")).code).toBe(0);

  const totals = async (team, by) =>
    Object.fromEntries(
      (await team.reader.does(getUsage, team.slug, { by })).series.map(({ name, total }) => [name, total]),
    );
  await expect.poll(() => totals(home, "package"), { timeout: 30_000 }).toEqual({ kit: 9 });
  expect(await totals(home, "version")).toEqual({ "kit@0.1.0": 9 });
  expect(await totals(home, "harness")).toEqual({ opencode: 2, skills: 2, codex: 1, gemini: 1, claude: 3 });
  expect(await totals(home, "collection")).toEqual({
    "home/picks": 7,
    "Collections that you may not read": 1,
    "skillcrib client": 1,
  });
  expect(await totals(beta, "package")).toEqual({ "home/kit": 1 });
});
