import { expect, test } from "vitest";
import { hookedPlugin, pluginWith } from "@/test/hooked";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { createCollection } from "../distribution/collections/create";
import { setEntry } from "../distribution/collections/edit";
import { downloadBundle } from "../distribution/download";
import { collectionAt } from "../distribution/find-collection";
import { resolveCollection } from "../distribution/gate/collection";
import { getInbox } from "../notifications/inbox";
import { getVersion } from "../packages/read";
import { approveTextOnly } from "./approve";
import { changePackage } from "./change-package";
import { endorseVersion } from "./endorse";
import { openReview } from "./open";
import { changePolicyFloor, changeTeamPolicy, getTeamPolicy } from "./policies";
import { listReviewQueue } from "./queue";
import { rejectVersion, requestChanges } from "./withdraw";

async function aTeamWith(policy) {
  const world = await aTeam();
  await world.owner.does(changeTeamPolicy, "acme", policy);
  return world;
}

const server = (url) =>
  pluginWith("docs", { ".mcp.json": JSON.stringify({ mcpServers: { docs: { type: "http", url } } }) });

test("two approvals take two people", async () => {
  const { publisher, reviewer, owner } = await aTeamWith({ approvals: 2 });
  const submitted = await publisher.submit("acme", skillNamed("lint"));
  await reviewer.approve(submitted);
  expect(await reviewer.approve(submitted)).toMatchObject({ state: "pending" });
  expect((await reviewer.does(openReview, submitted)).shortfall).toMatchObject({ approvals: 1, met: false });
  expect((await reviewer.does(getInbox)).toReview).toEqual([]);
  expect(await owner.approve(submitted)).toMatchObject({ state: "approved" });
});

test("what runs and text have counts of their own, and a lowered count returns a version to its approver", async () => {
  const { publisher, reviewer, owner, admin } = await aTeamWith({ approvals: 2, textApprovals: 1 });
  expect(await reviewer.approve(await publisher.submit("acme", skillNamed("lint")))).toMatchObject({
    state: "approved",
  });
  const hooked = await publisher.submit("acme", hookedPlugin());
  expect(await reviewer.approve(hooked)).toMatchObject({ state: "pending" });
  expect((await reviewer.does(getInbox)).toReview).toEqual([]);
  await owner.does(changeTeamPolicy, "acme", { approvals: 1 });
  expect((await reviewer.does(getInbox)).toReview).toMatchObject([{ name: "guard", ready: true }]);
  expect(await reviewer.approve(hooked)).toMatchObject({ state: "approved" });

  await admin.does(changePolicyFloor, { approvals: 3 });
  expect((await owner.does(getTeamPolicy, "acme")).effective).toMatchObject({
    approvals: 3,
    textApprovals: 3,
  });
});

test("only an allowed licence is approved, by a reviewer or by the fast lane", async () => {
  const { publisher, reviewer, owner } = await aTeamWith({ licenses: ["MIT", "Apache-2.0"], fastLane: true });
  const under = (name, license) =>
    publisher.submit("acme", skillNamed(name, { frontmatter: `license: ${license}\n` }));
  const allowed = await under("either", "GPL-3.0-only OR MIT");
  expect(await reviewer.does(getVersion, allowed)).toMatchObject({
    state: "approved",
    licenses: ["GPL-3.0-only OR MIT"],
  });
  await expect(reviewer.approve(await under("copyleft", "GPL-3.0-only"))).rejects.toMatchObject({
    code: "license_not_allowed",
    message: `The team's policy does not allow the licence "GPL-3.0-only".`,
  });
  await expect(owner.does(changeTeamPolicy, "acme", { licenses: ["Apache 2"] })).rejects.toMatchObject({
    details: { field: "licenses" },
  });
});

test("a request for changes voids the approvals given so far", async () => {
  const { publisher, reviewer, owner } = await aTeamWith({ approvals: 2 });
  const submitted = await publisher.submit("acme", skillNamed("lint"));
  await reviewer.approve(submitted);
  await owner.does(requestChanges, submitted, { reason: "Say more." });
  expect(await owner.approve(submitted)).toMatchObject({ state: "pending" });
});

test("a voided approval takes its accepted losses and its override with it", async () => {
  const { admin, reviewer, owner } = await aTeamWith({ approvals: 2 });
  const submitted = await admin.submit("acme", hookedPlugin());
  await admin.approve(submitted, { acceptLosses: true, override: "In a hurry." });
  await owner.does(requestChanges, submitted, { reason: "The guard must hold everywhere." });
  await owner.approve(submitted);
  await reviewer.does(openReview, submitted);
  const approved = await reviewer.approve(submitted);
  await expect(owner.does(downloadBundle, submitted, "skills")).rejects.toMatchObject({
    code: "losses_not_accepted",
  });
  expect(approved).toMatchObject({ state: "approved", override: null });
});

test("where only admins approve what runs, a reviewer still approves text", async () => {
  const { publisher, reviewer, owner, admin } = await aTeamWith({ codeApprover: "admin" });
  expect(await reviewer.approve(await publisher.submit("acme", skillNamed("lint")))).toMatchObject({
    state: "approved",
  });
  const hooked = await publisher.submit("acme", hookedPlugin());
  expect(await owner.approve(hooked)).toMatchObject({ state: "pending" });
  expect(await admin.approve(hooked)).toMatchObject({ state: "approved" });
});

test("the hub's floor overrides a looser team, rule by rule", async () => {
  const { admin, reader, publisher } = await aTeamWith({
    approvals: 3,
    fastLane: true,
    mcpHosts: ["a.example.com", "example.org"],
  });
  await admin.does(changePolicyFloor, {
    approvals: 2,
    codeApprover: "owner",
    fastLane: false,
    mcpHosts: ["*.example.com"],
  });
  expect((await reader.does(getTeamPolicy, "acme")).effective).toEqual({
    approvals: 3,
    codeApprover: "owner",
    fastLane: false,
    mcpHosts: ["a.example.com"],
    textApprovals: null,
    licenses: null,
  });
  expect(await publisher.submit("acme", skillNamed("lint"))).toMatchObject({ state: "pending" });
});

test.each([
  ["https://mcp.example.com/v1", "approved"],
  ["https://MCP.example.com:8443/", "approved"],
  ["https://example.com.evil.test/", "mcp_host_not_allowed"],
  ["https://mcp.example.com@evil.test/", "mcp_host_not_allowed"],
  ["https://notexample.com/", "mcp_host_not_allowed"],
  ["${DOCS_URL}", "mcp_host_not_allowed"],
  ["https://${TENANT}.example.com/", "mcp_host_not_allowed"],
])("with *.example.com allowed, a server at %s is %s", async (url, outcome) => {
  const { publisher, reviewer } = await aTeamWith({ mcpHosts: ["*.example.com"] });
  const approving = reviewer.approve(await publisher.submit("acme", server(url)));
  expect(
    await approving.then(
      ({ state }) => state,
      ({ code }) => code,
    ),
  ).toBe(outcome);
});

test("the fast lane is off by default, and when on lets text through and says so", async () => {
  const { owner, publisher, reader } = await aTeam();
  expect(await publisher.submit("acme", skillNamed("before"))).toMatchObject({ state: "pending" });
  await owner.does(changeTeamPolicy, "acme", { fastLane: true });
  const submitted = await publisher.submit("acme", skillNamed("after"));
  expect(submitted.state).toBe("approved");
  expect(await reader.does(getVersion, submitted)).toMatchObject({ fastLane: true, approvedBy: null });
});

test.each([
  ["changes only a script that the hook loads", hookedPlugin({ host: "other.example.com" })],
  ["only removes the hook", pluginWith("guard")],
])("a version that %s goes to review, even with the fast lane on", async (_, next) => {
  const { release, publisher, reviewer } = await aTeamWith({ fastLane: true });
  await release(hookedPlugin());
  const submitted = await publisher.submit("acme", next);
  expect(submitted.state).toBe("pending");
  expect((await reviewer.does(listReviewQueue)).items).toMatchObject([{ textOnly: false }]);
  await expect(reviewer.does(approveTextOnly, { items: [submitted] })).rejects.toMatchObject({
    code: "not_text_only",
  });
});

test("hidden characters, or a rejection just before, keep text out of the fast lane", async () => {
  const { publisher, reviewer } = await aTeamWith({ fastLane: true });
  const hidden = await publisher.submit(
    "acme",
    skillNamed("lint", { body: "Be nice.\u202e\u{e0041}\u{e0042}" }),
  );
  expect(hidden.state).toBe("pending");
  await reviewer.does(rejectVersion, hidden, { reason: "No." });
  expect(await publisher.submit("acme", skillNamed("lint"))).toMatchObject({ state: "pending" });
});

test("text-only versions are approved in bulk, all or none", async () => {
  const { publisher, reviewer } = await aTeam();
  const { packages } = await publisher.upload("acme", { ...skillNamed("a"), ...skillNamed("b") });
  const stale = [packages[0], { ...packages[1], digest: packages[0].digest }];
  await expect(reviewer.does(approveTextOnly, { items: stale })).rejects.toMatchObject({
    code: "digest_mismatch",
  });
  expect((await reviewer.does(listReviewQueue)).items).toMatchObject([
    { textOnly: true },
    { textOnly: true },
  ]);
  await reviewer.does(approveTextOnly, { items: packages });
  expect((await reviewer.does(listReviewQueue)).items).toEqual([]);
});

test("a hook approved under a looser policy waits for the stricter team's own reviewers", async () => {
  const world = await aTeam();
  const strict = await addTeam(world, "strict");
  const picks = { team: "strict", name: "picks" };
  await strict.owner.does(changeTeamPolicy, "strict", { codeApprover: "owner" });
  const hooked = await world.publisher.submit("acme", hookedPlugin());
  await world.owner.approve(hooked);
  const text = await world.release(skillNamed("lint"));
  await strict.owner.does(createCollection, picks);
  for (const pkg of [hooked, text]) {
    await world.reviewer.does(changePackage, pkg, { visibility: "hub" });
    await strict.owner.does(setEntry, picks, pkg, {});
  }
  const delivered = async () => {
    const entries = await resolveCollection(world.hub.db, await collectionAt(world.hub.db, picks));
    return entries.map(({ version, obstacle }) => version?.version ?? obstacle.code);
  };
  const endorse = (person) => person.does(endorseVersion, hooked, { team: "strict", digest: hooked.digest });

  expect(await delivered()).toEqual(["awaits_review", "0.1.0"]);
  expect((await strict.owner.does(getInbox)).toEndorse).toMatchObject([
    { name: "guard", forTeam: "strict", collections: ["picks"] },
  ]);
  await expect(endorse(world.owner)).rejects.toMatchObject({ code: "not_found" });
  expect((await endorse(strict.reviewer)).shortfall).toMatchObject({ approver: "owner" });
  expect((await endorse(strict.owner)).shortfall).toBeNull();
  expect(await delivered()).toEqual(["0.1.0", "0.1.0"]);

  await world.release(hookedPlugin({ host: "other.example.com" }));
  expect(await delivered()).toEqual(["0.1.0", "0.1.0"]);
  expect((await strict.owner.does(getInbox)).toEndorse).toMatchObject([{ version: "0.1.1" }]);
});

test("a backport cannot drop a guard through the fast lane", async () => {
  const { release, publisher } = await aTeamWith({ fastLane: true });
  await release(hookedPlugin(), { version: "1.0.0" });
  await release(pluginWith("guard"), { version: "2.0.0" });
  const text = (readme) => pluginWith("guard", { "README.md": readme });
  expect(await publisher.submit("acme", text("New."), { version: "2.0.1" })).toMatchObject({
    state: "approved",
  });
  expect(await publisher.submit("acme", text("Old."), { version: "1.0.1" })).toMatchObject({
    state: "pending",
  });
});
