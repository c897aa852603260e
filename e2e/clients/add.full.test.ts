import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { skillText } from "@/test/client";
import { folderOf } from "@/test/folders";
import { CLIENT_PROGRAM } from "@/test/hub-process";
import { openWorld } from "../access/world";
import { claude, codex, copilot, gemini, opencode, REAL_CLIENT, startClient, writeFiles } from "./rig";

/** Answers just enough of MCP to be asked for its tools. */
const SERVER = `
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
const tool = { name: "find_note", description: "mark-tool", inputSchema: { type: "object", properties: {} } };
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "notes", version: "1" } },
    "tools/list": { tools: [tool] },
    ping: {},
  }[method];
  if (method === "tools/list") writeFileSync(process.env.HOME + "/listed", "");
  const answer = result ? { result } : { error: { code: -32601, message: "Unknown method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}`;

const PLUGIN = {
  ".claude-plugin/plugin.json": JSON.stringify({ name: "notes" }),
  ".mcp.json": JSON.stringify({
    mcpServers: { "team-notes": { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/server.mjs"] } },
  }),
  "server.mjs": SERVER,
  "skills/take-notes/SKILL.md": skillText("take-notes"),
};

/** Notes each call, and refuses one that names "forbidden". */
const GUARD = `#!/bin/sh
echo ran >> "$HOME/calls"
if grep -q forbidden; then echo "Not that." >&2; exit 2; fi
`;
const guardedBy = (name, handler) => ({
  ".claude-plugin/plugin.json": JSON.stringify({ name }),
  "hooks/hooks.json": JSON.stringify({
    hooks: { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", ...handler }] }] },
  }),
  "guard.sh": { content: GUARD, mode: "755" },
});

/** `trust` does what the user does when the harness first asks about the folder. */
const HARNESSES = [
  {
    target: "claude",
    driver: claude,
    moves: ["CLAUDE_CONFIG_DIR", ".claude"],
    trust: ({ sandbox }) =>
      writeFiles(sandbox.project, { ".claude/settings.local.json": { enableAllProjectMcpServers: true } }),
  },
  {
    target: "codex",
    driver: codex,
    moves: ["CODEX_HOME", ".codex"],
    trust: (client) =>
      client.paste(`printf '\\n[projects."%s"]\\ntrust_level = "trusted"\\n' "$PWD" >> ~/.codex/config.toml`),
  },
  { target: "gemini", driver: gemini, moves: ["GEMINI_CLI_HOME", ".gemini", ".gemini"] },
  {
    target: "copilot_cli",
    driver: copilot,
    moves: ["COPILOT_HOME", ".copilot"],
    trust: ({ sandbox }) =>
      writeFiles(sandbox.home, { ".copilot/config.json": { trustedFolders: [sandbox.project] } }),
  },
  { target: "opencode", driver: opencode, moves: ["XDG_CONFIG_HOME", ".config"] },
];

let world;
beforeAll(async () => {
  world = await openWorld();
  await world.release(PLUGIN);
  const script = "${CLAUDE_PLUGIN_ROOT}/guard.sh";
  await world.release(guardedBy("guard", { command: `"${script}"` }), { acceptLosses: true });
  await world.release(guardedBy("exec-guard", { command: "sh", args: [script] }), { acceptLosses: true });
}, REAL_CLIENT.timeout);
afterAll(() => world?.close());

async function aUser(context, driver, env = {}) {
  const client = await startClient(context, driver, { ports: [Number(new URL(world.url).port)], env });
  const login = { SKILLCRIB_URL: world.url, SKILLCRIB_TOKEN: await world.reader.token() };
  const { home, project } = client.sandbox;
  return {
    client,
    skillcrib: (line) => client.sandbox.run(["node", CLIENT_PROGRAM, ...line.split(" ")], { env: login }),
    async servers() {
      const { stdout, stderr } = await client.run(["mcp", "list"]);
      return stdout + stderr;
    },
    async expectOneGuard() {
      rmSync(join(home, "calls"), { force: true });
      await client.turn(["touch harmless", "touch forbidden"]);
      expect(["harmless", "forbidden"].filter((name) => existsSync(join(project, name)))).toEqual([
        "harmless",
      ]);
      expect(readFileSync(join(home, "calls"), "utf8")).toBe("ran\nran\n");
    },
  };
}

for (const { target, driver, trust, moves } of HARNESSES) {
  test(
    `${driver.command} lists the skill and starts the MCP server after skillcrib add`,
    REAL_CLIENT,
    async (context) => {
      const { client, skillcrib, servers } = await aUser(context, driver);
      await trust?.(client);

      await skillcrib(`add acme/notes --target ${target} --yes`);
      expect(await client.skills()).toContain("take-notes");
      expect(await servers()).toContain("team-notes");
      await client.turn(["for n in {1..80}; do [ -e ~/listed ] || sleep 0.1; done"]);
      expect(existsSync(join(client.sandbox.home, "listed"))).toBe(true);

      await skillcrib("remove acme/notes");
      expect(await servers()).not.toContain("team-notes");
    },
  );

  const [variable, usual, inside = ""] = moves;
  test(`${driver.command} loads what --user installs under ${variable}`, REAL_CLIENT, async (context) => {
    const moved = folderOf();
    const { client, skillcrib, expectOneGuard } = await aUser(context, driver, { [variable]: moved });
    const settings = join(client.sandbox.home, usual);
    if (existsSync(settings)) renameSync(settings, join(moved, inside));
    await skillcrib(`add acme/guard --user --target ${target} --yes`);
    await expectOneGuard();
  });
}

for (const { driver, trust } of HARNESSES.filter(({ target }) => /claude|copilot/.test(target))) {
  test(
    `${driver.command} runs a guard once when it is installed for several tools`,
    REAL_CLIENT,
    async (context) => {
      const { client, skillcrib, expectOneGuard } = await aUser(context, driver);
      await trust?.(client);
      for (const added of ["acme/guard", "acme/exec-guard", "acme/guard --user"]) {
        await skillcrib(`add ${added} --target claude,copilot_cli,cursor,grok --yes`);
        await expectOneGuard();
        await skillcrib(`remove ${added}`);
      }
    },
  );
}

test(
  "claude starts a package's server in the local scope of a moved folder",
  REAL_CLIENT,
  async (context) => {
    const { skillcrib, servers } = await aUser(context, claude, { CLAUDE_CONFIG_DIR: folderOf() });
    await skillcrib("start --target claude --claude-scope local --yes");
    await skillcrib("add acme/notes --target claude --yes");
    expect(await servers()).toMatch(/team-notes.*Connected/);
  },
);
