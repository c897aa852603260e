import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { decodeText } from "@/lib/core/text/strings";
import {
  aClaudePlugin,
  anAgentPlugin,
  analyse,
  analyseOne,
  claudeHooks,
  exported,
  GUARD,
  skillText,
  treeOf,
} from "@/test/packages";
import { renderBundle } from "../index";

const HELPER = "---\nname: helper\ndescription: Helps.\n---\nHelp.\n";
const codesOf = (files) => analyseOne(files).findings.map(({ code }) => code);

describe("text follows what it names", () => {
  test("an agent, into and out of a plugin, and to a plugin's new name", () => {
    const call = (name) => `Call Task(subagent_type="${name}").`;
    const project = { ".claude/agents/helper.md": HELPER, ".claude/commands/go.md": call("helper") };
    expect(exported(project, "claude").text("commands/go.md")).toContain(call("upload:helper"));
    const plugin = aClaudePlugin("kit", { "agents/helper.md": HELPER, "commands/go.md": call("kit:helper") });
    expect(exported(plugin, "claude", "project").text(".claude/commands/go.md")).toContain(call("helper"));
    const { files } = renderBundle(
      { name: "acme-kit", files: treeOf(plugin) },
      "claude",
      "plugin",
      DEFAULT_LIMITS,
    );
    expect(decodeText(files.find(({ path }) => path === "commands/go.md").bytes)).toBe(
      call("acme-kit:helper"),
    );
  });

  test("a script above a skill's folder", () => {
    const files = aClaudePlugin("kit", {
      "skills/s/SKILL.md": skillText("s", { body: "Run ${CLAUDE_SKILL_DIR}/../../scripts/run.py now." }),
      "scripts/run.py": "print(1)\n",
    });
    const bundle = exported(files, "claude", "project");
    expect(bundle.text(".claude/skills/s/SKILL.md")).toContain("/.claude/packages/kit/scripts/run.py now");
    expect(bundle.paths).toContain(".claude/packages/kit/scripts/run.py");
  });

  test("a skill's own file, named by where it once lay", () => {
    const body = "Run .claude/skills/s/run.py, or ~/src/skills/s/run.py.";
    const files = { "SKILL.md": skillText("s", { body }), "run.py": "print(1)\n" };
    expect(exported(files, "codex", "project").text(".agents/skills/s/SKILL.md")).toContain(
      "Run run.py, or run.py.",
    );
    expect(exported(files, "claude", "project").text(".claude/skills/s/SKILL.md")).toContain(
      "Run .claude/skills/s/run.py, or ${CLAUDE_SKILL_DIR}/run.py.",
    );
  });

  test("the root, in a command for Gemini CLI", () => {
    const files = aClaudePlugin("kit", {
      "commands/x.md": "!`${CLAUDE_PLUGIN_ROOT}/x.sh`",
      "x.sh": "#!/bin/sh\n",
    });
    expect(exported(files, "gemini").text("commands/x.toml")).toContain("$HOME}/.gemini/extensions/kit/x.sh");
  });
});

test("a column of awk and a cell's address are not renumbered", () => {
  const files = aClaudePlugin("kit", { "commands/x.md": "In $0 run awk '{print $1, $5}' and write =$B$2." });
  const { text, notes } = exported(files, "opencode", "project");
  expect(text(".opencode/commands/x.md")).toContain("In $1 run awk '{print $1, $5}' and write =$B$2.");
  expect(notes.map(({ id }) => id)).toContain("command:x/body#dollar");
  expect(codesOf(files)).toContain("dollar_taken_for_argument");
});

test("globs and a server's name are spelled as the target can hold them", () => {
  const files = {
    ".claude/rules/web.md": '---\npaths: ["*.{ts,tsx}"]\n---\nBe strict.\n',
    ".mcp.json": { mcpServers: { "my db": { command: "db" } } },
  };
  const rule = exported(files, "copilot_cli", "project").text(".github/instructions/web.instructions.md");
  expect(rule).toContain("*.ts,*.tsx");
  expect(exported(files, "codex", "project").text(".codex/config.toml")).toContain("[mcp_servers.my_db]");
});

test("a skill's scripts keep their module type, and a server gets the variable that it reads", () => {
  const files = aClaudePlugin("kit", {
    "package.json": { type: "module" },
    "skills/s/SKILL.md": skillText("s"),
    "skills/s/run.js": "export {};\n",
    ".mcp.json": { mcpServers: { db: { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/db.js"] } } },
    "db.js": "console.log(process.env.CLAUDE_PLUGIN_ROOT);\n",
  });
  const { json } = exported(files, "claude", "project");
  expect(json(".claude/skills/s/package.json").type).toBe("module");
  expect(json(".mcp.json").mcpServers.db.env.CLAUDE_PLUGIN_ROOT).toMatch(/\.claude\/packages\/kit$/);
});

test("a plugin that is installed in a project is not published as a package of its own", () => {
  const { paths, text } = exported(aClaudePlugin("kit", GUARD), "claude", "project");
  const { packages } = analyse(Object.fromEntries(paths.map((path) => [path, text(path)])));
  expect(packages.map(({ root }) => root)).toEqual(["."]);
});

describe("a plugin's own files are delivered in the form that its harness accepts", () => {
  test("encodings, comments, types, shapes, file names and redundant keys", () => {
    const loose = { PreToolUse: { matcher: "Bash", command: "exit 2", timeout: "30" } };
    const files = aClaudePlugin(
      "kit",
      {
        "hooks/hooks.json": new Uint8Array(Buffer.from(`\uFEFF${JSON.stringify(loose)}`, "utf16le")),
        ".mcp.json": '\uFEFF{"mcpServers": {"db": {"command": "db", "env": {"PORT": 1}}, // mine\n}}',
        "extra/s/skill.md": skillText("s", { keys: "disable-model-invocation: yes" }),
      },
      { hooks: "./hooks/hooks.json", skills: "extra", keywords: "one" },
    );
    const bundle = exported(files, "claude");
    const strict = (path) =>
      JSON.parse(Buffer.from(bundle.files.find((file) => file.path === path).bytes).toString());
    expect(strict("hooks/hooks.json")).toEqual(
      claudeHooks("PreToolUse", { command: "exit 2", timeout: 30 }, "Bash"),
    );
    expect(strict(".mcp.json").mcpServers.db.env).toEqual({ PORT: "1" });
    expect(bundle.text("extra/s/SKILL.md")).toContain("disable-model-invocation: true");
    expect(strict(".claude-plugin/plugin.json")).toMatchObject({ skills: "./extra", keywords: ["one"] });
    expect(strict(".claude-plugin/plugin.json")).not.toHaveProperty("hooks");
    expect(bundle.verdict).toBe("adapted");
  });

  test("a hooks file that several harnesses share", () => {
    const files = aClaudePlugin("kit", {
      ...GUARD,
      "hooks/hooks.json": { description: "Guards", ...GUARD["hooks/hooks.json"] },
      ".codex-plugin/plugin.json": { name: "kit" },
      "gemini-extension.json": { name: "kit" },
    });
    expect(exported(files, "claude").verdict).toBe("native");
    expect(exported(files, "codex").json("hooks/hooks.json")).toEqual(GUARD["hooks/hooks.json"]);
    expect(exported(files, "gemini").json("hooks/hooks.json")).toEqual({ hooks: {} });
    expect(exported(files, "gemini").weakening).toContain("hook:before-tool");
  });
});

test("a mod is listed as plugin code, reaches Claude Code, and is a lost restriction elsewhere", () => {
  const files = aClaudePlugin("kit", {
    "hooks/hooks.json": { modules: ["./mod.ts"] },
    "hooks/mod.ts": "export function register() {}\n",
  });
  expect(codesOf(files)).toEqual([]);
  expect(analyseOne(files).runs).toContainEqual(
    expect.objectContaining({ kind: "plugin-code", path: "hooks/mod.ts" }),
  );
  expect(exported(files, "claude")).toMatchObject({ verdict: "native", paths: Object.keys(files) });
  expect(exported(files, "codex").weakening).toEqual(["plugin-code:hooks/mod.ts"]);
});

test("the hooks of the Agent Plugins draft stay in that format, and are a lost restriction elsewhere", () => {
  const $schema = "https://agent-plugins.org/schemas/1.1.0/plugin.schema.json";
  const hooks = { hooks: { PreToolUse: [{ command: "./guard" }] } };
  const files = anAgentPlugin(
    "kit",
    { "hooks.json": hooks, "skills/s/SKILL.md": skillText("s") },
    { $schema },
  );
  const own = exported(files, "agent-plugins");
  expect([own.json("plugin.json").$schema, own.json("hooks.json")]).toEqual([$schema, hooks]);
  for (const target of ["claude", "codex", "copilot_cli"])
    expect(exported(files, target).weakening).toEqual(["portable-hook:PreToolUse"]);
});
