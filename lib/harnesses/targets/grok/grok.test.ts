import { expect, test } from "vitest";
import {
  aClaudePlugin,
  anAgentPlugin,
  analyseOne,
  claudeHooks,
  exported,
  GUARD,
  skillText,
} from "@/test/packages";

const anAgent = (tools) =>
  aClaudePlugin("kit", { "agents/a.md": `---\nname: a\ndescription: Looks.\ntools: ${tools}\n---\nLook.\n` });

test("reads a project: both forms of rules, servers, and hooks with Claude Code's tool names", () => {
  const { sourceHarness, model } = analyseOne({
    ".grok/rules/style.md": "Be brief.\n",
    ".grok/hooks/guard.json": claudeHooks("PreToolUse", { command: "check" }, "Bash|search_replace"),
    ".grok/config.toml": `
      [mcp_servers.db]
      url = "https://example.com/\${TEAM:-web}"
      tool_timeout_sec = 5
      [permission]
      deny = ["MCPTool(db__drop)"]
      rules = [{ action = "ask", tool = "bash", pattern = "git push *" }]`,
  });
  expect(sourceHarness).toBe("grok");
  expect(model.components).toMatchObject([
    { kind: "instruction", name: "style" },
    { kind: "hook", tools: ["shell", "edit"], canBlock: true },
    { kind: "mcp", transport: "http", variables: ["TEAM"], timeoutMs: 5000 },
    {
      rules: [
        { tool: "mcp:db/drop", effect: "deny" },
        { tool: "shell", pattern: "git push *", effect: "ask" },
      ],
    },
  ]);
});

test("an agent's list holds only names that Grok Build knows, and is never empty", () => {
  expect(exported(anAgent("Read, NotebookRead"), "grok").text("agents/a.md")).toContain(
    "tools:\n  - read_file\nmcpInheritance: none",
  );
  expect(exported(anAgent("NotebookRead"), "grok").text("agents/a.md")).toContain("tools:\n  - todo_write\n");
});

test("a guard gets Grok Build's tool names and its full time, and is in doubt only in a plugin", () => {
  const project = exported(aClaudePlugin("kit", GUARD), "grok", "project");
  expect(project.json(".grok/hooks/kit.json").hooks.PreToolUse).toMatchObject([
    { matcher: "run_terminal_command|run_terminal_cmd|monitor", hooks: [{ timeout: 40 }] },
  ]);
  expect(project.weakening).toEqual([]);
  expect(project.notes.map(({ id }) => id)).toContain("package:trust");
  expect(exported(aClaudePlugin("kit", GUARD), "grok").weakening).toEqual(["hook:before-tool/plugin"]);
});

test("a description past 400 bytes has a note", () => {
  const files = { "a/SKILL.md": `---\nname: a\ndescription: ${"é".repeat(201)}\n---\nGo.\n` };
  expect(exported(files, "grok").notes.map(({ id }) => id)).toEqual(["skill:a/description#size"]);
});

test("a root plugin.json, which would hide the manifest, is left out", () => {
  const { paths } = exported(anAgentPlugin("kit", { "skills/a/SKILL.md": skillText("a") }), "grok");
  expect(paths).toEqual([".grok-plugin/plugin.json", "skills/a/SKILL.md"]);
});
