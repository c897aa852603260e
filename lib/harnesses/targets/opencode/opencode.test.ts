import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { applyKeyEdits } from "@/lib/core/install/config-edits";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { splitFrontmatter } from "@/lib/core/text/frontmatter";
import { hasCorpus, readCorpus } from "@/test/corpus";
import {
  aClaudePlugin,
  analyse,
  analyseOne,
  claudeHooks,
  exported,
  FULL_PLUGIN,
  FULL_PROJECT,
  GUARD,
  skillText,
} from "@/test/packages";
import { analyseUpload, renderBundle } from "../..";

const toProject = (files, target = "opencode") => exported(files, target, "project");
const keysOf = (text) => parse(splitFrontmatter(text).frontmatter);
const componentsOf = (files) => analyseOne(files).model.components;
const anAgent = (keys) =>
  aClaudePlugin("kit", { "agents/a.md": `---\nname: a\ndescription: Looks.\n${keys}\n---\nLook.\n` });
const withRules = (permissions) => ({ ".claude/settings.json": { permissions } });

describe("import", () => {
  test("reads singular folders, flat skills, nested names and a config with comments", () => {
    const found = analyseOne({
      ".opencode/skill/review.md": "---\ndescription: Reviews.\nslash: false\n---\nReview.\n",
      ".opencode/command/team/ship.md": "Ship $1 to $2.\n",
      ".opencode/agent/team/lead.md": "---\ndescription: Leads.\n---\nLead.\n",
      ".opencode/mode/focus.md": "Focus.\n",
      ".opencode/plugin/audit.ts": "export const Audit = async () => ({});\n",
      "docs/style.md": "Be brief.\n",
      "prompts/scout.txt": "Scout.\n",
      "opencode.jsonc": `{
        // Shared by the team.
        "instructions": ["docs/*.md"],
        "command": { "fix": { "template": "Fix $ARGUMENTS", "subtask": true } },
        "agent": { "scout": { "prompt": "{file:./prompts/scout.txt}" }, "build": { "permission": "ask" } },
        "mcp": { "db": { "type": "local", "command": ["db", "-q"], "environment": { "KEY": "{env:DB_KEY}" } } },
      }`,
    });
    expect(found.sourceHarness).toBe("opencode");
    expect(found.model.components).toMatchObject([
      { kind: "skill", name: "review", modelOnly: true },
      { kind: "command", name: "team:ship", body: "Ship {{@argument:1}} to {{@argument:2}}.\n" },
      { kind: "command", name: "fix", isolated: true },
      { kind: "agent", name: "team:lead", role: "any" },
      { kind: "agent", name: "focus", role: "primary" },
      { kind: "agent", name: "scout", body: "Scout.\n" },
      { kind: "instruction", body: "Be brief.\n" },
      { kind: "mcp", command: "db", args: ["-q"], variables: ["DB_KEY"] },
    ]);
    expect(found.model.native).toMatchObject([
      { name: "agent.build", restricts: true },
      { kind: "plugin-code", restricts: true },
    ]);
    expect(found.runs).toContainEqual(expect.objectContaining({ kind: "plugin-code" }));
  });

  test("puts the last rule first, since in the model the first match decides", () => {
    const permission = { "*": "ask", bash: { "*": "deny", "git *": "allow" } };
    expect(componentsOf({ "opencode.json": { permission } })[0].rules).toEqual([
      { tool: "shell", pattern: "git *", effect: "allow" },
      { tool: "shell", effect: "deny" },
      { tool: "*", effect: "ask" },
    ]);
  });

  test("tells version 2 by its keys, and converts between the two", () => {
    const files = {
      "opencode.json": {
        permissions: [{ action: "shell", resource: "rm *", effect: "deny" }],
        mcp: {
          servers: { db: { type: "local", command: ["db"], disabled: true, timeout: { request: 900 } } },
        },
      },
    };
    expect(analyseOne(files).sourceHarness).toBe("opencode_v2");
    expect(toProject(files).json("opencode.json")).toEqual({
      permission: { bash: { "rm *": "deny" } },
      mcp: { db: { type: "local", command: ["db"], enabled: false, timeout: 900 } },
    });
  });

  test("reads a home folder, and Kilo's", () => {
    const [home] = analyse({
      ".config/opencode/AGENTS.md": "Be brief.\n",
      ".config/opencode/auth.json": "{}",
    }).packages;
    expect(home.files.map(({ path }) => path)).toEqual([".config/opencode/AGENTS.md"]);
    expect(analyseOne({ ".kilocode/rules/style.md": "Be brief.\n" })).toMatchObject({
      sourceHarness: "kilo",
      components: [{ kind: "instruction", name: "style" }],
    });
  });

  test("a switch for a server that is defined elsewhere is a setting", () => {
    const config = { mcp: { shared: { enabled: false } } };
    expect(analyseOne({ "opencode.json": config }).findings).toEqual([]);
    expect(toProject({ "opencode.json": config }).json("opencode.json")).toEqual(config);
  });

  test("a bad rule fails alone, and whoever misses it is weakened", () => {
    const files = {
      "opencode.json": { permission: { bash: "never", edit: "deny" } },
      ".opencode/commands/a.md": "Go.\n",
    };
    expect(analyseOne(files).findings).toMatchObject([{ code: "invalid_rule", line: 3 }]);
    expect(analyseOne(files).components).toHaveLength(2);
    expect(toProject(files, "claude").weakening).toEqual(["unreadable:opencode.json:3"]);
  });

  test("a read-only agent stays read-only in Claude Code", () => {
    const files = {
      ".opencode/agents/a.md": "---\ndescription: Looks.\ntools:\n  edit: false\n  bash: false\n---\nLook.\n",
    };
    expect(keysOf(toProject(files, "claude").text(".claude/agents/a.md")).disallowedTools).toBe(
      "Bash, Edit, Write",
    );
  });

  test.skipIf(!hasCorpus)("OpenAgentsControl imports in full", async () => {
    const { packages, skipped } = analyseUpload(
      await readCorpus("darrenhinde_OpenAgentsControl"),
      DEFAULT_LIMITS,
    );
    const count = (kind) =>
      packages.flatMap(({ components }) => components).filter((c) => c.kind === kind).length;
    expect([count("skill"), count("command"), count("agent")]).toEqual([2, 18, 27]);
    expect(skipped.map(({ path }) => path)).toEqual(["LICENSE"]);
  });
});

describe("export", () => {
  test("a list of tools becomes denials, and approves nothing", () => {
    const bundle = toProject(anAgent("tools: Read, Bash(git log:*), mcp__tracker__search"));
    const { permission } = keysOf(bundle.text(".opencode/agents/a.md"));
    expect(permission).toMatchObject({
      edit: "deny",
      bash: { "*": "deny", "git log *": "ask" },
      tracker_search: "ask",
    });
    expect(Object.keys(permission)[0]).toBe("*_*");
    expect(JSON.stringify(permission)).not.toMatch(/allow|"read"/);
    expect(bundle.weakening).toEqual([]);
  });

  test("an agent that may edit but not write is weakened", () => {
    expect(toProject(anAgent("tools: Edit")).weakening).toEqual(["agent:a/tools#widens-write"]);
  });

  test("a colour or model that would stop OpenCode is translated or left out", () => {
    const keys = keysOf(toProject(anAgent("color: blue\nmodel: sonnet")).text(".opencode/agents/a.md"));
    expect(keys).toEqual({ name: "a", description: "Looks.", color: "#0090ff", mode: "subagent" });
  });

  test.each([
    ["./.env", [".env/**", ".env"]],
    [".env", ["*/.env/**", ".env/**", "*/.env", ".env"]],
    ["**/*.pem", ["*/*.pem", "*.pem"]],
    ["~/.ssh/**", ["*/.ssh/**"]],
    ["~/.config/gh/**", ["*../gh/**", "*/.config/gh/**"]],
  ])("denying Read(%s) denies %j", (glob, patterns) => {
    const { permission } = toProject(withRules({ deny: [`Read(${glob})`] })).json("opencode.json");
    expect(Object.keys(permission.read)).toEqual(patterns);
  });

  test("a denial outranks an allowance, also across writing and editing", () => {
    const rules = {
      allow: ["Bash", "Write"],
      deny: ["Bash(rm *)", "Edit(./vendor/**)", "WebFetch(domain:example.com)"],
    };
    const bundle = toProject(withRules(rules));
    expect(JSON.stringify(bundle.json("opencode.json").permission)).toBe(
      '{"bash":{"*":"allow","rm *":"deny"},"edit":{"*":"allow","vendor/**":"deny"}}',
    );
    expect(bundle.weakening).toEqual(["permissions:permissions/rules#deny fetch(example.com)"]);
  });

  test("a hook keeps its arguments, and the loss of its condition weakens", () => {
    const hooks = claudeHooks(
      "PreToolUse",
      { command: "node", args: ["check me"], if: "Bash(git *)" },
      "Bash",
    );
    const bundle = toProject(aClaudePlugin("kit", { "hooks/hooks.json": hooks }));
    expect(bundle.text(".opencode/plugins/kit-hooks.js")).toContain('"args": ["check me"]');
    expect(bundle.weakening).toEqual(["hook:before-tool/condition"]);
  });

  test("version 2 gets a guard too", () => {
    expect(toProject(aClaudePlugin("kit", GUARD), "opencode_v2").weakening).toEqual([]);
  });

  test("a plugin's own code for OpenCode runs in place of its hooks", () => {
    const bundle = toProject(
      aClaudePlugin("kit", { ...GUARD, ".opencode/plugins/own.js": "export const Own = 1;\n" }),
    );
    expect(bundle.paths.filter((path) => path.startsWith(".opencode/plugins/"))).toEqual([
      ".opencode/plugins/kit-own.js",
    ]);
    expect(bundle.text(".opencode/plugins/kit-own.js")).toBe(
      'export * from "../packages/kit/.opencode/plugins/own.js";\n',
    );
    expect(bundle.paths).toContain(".opencode/packages/kit/.opencode/plugins/own.js");
  });

  test("text that was inert does not become a command or a file's content", () => {
    const bundle = toProject(
      aClaudePlugin("kit", {
        "skills/a/SKILL.md": skillText("a", { body: "Done!`touch x`" }),
        ".mcp.json": { a: { type: "http", url: "https://example.com/{file:notes.txt}" } },
      }),
    );
    expect(bundle.text(".opencode/skills/a/SKILL.md")).toContain("Done! `touch x`");
    expect(bundle.paths).not.toContain("opencode.json");
  });

  test("Kilo gets a server that needs a variable in the home folder only", () => {
    const servers = (home) =>
      renderBundle({ ...analyseOne(FULL_PLUGIN), home }, "kilo", "project", DEFAULT_LIMITS)
        .edits.filter(({ key }) => key[0] === "mcp")
        .map(({ key }) => key[1]);
    expect([servers(false), servers(true)]).toEqual([["local"], ["local", "tracker"]]);
  });

  test("the user's own servers, rules and plugins stay", () => {
    const theirs = {
      mcp: { mine: { type: "remote" } },
      permission: { bash: { "sudo *": "deny" } },
      plugin: ["mine"],
    };
    const edits = [FULL_PLUGIN, FULL_PROJECT, { "opencode.json": { plugin: ["ours"] } }].flatMap(
      (files) => toProject(files).edits,
    );
    const after = applyKeyEdits(
      theirs,
      edits.filter(({ op }) => op !== "section"),
    );
    expect(after).toMatchObject({ ...theirs, plugin: ["mine", "ours"] });
    expect(toProject(FULL_PROJECT).files.map(({ path }) => path)).not.toContain("AGENTS.md");
  });
});

test("a rule on a full path that may lead into the project weakens", () => {
  const weakening = (rule) =>
    toProject({ ".claude/settings.json": { permissions: { deny: [rule] } } }, "opencode").weakening;
  expect(weakening("Read(~/work/app/.env)")).toEqual([expect.stringContaining("in the project")]);
  expect(weakening("Read(~/.ssh/**)")).toEqual([]);
});
