import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { installTargets } from "@/lib/harnesses/install/installing";
import { moveTag } from "@/lib/services/packages/tags/move";
import { yankVersion } from "@/lib/services/review/withdraw";
import { folderOf } from "@/test/folders";
import { addTeam, skillNamed } from "@/test/hub";
import { installed, snapshot } from "@/test/install-roots";
import { openWorld, unique } from "../access/world";
import { aDeveloper, pluginNamed } from "./developer";

const LOCKFILE = ".agents/skillcrib.lock.json";
const OWN_FILES = {
  ".claude/settings.json": '\uFEFF{\r\n\t// mine\r\n\t"hooks": {},\r\n\t"model": "opus"\r\n}',
  ".codex/config.toml": '# mine\nmodel = "gpt"',
  ".mcp.json": '{"mcpServers": {"own": {"command": "own"}}}\n',
};

let world;
beforeAll(async () => {
  world = await openWorld();
}, 600_000);
afterAll(() => world?.close());

const ok = (result) => expect(result, result.stderr).toMatchObject({ code: 0 });

async function aPlugin(options = { acceptLosses: true }) {
  const name = unique("plugin");
  return { id: `acme/${name}`, name, first: await world.release(pluginNamed(name), options) };
}

async function aSkillAt(...versions) {
  const name = unique("skill");
  const release = (version) => world.release(skillNamed(name, { body: `Body of ${version}` }), { version });
  const released = [];
  for (const version of versions) released.push(await release(version));
  return { id: `acme/${name}`, path: `.claude/skills/${name}/SKILL.md`, release, released };
}

/** Stands between the client and the hub. `spoil` may change the answer that carries the files. */
async function aRelay(spoil = (body, response) => response.end(body)) {
  const paths = [];
  const server = createServer(async (request, response) => {
    paths.push(request.url);
    const { authorization } = request.headers;
    const sent = { method: "POST", headers: { authorization }, body: await buffer(request) };
    const body = Buffer.from(await (await fetch(world.url + request.url, sent)).arrayBuffer());
    if (request.url.endsWith("/bundles")) spoil(body, response);
    else response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    paths,
    close: () => once(server.close(), "close"),
  };
}

test("add for every target, then remove, restores every byte of the project and the home", async () => {
  const [{ id }, me] = [await aPlugin(), await aDeveloper(world, { files: OWN_FILES })];
  const original = snapshot(me.root);
  ok(await me.run(`add ${id} --target ${installTargets("project")} --yes`));
  expect(Object.keys(me.json(".mcp.json").mcpServers)).toEqual(["own", "notes"]);
  expect(me.text(".claude/settings.json")).toMatch(/\/\/ mine[\s\S]*guard\.sh/);
  expect(me.text(".codex/config.toml")).toContain("[mcp_servers.notes]");
  expect(Object.values(snapshot(me.home, { skip: ".cache" })).join()).toMatch(/agents__[0-9a-f]{8}__notes/);
  expect((await me.run("sync --check --json")).json()).toMatchObject({ status: "current", changes: [] });

  ok(await me.run(`remove ${id} --yes`));
  expect([snapshot(me.root), snapshot(me.home, { skip: ".cache" })]).toEqual([original, {}]);
}, 120_000);

test("--user installs into the home folder", async () => {
  const [{ id }, me] = [await aPlugin(), await aDeveloper(world)];
  ok(await me.run(`add ${id} --user --target claude --yes`));
  expect(snapshot(me.home)[".claude.json"]).toContain("notes-server");
  expect(snapshot(me.root)).toEqual({});
  ok(await me.run(`remove ${id} --user`));
  expect(snapshot(me.home, { skip: ".cache" })).toEqual({});
});

test("install --frozen in a fresh clone gives the same bytes, though newer versions exist", async () => {
  const [plugin, skill, me] = [
    await aPlugin(),
    await aSkillAt("1.0.0"),
    await aDeveloper(world, { files: OWN_FILES }),
  ];
  for (const id of [skill.id, plugin.id]) ok(await me.run(`add ${id} --target claude,codex --yes`));
  await skill.release("1.1.0");
  await world.reviewer.does(yankVersion, skill.released[0], { reason: "Old" });

  const committed = [LOCKFILE, ".agents/skillcrib.json"].map((path) => [path, me.text(path)]);
  const clone = await aDeveloper(world, { files: { ...OWN_FILES, ...Object.fromEntries(committed) } });
  ok(await clone.run("install --frozen --yes"));
  expect(installed(clone.root)).toEqual(installed(me.root));

  writeFileSync(join(clone.root, ".agents/skillcrib.json"), committed[1][1].replace("latest", "^9"));
  expect(await clone.run("install --frozen")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("does not agree"),
  });
});

test("files that were committed along with the lockfile can be removed in a clone", async () => {
  const [{ id }, me, clone] = [await aPlugin(), await aDeveloper(world), await aDeveloper(world)];
  ok(await me.run(`add ${id} --target claude --yes`));
  cpSync(me.root, clone.root, { recursive: true, filter: (path) => !path.endsWith(".skillcrib") });
  ok(await clone.run(`remove ${id}`));
  expect(snapshot(clone.root)).toEqual({});
});

test("a skill that the user published from this project is still theirs after add, sync and remove", async () => {
  const { id, path } = await aSkillAt("1.0.0");
  const first = await aDeveloper(world);
  ok(await first.run(`add ${id} --target claude`));
  const me = await aDeveloper(world, { files: { [path]: first.text(path) } });
  const original = snapshot(me.root);
  for (const line of [`add ${id} --target claude`, "update", `remove ${id}`]) ok(await me.run(line));
  expect(snapshot(me.root)).toEqual(original);
});

test("a range, a version and a tag each choose, and only update moves them", async () => {
  const skill = await aSkillAt("1.0.0", "1.1.0", "2.0.0");
  await world.reviewer.does(moveTag, { ...skill.released[0], tag: "stable" }, { version: "1.0.0" });
  const me = await aDeveloper(world);
  for (const [selector, version] of [
    ["", "2.0.0"],
    ["@stable", "1.0.0"],
    ["@2.0.0", "2.0.0"],
    ["@^1", "1.1.0"],
  ]) {
    ok(await me.run(`add ${skill.id}${selector} --target claude`));
    expect(me.text(skill.path)).toContain(version);
  }
  await skill.release("1.2.0");
  ok(await me.run("sync"));
  const outdated = await me.run("outdated --json");
  expect([outdated.code, outdated.json().items]).toMatchObject([
    1,
    [{ current: "1.1.0", wanted: "1.2.0", latest: "2.0.0" }],
  ]);
  ok(await me.run("update --dry-run"));
  expect(me.text(skill.path)).toContain("1.1.0");
  expect((await me.run("update")).stdout).toContain("1.1.0 -> 1.2.0");
  expect(me.text(skill.path)).toContain("1.2.0");
  ok(await me.run("outdated"));
});

test("a collection takes three requests, not some for each member, and follows its members at update", async () => {
  const team = await addTeam(world, unique("team"));
  const released = [];
  for (const name of ["a", "b", "c"]) released.push(await team.release(skillNamed(name)));
  const { url, paths } = await aRelay();
  const me = await aDeveloper(world, { person: team.reader, url });
  const skills = () => Object.keys(installed(me.root)).filter((path) => path.endsWith("SKILL.md"));
  ok(await me.run(`add --collection ${team.slug}/all --target codex,opencode`));
  expect(paths).toEqual(["resolve", "bundles", "done"].map((call) => `/api/v1/installs/${call}`));
  // OpenCode reads Codex's folder too.
  expect(skills()).toEqual(["a", "b", "c"].map((name) => `.agents/skills/${name}/SKILL.md`));

  await team.reviewer.revoke(released[0]);
  await team.release(skillNamed("d"));
  ok(await me.run("update"));
  expect(skills()).toEqual(["b", "c", "d"].map((name) => `.agents/skills/${name}/SKILL.md`));
});

test("what runs is shown and agreed to first, and again only when it changes", async () => {
  const [{ id, name }, me] = [await aPlugin(), await aDeveloper(world)];
  const add = `add ${id} --target claude`;
  expect(await me.run(add)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/notes-server --stdio[\s\S]*--yes/),
  });
  expect(await me.run(add, { isTTY: true, input: "n\n" })).toMatchObject({ code: 1 });
  expect(snapshot(me.root)).toEqual({});
  ok(await me.run(add, { isTTY: true, input: "y\n" }));

  await world.release(pluginNamed(name, { "skills/deploy/notes.md": "More prose" }), { acceptLosses: true });
  ok(await me.run("update"));
  await world.release(pluginNamed(name, { "guard.sh": { content: "#!/bin/sh\nexit 0\n", mode: "755" } }), {
    acceptLosses: true,
  });
  const asked = await me.run("update");
  expect([asked.code, asked.stderr.includes("guard.sh"), asked.stderr.includes("notes-server")]).toEqual([
    2,
    true,
    false,
  ]);
});

test("what the hub does not deliver is not installed", async () => {
  const [{ id }, pending, me] = [
    await aPlugin({ acceptLosses: false }),
    await world.aPending(),
    await aDeveloper(world),
  ];
  for (const [line, mention] of [
    [`add ${id} --target zed --yes`, "no approver has accepted"],
    [`add acme/${pending.name} --target claude`, "does not exist"],
    ["add acme/lint@^9 --target claude", "No approved version"],
    ["add acme/lint --target vim", "not a target"],
    ["add acme/lint", "No harness was found"],
    ["remove acme/lint", "is not in"],
  ]) {
    expect(await me.run(line)).toMatchObject({ code: 2, stderr: expect.stringContaining(mention) });
  }
  expect(snapshot(me.root)).toEqual({});
  expect(await me.run(`add ${id} --target claude,zed --yes`)).toMatchObject({ code: 1 });
  expect(me.json(LOCKFILE).packages[id].bundles).toEqual({ claude: expect.any(String), zed: null });
});

test("without --target, it installs for the harnesses on this machine", async () => {
  const me = await aDeveloper(world);
  mkdirSync(join(me.home, ".codex"));
  ok(await me.run("add acme/lint", { env: { PATH: folderOf({ claude: "" }) } }));
  expect(me.json(".agents/skillcrib.json").packages["acme/lint"].targets).toEqual(["claude", "codex"]);
});

test.each(["sync", "sync --unattended"])(
  "%s removes a revoked version, which then stays away",
  async (sync) => {
    const [skill, me] = [await aSkillAt("1.0.0", "1.1.0"), await aDeveloper(world)];
    ok(await me.run(`add ${skill.id} --target claude`));
    await world.reviewer.revoke(skill.released[1], "Bad advice");
    const told = expect.stringMatching(/1\.1\.0 was revoked \(Bad advice\).*replacement is \S+@1\.0\.0/);
    expect(await me.run("install --frozen")).toMatchObject({ code: 2, stderr: told });
    expect(await me.run(sync)).toMatchObject({ code: 0, stderr: told });
    ok(await me.run("sync --offline"));
    expect(existsSync(join(me.root, ".claude"))).toBe(false);
    ok(await me.run("update"));
    expect(me.text(skill.path)).toContain("1.0.0");
  },
);

test("with the hub away, the cache serves, and a start-up sync says nothing to the model", async () => {
  const relay = await aRelay();
  const me = await aDeveloper(world, { url: relay.url });
  ok(await me.run("add acme/lint --target claude"));
  ok(await me.run("autosync on --yes"));
  expect(me.json(".claude/settings.json").hooks.SessionStart[0].hooks[0].command).toBe(
    "skillcrib sync --unattended",
  );
  const before = installed(me.root);
  await relay.close();
  rmSync(join(me.root, ".claude"), { recursive: true });
  expect(await me.run("sync --check")).toMatchObject({ code: 1 });
  expect(await me.run("install --frozen")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Recalls could not"),
  });
  expect(installed(me.root)).toEqual(before);
  expect(await me.run("sync --unattended")).toMatchObject({ code: 0, stdout: "" });
});

test.each([
  [
    "does not match its digest",
    (body, response) => response.end(body.toString().replace("Do the thing", "Do the wrong")),
  ],
  ["does not match its digest", (body, response) => response.end(body.subarray(0, -5))],
  ["does not match its digest", (_, response) => response.end()],
  ["No answer", (body, response) => response.write(body.subarray(0, 50), () => response.destroy())],
])("a download that goes wrong leaves the project as it was: %s", async (mention, spoil) => {
  const me = await aDeveloper(world, { files: OWN_FILES, url: (await aRelay(spoil)).url });
  const original = snapshot(me.root);
  expect(await me.run("add acme/lint --target claude")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(mention),
  });
  expect(snapshot(me.root)).toEqual(original);
});

test("an install of several downloads is undone by a fault in the last, and is otherwise whole", async () => {
  const team = await addTeam(world, unique("team"));
  for (let number = 0; number < 24; number++) {
    const notes = ["a", "b", "c"].map((name) => [`s${number}/${name}.md`, `Note ${name} of ${number}`]);
    await team.release({ ...skillNamed(`s${number}`), ...Object.fromEntries(notes) });
  }
  let answers = 0;
  const { url, paths } = await aRelay((body, response) => response.end(++answers === 2 ? "" : body));
  const me = await aDeveloper(world, { files: OWN_FILES, person: team.reader, url });
  const original = snapshot(me.root);
  const add = `add --collection ${team.slug}/all --target ${installTargets("project")}`;
  expect(await me.run(add, { env: { HOME: folderOf() } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("does not match its digest"),
  });
  expect(snapshot(me.root)).toEqual(original);

  ok(await me.run(add));
  expect(paths.filter((path) => path.endsWith("/bundles"))).toHaveLength(4);
  const notes = Object.entries(installed(me.root)).filter(([path]) => path.endsWith("/c.md"));
  expect(notes.length).toBeGreaterThan(100);
  for (const [path, text] of notes) expect(text).toBe(`Note c of ${/s(\d+)\/c\.md$/.exec(path)[1]}`);

  const documents = [".agents/skillcrib.json", LOCKFILE].map((path) => [path, me.text(path)]);
  const files = { ...OWN_FILES, ...Object.fromEntries(documents) };
  const clone = await aDeveloper(world, { files, home: me.home, person: team.reader, url });
  ok(await clone.run("install --frozen --offline"));
  expect(installed(clone.root)).toEqual(installed(me.root));
});

test("a sync that fails on its manifest has sent the hub no request", async () => {
  const me = await aDeveloper(world);
  ok(await me.run("add acme/lint --target claude"));
  const documents = {
    ".agents/skillcrib.json": '{"format": 1, "pakages": {}}',
    [LOCKFILE]: me.text(LOCKFILE),
  };
  const { url, paths } = await aRelay((body, response) => response.end(body));
  const clone = await aDeveloper(world, { files: documents, url });
  expect(await clone.run("sync")).toMatchObject({ code: 2, stderr: expect.stringContaining("pakages") });
  expect(paths).toEqual([]);
});

test("a pinned rendering is still served after the hub has replaced it, and a held one is not", async () => {
  const [skill, me] = [await aSkillAt("1.0.0"), await aDeveloper(world)];
  ok(await me.run(`add ${skill.id} --target claude`));
  const digest = me.json(LOCKFILE).packages[skill.id].bundles.claude;
  for (const [status, code] of [
    ["superseded", 0],
    ["held", 2],
  ]) {
    await world.sql`update bundles set status = ${status} where digest = ${digest}`;
    expect(await me.run("install --frozen --dry-run", { env: { HOME: folderOf() } })).toMatchObject({ code });
  }
});

test("`update` moves a skill from where an earlier rendering put it", async () => {
  const [skill, me] = [await aSkillAt("1.0.0"), await aDeveloper(world)];
  ok(await me.run(`add ${skill.id} --target gemini`));
  // Antigravity's skills once went where Gemini CLI's do.
  for (const file of [LOCKFILE, ".agents/skillcrib.json"])
    writeFileSync(join(me.root, file), me.text(file).replaceAll('"gemini"', '"antigravity"'));
  const folders = () =>
    [".gemini/skills", ".agents/skills"].filter((path) => existsSync(join(me.root, path)));
  ok(await me.run("sync"));
  expect(folders()).toEqual([".gemini/skills"]);
  ok(await me.run("update --yes"));
  expect(folders()).toEqual([".agents/skills"]);
});
