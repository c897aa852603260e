import { expect, test } from "vitest";
import { createCollection } from "@/lib/services/distribution/collections/create";
import { setEntry } from "@/lib/services/distribution/collections/edit";
import { deletePackage } from "@/lib/services/distribution/delete-package";
import { deleteTeam } from "@/lib/services/distribution/delete-team";
import { decide, previewEffect } from "@/lib/services/distribution/effects";
import { offboardPerson } from "@/lib/services/identity/people/state";
import { changeTeam, createTeam, getTeam, listTeams } from "@/lib/services/identity/teams/teams";
import { editPackage } from "@/lib/services/intake/drafts/drafts";
import { searchPackages } from "@/lib/services/operations/search/search";
import { getPackage } from "@/lib/services/packages/read";
import { ALL, aServedTeam, clientOf } from "@/test/delivery";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { refusedAs } from "@/test/refusals";
import { changePackage } from "./change-package";
import { endorseVersion } from "./endorse";
import { listOffers } from "./move-package";
import { changeTeamPolicy } from "./policies";

const LINT = { team: "acme", name: "lint" };
const namesFound = async (person, query) =>
  (await person.does(searchPackages, query)).items.map(({ name }) => name);

test("a renamed package keeps its old addresses, its served name and its bytes", async () => {
  const { release, reviewer, publisher, reader, client, sql } = await aServedTeam();
  await release(skillNamed("lint"));
  const [before, { plugins }] = [await client.clone("claude"), await client.json("plugins/index.json")];
  const call = { decision: "changePackage", params: LINT, body: { name: "tidy" } };
  expect(await reviewer.does(previewEffect, call)).toMatchObject({ changes: [] });
  await refusedAs(publisher.does(changePackage, LINT, call.body), "forbidden");
  await reviewer.does(changePackage, LINT, call.body);

  expect(await reader.does(getPackage, LINT)).toMatchObject({ name: "tidy", servedName: "lint" });
  expect(await namesFound(reader, { q: "tidy" })).toEqual(["tidy"]);
  expect((await client.clone("claude")).head).toBe(before.head);
  expect((await client.clone("claude/acme/lint")).files).toContain("skills/lint/SKILL.md");
  expect(await client.status(plugins[0].bundles.claude.url)).toBe(200);
  expect(await sql`select from audit_events where action = 'package.renamed'`).toHaveLength(1);

  expect(await release(skillNamed("lint", { body: "Newer." }))).toMatchObject({
    name: "tidy",
    version: "0.1.1",
  });
  expect(await (await client.clone("claude")).read("plugins/lint/skills/lint/SKILL.md")).toContain("Newer.");
  const other = await release(skillNamed("other"));
  await refusedAs(reviewer.does(changePackage, other, { name: "lint" }), "name_reserved");
  await refusedAs(reviewer.does(changePackage, other, { name: "tidy" }), "name_taken");
  expect(await reviewer.does(changePackage, LINT, { name: "lint" })).toMatchObject({ name: "lint" });
});

test("a move waits for the other team's owner, keeps the old team's subscribers, and brings the new policy", async () => {
  const world = await aServedTeam();
  const { release, owner, reader, publisher, outsider, client, subscribe } = world;
  const beta = await addTeam(world, "beta");
  await beta.owner.does(changeTeamPolicy, "beta", { approvals: 2 });
  const { digest, version } = await release(skillNamed("lint"));
  await refusedAs(beta.owner.does(changePackage, LINT, { team: "beta" }), "not_found");
  expect(await owner.does(changePackage, LINT, { team: "beta" })).toMatchObject({
    team: "acme",
    offeredTo: "beta",
  });
  expect((await beta.owner.does(listOffers)).items).toEqual([{ ...LINT, to: "beta" }]);
  await refusedAs(beta.reviewer.does(changePackage, LINT, { team: "beta" }), "not_found");
  await beta.owner.does(decide, "changePackage", { params: LINT, body: { team: "beta" } });

  expect([await client.skillNames(), (await reader.does(getPackage, LINT)).team]).toEqual([["lint"], "beta"]);
  await refusedAs(outsider.does(getPackage, LINT), "not_found");
  await refusedAs(publisher.submit("acme", skillNamed("lint", { body: "Mine." })), "name_reserved");
  const theirs = await subscribe(beta.reader, { team: "beta", name: "all" });
  expect(await theirs.skillNames()).toEqual([]);
  await beta.reviewer.does(endorseVersion, { ...LINT, version }, { team: "beta", digest });
  expect(await theirs.skillNames()).toEqual(["lint"]);

  await beta.reviewer.does(changePackage, LINT, { sharedWithFormerTeams: false });
  expect(await client.skillNames()).toEqual([]);
  await refusedAs(reader.does(getPackage, LINT), "not_found");
});

test("an offer can be declined, which shows nothing of the package", async () => {
  const world = await aTeam();
  const beta = await addTeam(world, "beta");
  await world.release(skillNamed("lint"));
  await world.owner.does(changePackage, LINT, { team: "beta" });
  expect(await beta.owner.does(changePackage, LINT, { team: "acme" })).toMatchObject({
    description: "",
    versions: [],
  });
  expect(await world.owner.does(getPackage, LINT)).toMatchObject({ team: "acme", offeredTo: null });
});

test("a publisher renames, moves and deletes what was never approved, and its names are free again", async () => {
  const world = await aTeam();
  const { publisher, addPerson, runJobs } = world;
  const beta = await addTeam(world, "beta");
  await publisher.join("beta", "publisher");
  await publisher.submit("acme", skillNamed("lint"));
  await runJobs();
  const colleague = await addPerson("colleague", { team: "acme", role: "publisher" });
  await refusedAs(colleague.does(deletePackage, LINT), "forbidden");
  expect(await publisher.does(changePackage, LINT, { team: "beta", name: "tidy" })).toMatchObject({
    team: "beta",
    name: "tidy",
    sharedWith: [],
  });
  await publisher.does(deletePackage, LINT);
  expect(await namesFound(beta.reviewer, {})).toEqual([]);
  expect(await world.release(skillNamed("lint"))).toMatchObject({ version: "0.1.0" });
});

test("deleting says what stands in its way, and a delivered package is archived instead", async () => {
  const { release, reviewer, reader, publisher, client } = await aServedTeam();
  const [picks, unseen] = [{ team: "acme", name: "picks" }, await release(skillNamed("unseen"))];
  await reviewer.does(deletePackage, unseen);
  await refusedAs(publisher.submit("acme", skillNamed("unseen")), "name_reserved");

  await release(skillNamed("lint"));
  await reviewer.does(createCollection, picks);
  await reviewer.does(setEntry, picks, LINT);
  await expect(reviewer.does(deletePackage, LINT)).rejects.toThrow("the collection acme/picks");
  await client.skillNames();
  await refusedAs(reviewer.does(deletePackage, LINT), "was_delivered");
  await reviewer.does(changePackage, LINT, { archived: true });
  expect([
    await namesFound(reader, {}),
    await namesFound(reader, { archived: "1" }),
    await client.skillNames(),
  ]).toEqual([[], ["lint"], ["lint"]]);
  await refusedAs(publisher.submit("acme", skillNamed("lint", { body: "More." })), "archived");
});

test("a renamed team keeps its old addresses and its marketplace's name", async () => {
  const { release, owner, outsider, reader, origin } = await aServedTeam();
  await release(skillNamed("lint"));
  const byName = clientOf(`${origin}/c/acme/all`, { authorization: `Bearer ${await reader.token()}` });
  expect(await owner.does(changeTeam, "acme", { slug: "apex" })).toMatchObject({ slug: "apex" });
  expect(await byName.json("marketplace.json")).toMatchObject({
    name: "acme-all",
    plugins: [{ name: "lint" }],
  });
  expect(await reader.does(getPackage, LINT)).toMatchObject({ team: "apex" });
  await refusedAs(outsider.does(createTeam, { slug: "acme" }), "team_exists");
  await refusedAs(outsider.does(getTeam, "acme"), "not_found");
  expect(await release(skillNamed("more"))).toMatchObject({ team: "apex" });
});

test("only an empty team is deleted, and its keys end", async () => {
  const { publisher, owner, admin, outsider, client } = await aServedTeam();
  await publisher.submit("acme", skillNamed("lint"));
  await expect(owner.does(deleteTeam, "acme")).rejects.toThrow("1 package");
  await owner.does(deletePackage, LINT);
  await owner.does(deleteTeam, ALL.team);
  expect([(await admin.does(listTeams)).items, await client.status("skills/index.json")]).toEqual([[], 404]);
  expect(await outsider.does(createTeam, { slug: "acme" })).toMatchObject({ slug: "acme" });
});

test("a publisher's offer ends when the package is approved, and renames nothing", async () => {
  const world = await aTeam();
  const beta = await addTeam(world, "beta");
  const submitted = await world.publisher.submit("acme", skillNamed("lint"));
  expect(await world.publisher.does(changePackage, LINT, { team: "beta", name: "tidy" })).toMatchObject({
    name: "lint",
    offeredTo: "beta",
  });
  await world.reviewer.approve(submitted);
  await refusedAs(beta.owner.does(changePackage, LINT, { team: "beta" }), "not_found");
});

test("a draft holds up a deletion only while its owner can open it", async () => {
  const { release, publisher, admin, owner } = await aTeam();
  await publisher.does(editPackage, await release(skillNamed("lint")));
  await expect(owner.does(deletePackage, LINT)).rejects.toThrow("someone's draft");
  await admin.does(offboardPerson, publisher.id);
  await owner.does(deletePackage, LINT);
  await refusedAs(owner.does(getPackage, LINT), "not_found");
});
