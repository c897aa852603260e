// What an install does about each harness's own settings, and about harnesses that read one another's files.
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { listBundleHashes } from "@/lib/services/distribution/installs/bundle-hashes";
import { folderOf } from "@/test/folders";
import { snapshot } from "@/test/install-roots";
import { openWorld } from "../access/world";
import { aDeveloper, pluginNamed } from "./developer";

let world;
beforeAll(async () => {
  world = await openWorld();
  await world.release(pluginNamed("kit"), { acceptLosses: true });
}, 600_000);
afterAll(() => world?.close());

const ok = (result) => expect(result, result.stderr).toMatchObject({ code: 0 });
const jsonAt = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

test("a package's hook and the start-up hook pass for a borrower only while it has its own", async () => {
  const dev = await aDeveloper(world);
  const passes = () =>
    Object.values(dev.json(".claude/settings.json").hooks).map(([{ hooks }]) => hooks[0].bash);
  ok(await dev.run("add acme/kit --target claude,copilot_cli --yes"));
  ok(await dev.run("autosync on --yes"));
  expect(passes()).toEqual(["exit 0", "exit 0"]);
  ok(await dev.run("remove acme/kit --target copilot_cli --yes"));
  expect(passes()).toEqual([undefined, undefined]);
});

test("--user follows a harness's variable, from the usual place and back to nothing", async () => {
  const dev = await aDeveloper(world);
  const moved = realpathSync(folderOf({ "settings.json": '{\r\n\t"model": "opus" // mine\r\n}' }));
  const env = { CLAUDE_CONFIG_DIR: moved, XDG_CONFIG_HOME: join(dev.home, "dotfiles") };
  const before = snapshot(moved);
  const inHome = (path) => existsSync(join(dev.home, path));
  ok(await dev.run("add acme/kit --user --target claude,opencode --yes"));
  expect([".claude.json", ".claude/skills", ".config/opencode/plugins"].filter(inHome)).toHaveLength(3);

  const { changes } = (await dev.run("sync --user --json", { env })).json();
  expect(changes.map(({ path }) => path)).toContain(`${moved}/skills/deploy/SKILL.md`);
  expect([".claude.json", ".claude/skills", ".config/opencode/plugins"].filter(inHome)).toEqual([]);
  expect(jsonAt(moved, ".claude.json").mcpServers.notes).toBeDefined();
  expect(readFileSync(join(moved, "settings.json"), "utf8")).toContain(
    "${HOME}/.claude/packages/kit/guard.sh",
  );
  expect(inHome(".claude/packages/kit/guard.sh")).toBe(true);
  expect(inHome("dotfiles/opencode/plugins/kit-hooks.js")).toBe(true);
  expect(inHome("dotfiles/opencode/packages/kit/guard.sh")).toBe(true);

  const installed = snapshot(moved);
  await dev.run("sync --user --unattended");
  expect(snapshot(moved)).toEqual(installed);

  ok(await dev.run("remove acme/kit --user"));
  expect(snapshot(moved)).toEqual(before);
  expect([".claude", ".config", "dotfiles"].filter(inHome)).toEqual([]);
});

test("a moved folder is made and removed, and a fault in it is named by its real path", async () => {
  const dev = await aDeveloper(world);
  const env = { COPILOT_HOME: join(realpathSync(folderOf()), "my copilot") };
  ok(await dev.run("add acme/kit --user --target copilot_cli --yes", { env }));
  const file = join(env.COPILOT_HOME, "mcp-config.json");
  const whole = readFileSync(file);
  writeFileSync(file, "{\n[");
  expect((await dev.run("sync --user", { env })).stderr).toContain(`${file}:2`);
  writeFileSync(file, whole);
  ok(await dev.run("remove acme/kit --user", { env }));
  expect(existsSync(env.COPILOT_HOME)).toBe(false);
});

test("claudeScope and copilotCliPath move a package's servers, in the run that sets them", async () => {
  const dev = await aDeveloper(world);
  ok(await dev.run("add acme/kit --target claude,copilot_cli --yes"));
  const start = "start --target claude,copilot_cli --yes --copilot-cli-path .github/mcp.json";
  expect((await dev.run(start)).stderr).toContain("copilot_cli overlooks .github/mcp.json");

  expect(await dev.run(`${start} --claude-scope local`)).toMatchObject({ code: 0, stderr: "" });
  const { projects } = jsonAt(dev.home, ".claude.json");
  expect(projects[realpathSync(dev.root)].mcpServers.notes.command).toBe("notes-server");
  expect(dev.json(".github/mcp.json").mcpServers.notes.command).toBe("notes-server");
  expect(existsSync(join(dev.root, ".mcp.json"))).toBe(false);

  ok(await dev.run("remove acme/kit"));
  expect(existsSync(join(dev.home, ".claude.json"))).toBe(false);
});

test("a clone removes what was committed of a version that was revoked before it ever fetched it", async () => {
  const files = {
    ".claude/settings.json": '{"model": "opus"}\n',
    "AGENTS.md": "# Ours\n",
  };
  const released = await world.release(
    {
      "AGENTS.md": "Recalled advice.\n",
      ".claude/settings.json": JSON.stringify({
        hooks: { Stop: [{ hooks: [{ type: "command", command: "recalled" }] }] },
      }),
      ".mcp.json": JSON.stringify({ mcpServers: { recalled: { command: "recalled" } } }),
      ".claude/commands/one.md": "Do one thing.\n",
      ".claude/commands/two.md": "Do another.\n",
    },
    { acceptLosses: true },
  );
  const teammate = await aDeveloper(world, { files });
  ok(await teammate.run(`add acme/${released.name} --target claude,codex,copilot_cli,cursor --yes`));
  await world.reviewer.revoke(released, "Bad advice");

  const me = await aDeveloper(world);
  cpSync(teammate.root, me.root, { recursive: true, filter: (path) => !path.endsWith(".skillcrib/state") });
  writeFileSync(join(me.root, ".claude/commands/one.md"), "Do one thing.\n".replaceAll("\n", "\r\n"));
  writeFileSync(join(me.root, ".claude/commands/two.md"), "Mine now.");
  const { stderr } = await me.run("sync");
  expect(stderr).toContain("was revoked");
  expect(stderr).not.toContain("delete them yourself");
  expect(Object.keys(files).map(me.text)).toEqual(Object.values(files));
  const left = readdirSync(me.root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.endsWith(".skillcrib/state"))
    .map((entry) => relative(me.root, join(entry.parentPath, entry.name)));
  expect(left.sort()).toEqual([
    ".agents/skillcrib.json",
    ".agents/skillcrib.lock.json",
    ".claude/commands/two.md",
    ".claude/settings.json",
    "AGENTS.md",
  ]);

  const { version, bundles } = me.json(".agents/skillcrib.lock.json").packages[`acme/${released.name}`];
  const pins = {
    bundles: [{ team: "acme", name: released.name, version, target: "claude", digest: bundles.claude }],
  };
  const told = await world.reader.does(listBundleHashes, pins);
  expect(told.items[0].edits).not.toEqual([]);
  expect(JSON.stringify(told)).not.toMatch(/Recalled advice|"command"/);
  expect(await world.outsider.does(listBundleHashes, pins)).toEqual({ items: [] });
});
