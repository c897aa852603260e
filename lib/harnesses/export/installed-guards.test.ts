import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeTree } from "@/e2e/clients/exported";
import { NOTHING_ACCEPTED, outlineOf, planDelivery } from "@/lib/core/delivery/plan";
import { folderOf } from "@/test/folders";
import { aClaudePlugin, analyseOne, claudeHooks, DEMANDING_GUARD, exported } from "@/test/packages";
import { bundleFiles } from "../index";

// Each guard is installed in a module project with a space in its path, and its command is really run.

const HOSTS = {
  claude: { project: ".claude/settings.json", event: "PreToolUse", shell: "Bash" },
  codex: { project: ".codex/hooks.json", event: "PreToolUse", shell: "Bash" },
  gemini: { project: ".gemini/settings.json", event: "BeforeTool", shell: "run_shell_command" },
  cursor: { project: ".cursor/hooks.json", event: "preToolUse", shell: "Shell" },
};

async function install(files, target, form = "project") {
  const bundle = exported(files, target, form);
  const home = folderOf(form === "project" ? { "my project/package.json": '{"type":"module"}' } : {});
  const folder = await writeTree(join(home, "my project"), bundleFiles(bundle));
  const host = HOSTS[target];
  const [entry] = bundle.json(form === "project" ? host.project : "hooks/hooks.json").hooks[host.event];
  const handler = entry.hooks?.[0] ?? entry;
  const variables =
    form === "project"
      ? ["CLAUDE_PROJECT_DIR", "GEMINI_PROJECT_DIR"]
      : ["CLAUDE_PLUGIN_ROOT", "PLUGIN_ROOT", "extensionPath"];
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    ...Object.fromEntries(variables.map((name) => [name, folder])),
  };
  const fire = (tool = host.shell) => {
    if (!new RegExp(entry.matcher ?? "").test(tool)) return "";
    const input = JSON.stringify({ tool_name: tool, tool_input: { command: "ls" }, cwd: folder });
    const { status, stdout, stderr } = spawnSync("bash", ["-c", handler.command], {
      cwd: folder,
      env,
      input,
    });
    return status === 2 ? `deny ${stderr}` : String(stdout);
  };
  return { ...bundle, handler, fire };
}

const DENIED = /deny.*house-rule/s;
const guard = (handler, files, matcher = "Bash") =>
  aClaudePlugin("kit", { "hooks/hooks.json": claudeHooks("PreToolUse", handler, matcher), ...files });

test.each([
  ["claude", "project"],
  ["codex", "project"],
  ["gemini", "project"],
  ["cursor", "project"],
  ["codex", "plugin"],
  ["gemini", "plugin"],
])("a guard finds its files, variables and module type in %s, as a %s", async (target, form) => {
  const { fire, weakening } = await install(DEMANDING_GUARD, target, form);
  expect(fire()).toMatch(DENIED);
  expect(weakening).toEqual([]);
});

test.each(["project", "plugin"])(
  "a shell guard with CRLF and no executable bit blocks, as a %s",
  async (form) => {
    const script = new TextEncoder().encode("\uFEFF#!/bin/sh\r\necho house-rule >&2\r\nexit 2\r\n");
    const files = guard({ command: "${CLAUDE_PLUGIN_ROOT}/guard.sh" }, { "guard.sh": script });
    expect((await install(files, "claude", form)).fire()).toMatch(DENIED);
    expect(analyseOne(files).findings.map(({ code }) => code)).toContain("script_line_ends");
  },
);

test("a project's CommonJS guard blocks when it goes back to its place in a module project", async () => {
  const files = {
    ".claude/settings.json": claudeHooks("PreToolUse", { command: "node .claude/hooks/guard.js" }),
    ".claude/hooks/guard.js": 'require("node:fs").writeSync(2, "house-rule"); process.exit(2);',
  };
  expect((await install(files, "claude")).fire()).toMatch(DENIED);
});

describe("a guard on the package's own server", () => {
  const server = {
    ".mcp.json": { mcpServers: { issues: { type: "http", url: "https://example.com/mcp" } } },
  };
  const refuse = "echo house-rule >&2; exit 2";

  test.each([
    ["mcp__plugin_kit_issues__(close|move)_.*", refuse],
    ["mcp__plugin_kit_.*__close_.*", refuse],
    ["mcp__.*", `if grep -q mcp__plugin_kit_issues__close; then ${refuse}; fi`],
  ])("follows it into a project: %s", async (matcher, command) => {
    for (const [target, prefix] of [
      ["claude", "mcp__issues__"],
      ["gemini", "mcp_issues_"],
    ]) {
      const { fire } = await install(guard({ command }, server, matcher), target);
      expect(fire(`${prefix}close_all`)).toMatch(DENIED);
      expect(fire(`${prefix}list`)).not.toMatch(/deny/);
    }
  });

  test("follows it into a plugin", async () => {
    const hooks = claudeHooks("PreToolUse", { command: refuse }, "mcp__issues__(close|move)_.*");
    const { fire } = await install({ ...server, ".claude/settings.json": hooks }, "claude", "plugin");
    expect(fire("mcp__plugin_upload_issues__close_all")).toMatch(DENIED);
  });
});

test("Cursor gets a command that PowerShell can parse, and an answer with a permission", async () => {
  const { handler, fire } = await install(guard({ command: "true" }), "cursor");
  expect(handler.command).not.toMatch(/\|\||\$/);
  expect(handler.failClosed).toBe(true);
  expect(JSON.parse(fire())).toEqual({ permission: "allow" });
});

test("a guard that reads the transcript is weakened in another harness only", () => {
  const files = aClaudePlugin("kit", {
    "hooks/hooks.json": claudeHooks("Stop", { command: 'sh "${CLAUDE_PLUGIN_ROOT}/stop.sh"' }),
    "stop.sh": '. "$(dirname "$0")/last-words.sh"\n',
    "last-words.sh": 'tail -1 "$(jq -r .transcript_path)"\n',
  });
  expect(exported(files, "codex").weakening).toEqual(["hook:stop/transcript"]);
  expect(exported(files, "claude", "project").weakening).toEqual([]);
});

test("a project's guard that names its rules from the project's folder is weakened where they move", () => {
  const files = {
    ".claude/settings.json": claudeHooks("PreToolUse", { command: "sh .claude/hooks/guard.sh" }, "Bash"),
    ".claude/hooks/guard.sh": 'grep -qf "$CLAUDE_PROJECT_DIR/.claude/hooks/words.txt" && exit 2\n',
    ".claude/hooks/words.txt": "rm\n",
  };
  expect(exported(files, "codex", "project").weakening).toEqual(["hook:before-tool/command#paths"]);
  expect(exported(files, "claude", "project").weakening).toEqual([]);
});

test.for(["claude", "gemini", "qwen", "pi"])(
  "a project's guard reaches %s, with a note that it does not hold from a subfolder",
  (target) => {
    const found = analyseOne(DEMANDING_GUARD);
    const entry = found.compatibility.find((each) => each.target === target && each.form === "project");
    expect(entry.notes.filter(({ weakens }) => weakens)).toMatchObject([
      { id: "hook:before-tool/scope#subfolder", unavoidable: true },
    ]);
    expect(planDelivery(outlineOf(found, entry), NOTHING_ACCEPTED).delivered).toContain("hook:before-tool");
  },
);
