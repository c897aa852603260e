import { describe, expect, test } from "vitest";
import { aClaudePlugin, anAgentPlugin, analyseOne, claudeHooks, exported, GUARD } from "@/test/packages";

const agent = (tools) =>
  aClaudePlugin("demo", { "agents/a.md": `---\nname: a\ndescription: A.\ntools: ${tools}\n---\nLook.\n` });
const ownHooks = (handler) => ({ version: 1, hooks: { preToolUse: [{ type: "command", ...handler }] } });

describe("an agent's tools", () => {
  test("stay a limit", () => {
    const bundle = exported(agent("Read, mcp__tracker__search"), "copilot_cli");
    expect(bundle.text("agents/a.agent.md")).toContain("tools:\n  - read\n  - tracker/search\n");
    expect(bundle.weakening).toEqual([]);
  });

  test("weaken where editing also lets it create files", () => {
    expect(exported(agent("Edit"), "copilot_cli").weakening).toEqual(["agent:a/tools#widens-write"]);
  });
});

describe("hooks", () => {
  test("get its event and tool names", () => {
    const { hooks } = exported(aClaudePlugin("demo", GUARD), "copilot_cli").json("hooks.json");
    expect(hooks).toMatchObject({ preToolUse: [{ matcher: "bash|powershell" }] });
  });

  test("keep their arguments, and a lost condition weakens", () => {
    const handler = { command: "node", args: ["--a b"], if: "Bash(git *)" };
    const files = aClaudePlugin("demo", { "hooks/hooks.json": claudeHooks("PreToolUse", handler, "Bash") });
    const bundle = exported(files, "copilot_cli");
    expect(bundle.text(".skillcrib/hooks-for-copilot_cli.mjs")).toContain('"args": ["--a b"]');
    expect(bundle.weakening).toEqual(["hook:before-tool/condition"]);
  });

  test("of a plugin still start in its folder when they go into a project", () => {
    const files = {
      ".plugin/plugin.json": { name: "demo" },
      "hooks.json": ownHooks({ bash: "sh g.sh" }),
      "g.sh": "",
    };
    expect(exported(files, "copilot_cli", "project").json(".github/hooks/demo.json")).toEqual(
      ownHooks({ bash: "sh g.sh", cwd: "./.github/copilot/packages/demo" }),
    );
  });

  test("that watch files weaken when it gets them under Claude Code's names", () => {
    const hooks = claudeHooks("PreToolUse", { command: "guard" }, "Write");
    const files = aClaudePlugin("demo", {
      "hooks/hooks.json": hooks,
      ".github/plugin/plugin.json": { name: "demo" },
    });
    expect(exported(files, "copilot_cli").weakening).toEqual(["hook:before-tool/protocol"]);
  });
});

test("a project's instructions, prompts and agents are read, and its workflows are left alone", () => {
  const found = analyseOne({
    ".github/copilot-instructions.md": "Be brief.\n",
    ".github/instructions/web.instructions.md": '---\napplyTo: "**/*.{ts,tsx},docs/**"\n---\nUse hooks.\n',
    ".github/instructions/all.instructions.md": '---\napplyTo: "**"\n---\nTest.\n',
    ".github/prompts/fix.prompt.md": "---\ndescription: Fixes.\ntools: [read]\n---\nFix it.\n",
    ".github/agents/audit.agent.md": "---\ndescription: Audits.\ntools: [view]\n---\nAudit.\n",
    ".github/workflows/ci.yml": "on: push\n",
  });
  const named = (name) => found.model.components.find((component) => component.name === name);
  expect(named("web").globs).toEqual(["**/*.{ts,tsx}", "docs/**"]);
  expect(named("all")).not.toHaveProperty("globs");
  expect(named("fix")).toMatchObject({ kind: "command", extras: [{ key: "tools", restricts: true }] });
  expect(named("audit").tools).toEqual([{ tool: "read" }]);
  expect(found.files.map(({ path }) => path)).not.toContain(".github/workflows/ci.yml");
});

test("its folder in a portable plugin reaches it as it is, and other harnesses converted", () => {
  const hooks = ownHooks({ matcher: "bash", command: "guard" });
  const files = anAgentPlugin("demo", { "com.github.copilot/hooks/hooks.json": hooks });
  expect(exported(files, "copilot_cli").paths).toEqual([
    "com.github.copilot/hooks/hooks.json",
    "plugin.json",
  ]);
  expect(exported(files, "claude").json("hooks/hooks.json").hooks.PreToolUse[0].matcher).toBe(
    "Bash|PowerShell",
  );
});

test("a denied address is a rule, and a denied command is guidance that weakens", () => {
  const deny = ["WebFetch(domain:example.com)", "Bash(rm *)"];
  const bundle = exported({ ".claude/settings.json": { permissions: { deny } } }, "copilot_cli", "project");
  expect(bundle.json(".github/copilot/settings.json")).toEqual({ deniedUrls: ["example.com"] });
  expect(bundle.text(".github/copilot-instructions.md")).toContain("Not allowed: shell commands (`rm *`)");
  expect(bundle.weakening).toEqual(["permissions:permissions/rules#deny shell(rm *)"]);
  // The user's own settings and instructions are edited, never replaced.
  expect(bundle.files).toEqual([]);
});
