import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { teams } from "@/db/schema/accounts";
import { resolveInstall } from "@/lib/services/distribution/installs/resolve";
import { changeRole } from "@/lib/services/identity/teams/members";
import { aServedTeam, pluginNamed } from "@/test/delivery";
import { aTeam } from "@/test/hub";
import { openReview } from "../open";
import { changeTeamPolicy } from "../policies";
import { revokeVersion } from "../withdraw";

const hooksOf = (hook = {}, matcher = "Bash") => {
  const command = "sh ${CLAUDE_PLUGIN_ROOT}/scripts/guard.sh";
  return JSON.stringify({
    hooks: { PreToolUse: [{ matcher, hooks: [{ type: "command", command, ...hook }] }] },
  });
};
const guarded = (more = {}) =>
  pluginNamed(
    "kit",
    { pdf: "Read it." },
    { "hooks/hooks.json": hooksOf(), "scripts/guard.sh": "exit 2\n", ...more },
  );
const README = { "README.md": "One more line.\n" };

function withManual(names, more = {}) {
  const manual = names.map((name) => [
    `skills/${name}/SKILL.md`,
    `---\nname: ${name}\ndescription: Does ${name}.\ndisable-model-invocation: true\n---\nGo.\n`,
  ]);
  return pluginNamed("kit", { pdf: "Read it." }, { ...Object.fromEntries(manual), ...more });
}

async function aTeamThatAsks() {
  const world = await aServedTeam();
  const questions = async (version) => (await world.owner.does(openReview, version)).questions;
  const first = async (version) => (await questions(version))[0];
  return {
    ...world,
    questions,
    first,
    index: async (version) => (await first(version)).routes.find(({ target }) => target === "skills"),
    answer: async (version, choice, more = {}, by = world.reviewer) =>
      by.approve(version, { answers: [{ restriction: (await first(version)).id, choice, ...more }] }),
  };
}

test("an acceptance carries over a change of prose, is shown before and after, and is audited", async () => {
  const { release, publisher, reviewer, client, first, auditActions } = await aTeamThatAsks();
  const { version } = await release(guarded(), { acceptLosses: true });
  await release(guarded(README));
  const third = await publisher.submit("acme", guarded({ "skills/pdf/more.md": "More." }));
  const carried = {
    carriedFrom: version,
    by: { id: reviewer.id },
    targets: expect.arrayContaining(["skills"]),
  };
  expect(await first(third)).toMatchObject({ accepted: [carried] });

  await reviewer.approve(third);
  expect(await first(third)).toMatchObject({ accepted: [carried] });
  expect(await client.text("skills/pdf/more.md")).toBe("More.");
  expect((await auditActions()).filter((each) => each === "version.acceptances_carried")).toHaveLength(2);
});

test.each([
  ["its script", { "scripts/guard.sh": "exit 0\n" }],
  ["its tools", { "hooks/hooks.json": hooksOf({}, "Write") }],
  ["its timeout", { "hooks/hooks.json": hooksOf({ timeout: 1 }) }],
])("a guard is asked about again when %s changed, and the route stays where it was", async (_, change) => {
  const { release, first, index } = await aTeamThatAsks();
  const { version } = await release(guarded(), { acceptLosses: true });
  const changed = await release(guarded(change));
  expect(await first(changed)).toMatchObject({ answer: "withhold", accepted: [] });
  expect(await index(changed)).toMatchObject({ outcome: "withheld", staysAt: version });
});

test("where a guard's script cannot be followed, any other file but prose asks again", async () => {
  const { release, index } = await aTeamThatAsks();
  const blind = { "scripts/guard.sh": 'eval "$CHECK"\n', "lib/check.sh": "exit 2\n" };
  await release(guarded(blind), { acceptLosses: true });
  expect((await index(await release(guarded({ ...blind, ...README })))).outcome).toBe("delivered");
  expect((await index(await release(guarded({ ...blind, "lib/check.sh": "exit 0\n" })))).outcome).toBe(
    "withheld",
  );
});

test("that a hook is no guard carries over, and can be taken back", async () => {
  const { release, answer, first, index, auditActions } = await aTeamThatAsks();
  await answer(await release(guarded()), "no_guard");
  const next = await release(guarded(README));
  expect(await first(next)).toMatchObject({ answer: "no_guard", accepted: [{ targets: ["*"] }] });
  expect((await index(next)).outcome).toBe("delivered");

  await answer(next, "withhold");
  expect((await index(next)).outcome).toBe("withheld");
  expect(await auditActions()).toContain("version.acceptances_withdrawn");
});

async function twoApprovalsOfAnUpdate() {
  const world = await aTeamThatAsks();
  const earlier = await world.release(guarded(), { acceptLosses: true });
  await world.owner.does(changeTeamPolicy, "acme", { approvals: 2 });
  return { ...world, earlier, next: await world.publisher.submit("acme", guarded(README)) };
}

test("a second approver does not undo the first one's refusal", async () => {
  const { next, answer, owner, index } = await twoApprovalsOfAnUpdate();
  await answer(next, "withhold");
  expect((await owner.approve(next)).state).toBe("approved");
  expect((await index(next)).outcome).toBe("withheld");
});

test("a refusal goes with the approval that expired, and what carried over stays", async () => {
  const { next, answer, owner, admin, reviewer, index } = await twoApprovalsOfAnUpdate();
  await answer(next, "withhold");
  await owner.does(changeRole, "acme", reviewer.id, { role: "reader" });
  expect((await index(next)).outcome).toBe("delivered");
  await owner.approve(next);
  expect((await admin.approve(next)).state).toBe("approved");
  expect((await index(next)).outcome).toBe("delivered");
});

test("nothing carries over from a version that is recalled, even between two approvals", async () => {
  const { earlier, next, owner, reviewer, first } = await twoApprovalsOfAnUpdate();
  await reviewer.approve(next);
  await owner.does(revokeVersion, earlier, { reason: "Bad." });
  expect((await first(next)).accepted).toEqual([]);
  await owner.approve(next);
  expect((await first(next)).accepted).toEqual([]);
});

test("like restrictions are one question, answered together or singly, and each carries over alone", async () => {
  const { release, reviewer, client, questions, answer, index } = await aTeamThatAsks();
  const released = await release(withManual(["deploy", "drop"]));
  expect(await questions(released)).toMatchObject([
    { id: "skill:*/manualOnly", title: "2 skills may be started only by the user", answer: "withhold" },
  ]);
  expect((await index(released)).outcome).toBe("waits");
  await reviewer.approve(released, {
    answers: [{ restriction: "skill:deploy/manualOnly", choice: "deliver" }],
  });
  expect(await client.skillNames()).toEqual(["deploy", "pdf"]);
  await answer(released, "deliver");

  const next = await release(withManual(["deploy", "drop", "wipe"]));
  expect(await client.skillNames()).toEqual(["deploy", "drop", "pdf"]);
  expect((await index(next)).open).toEqual(["skill:wipe/manualOnly"]);
  await answer(next, "withhold", { harnesses: ["kilo"] });
  expect(await client.skillNames()).toEqual(["pdf"]);
});

test.each([
  [["opencode", "kilo", "hermes"], null, ["pdf"]],
  [["opencode", "kilo"], null, []],
  [["opencode"], null, []],
  [["opencode"], ["claude", "opencode"], ["pdf"]],
  [["claude"], ["claude"], []],
  [["skills"], ["opencode"], ["pdf"]],
])("accepting for %j in a team that uses %j gives the index %j", async (acceptLosses, harnesses, skills) => {
  const { hub, release, client } = await aServedTeam();
  await hub.db.update(teams).set({ harnesses }).where(eq(teams.slug, "acme"));
  await release(guarded(), { acceptLosses });
  expect(await client.skillNames()).toEqual(skills);
});

test("a loss in one form says nothing of the other", async () => {
  const { release, first, client } = await aTeamThatAsks();
  const agent = "---\nname: scout\ndescription: Looks.\ntools: Read, Grep\n---\nLook.\n";
  const released = await release(pluginNamed("kit", { pdf: "Read it." }, { "agents/scout.md": agent }));
  expect((await first(released)).routes.filter(({ harness }) => harness === "codex")).toMatchObject([
    { label: "Codex, by the client", outcome: "waits" },
  ]);
  expect((await client.clone("codex")).files.join()).toContain("skills/pdf/SKILL.md");
});

test("an answer covers a loss that only a home folder has, before any install has met it", async () => {
  const { release, reader, answer, first } = await aTeamThatAsks();
  const rule = { ".cursor/rules/style.mdc": "---\nalwaysApply: false\n---\nBe brief.\n" };
  const released = await release(rule, { name: "style" });
  expect((await first(released)).routes.filter(({ harness }) => harness === "windsurf")).toMatchObject([
    { form: "home" },
  ]);
  await answer(released, "deliver", { harnesses: ["windsurf"] });
  const wish = { form: "home", packages: [{ ...released, targets: ["windsurf"] }] };
  expect((await reader.does(resolveInstall, wish)).packages[0].bundles.windsurf).toHaveProperty("digest");
});

test("a harness that gets the author's own files is shown, and not asked about", async () => {
  const { release, first } = await aTeamThatAsks();
  const manifest = JSON.stringify({ name: "kit", skills: "./skills/", hooks: {} });
  const { routes, ownFiles } = await first(await release(guarded({ ".codex-plugin/plugin.json": manifest })));
  expect(ownFiles.map(({ label }) => label)).toContain("Codex, by its marketplace");
  expect(routes.map(({ label }) => label)).not.toContain("Codex, by its marketplace");
});

test.each([
  [{ restriction: "hook:none", choice: "deliver" }, "unknown_restriction"],
  [{ restriction: "skill:*/manualOnly", choice: "no_guard" }, "invalid_input"],
  [{ restriction: "skill:*/manualOnly", choice: "deliver", harnesses: ["clod"] }, "unknown_target"],
  [{ restriction: "skill:*/manualOnly", choice: "deliver", harness: "codex" }, "invalid_input"],
])("the answer %j is refused, and approves nothing", async (answer, code) => {
  const { publisher, reviewer } = await aTeam();
  const submitted = await publisher.submit("acme", withManual(["deploy"]));
  await expect(reviewer.approve(submitted, { answers: [answer] })).rejects.toMatchObject({ code });
  expect((await reviewer.does(openReview, submitted)).state).toBe("pending");
});
