import { describe, expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { aClaudePlugin, exported, skillText } from "@/test/packages";
import { TARGETS } from "../index";
import { homePathOn, setupOf } from "./installing";

const LOCAL = { command: "npx", args: ["files@1.0.0"] };
const ENDPOINT = "https://example.com/mcp";
const withServers = (mcpServers) => aClaudePlugin("kit", { ".mcp.json": { mcpServers } });
const KEYED = withServers({
  files: { ...LOCAL, env: { KEY: "${KEY}" } },
  tracker: { type: "http", url: ENDPOINT, headers: { Authorization: "Bearer ${TOKEN}" } },
});

test("the released targets are there, and each harness has the facts that the client needs", () => {
  const ids = TARGETS.map(({ id }) => id);
  const harnesses =
    "claude codex opencode opencode_v2 gemini cursor grok copilot_cli copilot_vscode hermes continue antigravity claude_desktop windsurf junie amp droid kilo devin zed goose pi qwen cline";
  expect(ids).toEqual(expect.arrayContaining([...harnesses.split(" "), "agent-plugins", "skills", "json"]));
  for (const id of harnesses.split(" ")) expect(setupOf(id), id).toBeDefined();
});

describe("a project's servers", () => {
  test.each([
    ["codex", ".codex/config.toml", ["mcp_servers"]],
    ["claude", ".mcp.json", ["mcpServers"]],
    ["claude_desktop", "~/Library/Application Support/Claude/claude_desktop_config.json", ["mcpServers"]],
    ["gemini", ".gemini/settings.json", ["mcpServers"]],
    ["cursor", ".cursor/mcp.json", ["mcpServers"]],
    ["copilot_vscode", ".vscode/mcp.json", ["servers"]],
    ["copilot_cli", ".mcp.json", ["mcpServers"]],
    ["antigravity", ".agents/mcp_config.json", ["mcpServers"]],
    ["windsurf", "~/.codeium/windsurf/mcp_config.json", ["mcpServers"]],
    ["opencode", "opencode.json", ["mcp"]],
    ["junie", ".junie/mcp/mcp.json", ["mcpServers"]],
    ["grok", ".grok/config.toml", ["mcp_servers"]],
    ["amp", ".amp/settings.json", ["amp.mcpServers"]],
    ["droid", ".factory/mcp.json", ["mcpServers"]],
    ["kilo", ".kilo/kilo.jsonc", ["mcp"]],
    ["devin", ".devin/mcp_config.json", ["mcpServers"]],
    ["zed", ".zed/settings.json", ["context_servers"]],
    ["goose", "~/.config/goose/config.yaml", ["extensions"]],
    ["hermes", "~/.hermes/config.yaml", ["mcp_servers"]],
  ])("go for %s to %s", (target, place, key) => {
    const file = place.replace("~/", "");
    const { edits } = exported(withServers({ files: LOCAL }), target, "project");
    expect(edits.filter(({ op }) => op === "set")).toMatchObject([{ file, key: [...key, "files"] }]);
    expect(setupOf(target).globalFiles?.includes(file) ?? false).toBe(place !== file);
  });

  const headers = (variable) => ({ Authorization: `Bearer ${variable}` });
  test.each([
    ["copilot_vscode", "${env:KEY}", { type: "http", url: ENDPOINT, headers: headers("${env:TOKEN}") }],
    ["windsurf", "${env:KEY}", { serverUrl: ENDPOINT, headers: headers("${env:TOKEN}") }],
    ["amp", "${KEY}", { url: ENDPOINT, headers: headers("${TOKEN}") }],
    ["droid", "${KEY}", { type: "http", url: ENDPOINT, headers: headers("${TOKEN}") }],
    ["devin", "${env:KEY}", { transport: "http", url: ENDPOINT, headers: headers("${env:TOKEN}") }],
    ["hermes", "${KEY}", { url: ENDPOINT, headers: headers("${TOKEN}") }],
  ])("name variables as %s does", (target, variable, remote) => {
    const [files, tracker] = exported(KEYED, target, "project").edits.map(({ value }) => value);
    expect([files.env, tracker]).toEqual([{ KEY: variable }, remote]);
  });

  test.each(["claude_desktop", "antigravity", "junie", "zed"])(
    "are left out for %s if they need a variable",
    (target) => {
      const { edits, notes, verdict } = exported(KEYED, target, "project");
      expect([edits, verdict]).toEqual([[], "unsupported"]);
      expect(notes.find(({ id }) => id === "mcp:files")).toMatchObject({
        outcome: "dropped",
        why: expect.stringContaining("KEY"),
      });
    },
  );

  test("give Goose the names of secrets, and never a secret under another name", () => {
    const { extensions } = parseYaml(exported(KEYED, "goose", "project").text(".config/goose/config.yaml"));
    expect(extensions.files).toEqual({
      name: "files",
      enabled: true,
      type: "stdio",
      cmd: "npx",
      args: LOCAL.args,
      env_keys: ["KEY"],
    });
    expect(extensions.tracker).toMatchObject({ type: "streamable_http", uri: ENDPOINT, env_keys: ["TOKEN"] });
    const renamed = withServers({ files: { ...LOCAL, env: { KEY: "${OTHER}" } } });
    expect(exported(renamed, "goose", "project").verdict).toBe("unsupported");
  });

  test("that are remote do not reach Claude Desktop, and its paths are absolute", () => {
    const files = withServers({
      own: { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/server.js"] },
      tracker: { type: "http", url: ENDPOINT },
    });
    const { edits } = exported({ ...files, "server.js": "" }, "claude_desktop", "project");
    expect(edits.map(({ value }) => value.args)).toEqual([
      ["${PROJECT_ROOT}/.skillcrib/packages/kit/server.js"],
    ]);
  });

  test("ask the user of VS Code for a setting", () => {
    const files = withServers({ files: { ...LOCAL, env: { KEY: "${user_config.key}" } } });
    expect(exported(files, "copilot_vscode", "project").json(".vscode/mcp.json")).toMatchObject({
      inputs: [{ id: "key", type: "promptString", password: true }],
      servers: { files: { env: { KEY: "${input:key}" } } },
    });
  });
});

describe("a project's skills", () => {
  const files = aClaudePlugin("kit", { "skills/notes/SKILL.md": skillText("notes") });

  test.each([
    "codex",
    "copilot_cli",
    "opencode",
    "grok",
    "droid",
    "devin",
    "zed",
    "goose",
    "antigravity",
    "pi",
    "qwen",
    "cline",
  ])("are read by %s straight from .agents/skills", (target) => {
    const { skills, project } = setupOf(target);
    expect(skills).toBe("direct");
    expect(exported(files, target, "project").paths).toEqual([`${project.skill}notes/SKILL.md`]);
  });

  test.each([
    ["claude", "link", ".claude/skills/"],
    ["cursor", "link", ".cursor/skills/"],
    ["gemini", "link", ".gemini/skills/"],
    ["windsurf", "link", ".windsurf/skills/"],
    ["junie", "link", ".junie/skills/"],
    ["kilo", "link", ".kilo/skills/"],
  ])("reach %s by a %s in %s", (target, skills, folder) => {
    expect(setupOf(target)).toMatchObject({ skills, project: { skill: folder } });
    expect(exported(files, target, "project").paths).toEqual([`${folder}notes/SKILL.md`]);
  });

  test("must not be grouped for Zed or Antigravity", () => {
    expect(["zed", "antigravity", "goose"].map((target) => setupOf(target).flatSkills)).toEqual([
      true,
      true,
      undefined,
    ]);
  });
});

test.each([
  ["claude_desktop", "win32", "AppData/Roaming/Claude/claude_desktop_config.json"],
  ["claude_desktop", "darwin", "Library/Application Support/Claude/claude_desktop_config.json"],
  ["claude_desktop", "linux", ".config/Claude/claude_desktop_config.json"],
  ["copilot_vscode", "darwin", "Library/Application Support/Code/User/mcp.json"],
  ["goose", "win32", "AppData/Roaming/Block/goose/config/config.yaml"],
  ["zed", "win32", "AppData/Roaming/Zed/settings.json"],
  ["windsurf", "win32", ".codeium/windsurf/mcp_config.json"],
])("the servers of %s lie on %s at %s", (target, system, path) => {
  expect(homePathOn(system, target, setupOf(target).home.mcp)).toBe(path);
});
