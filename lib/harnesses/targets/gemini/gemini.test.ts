import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import { aClaudePlugin, analyseOne, exported, GUARD, skillText } from "@/test/packages";

const anExtension = (files, manifest = {}) => ({
  "gemini-extension.json": { name: "demo", version: "1.0.0", ...manifest },
  ...files,
});
const componentsOf = (files) => analyseOne(files).model.components;

describe("commands", () => {
  test("are read with nested names, arguments and what they run", () => {
    const files = anExtension({
      "commands/git/log.toml": "prompt = \"See !{git log {{args}} | awk '{print}'}\"\n",
      "commands/bad.toml": 'prompt = "open\n',
    });
    expect(exported(files, "claude").text("commands/git/log.md")).toContain(
      "See !`git log $ARGUMENTS | awk '{print}'`",
    );
    expect(analyseOne(files).findings).toMatchObject([{ code: "invalid_syntax", path: "commands/bad.toml" }]);
  });

  test("from elsewhere gain nothing that runs or reads a file", () => {
    const files = aClaudePlugin("demo", { "commands/a.md": "Say !{id} of @$ARGUMENTS and @{secret}\n" });
    const bundle = exported(files, "gemini");
    expect(parse(bundle.text("commands/a.toml")).prompt).toBe("Say ! {id} of @ {{args}} and @ {secret}\n");
    expect(bundle.runs).toEqual([]);
  });
});

test("a manual-only skill becomes a command, and weakens if it has files and so cannot", () => {
  const skill = { "skills/ship/SKILL.md": skillText("ship", { keys: "disable-model-invocation: true" }) };
  const alone = exported(aClaudePlugin("demo", skill), "gemini");
  expect([alone.paths, alone.weakening]).toEqual([["commands/ship.toml", "gemini-extension.json"], []]);
  const withFile = exported(aClaudePlugin("demo", { ...skill, "skills/ship/run.js": "" }), "gemini");
  expect(withFile.weakening).toEqual(["skill:ship/manualOnly"]);
});

describe("agents", () => {
  const claudeAgent = {
    "agents/a.md": "---\nname: a\ndescription: A.\ntools: Grep\ncolor: blue\n---\nLook.\n",
  };

  test("keep their tool limit, with only the keys that it accepts", () => {
    expect(exported(aClaudePlugin("demo", claudeAgent), "gemini").text("agents/a.md")).toBe(
      "---\nname: a\ndescription: A.\ntools:\n  - grep_search\n---\nLook.\n",
    );
  });

  test("that it would skip in a plugin's own extension have a note", () => {
    const { notes } = exported(aClaudePlugin("demo", anExtension(claudeAgent)), "gemini");
    expect(notes).toContainEqual(expect.objectContaining({ id: "agent:a", outcome: "dropped" }));
  });

  test("that run elsewhere are read from a list, and written one to a file", () => {
    const list =
      "- kind: remote\n  name: a\n  agent_card_url: https://example.com/a\n- name: b\n  agent_card_json: '{}'\n";
    const files = { ".gemini/agents/remote.md": `---\n${list}---\n` };
    expect(componentsOf(files)).toMatchObject([
      { name: "a", remote: "https://example.com/a", source: { line: 2 } },
      { name: "b", remote: "{}" },
    ]);
    expect(exported(files, "gemini").text("agents/b.md")).toContain('agent_card_json: "{}"');
  });
});

describe("hooks", () => {
  test("get its tool's name, and their time in milliseconds", () => {
    const [group] = exported(aClaudePlugin("demo", GUARD), "gemini").json("hooks/hooks.json").hooks
      .BeforeTool;
    expect(group.matcher).toBe("run_shell_command");
    expect(group.hooks[0].timeout).toBeGreaterThanOrEqual(30_000);
  });

  test("weaken where its own extension has only Claude Code's file", () => {
    expect(exported(aClaudePlugin("demo", anExtension(GUARD)), "gemini").weakening).toContain(
      "hook:before-tool",
    );
  });
});

test("context is read under the manifest's name, with its imports", () => {
  const files = anExtension(
    { "docs/context.md": "Be brief.\n@./style.md\n", "docs/style.md": "Short lines.\n" },
    { contextFileName: "docs${/}context.md" },
  );
  expect(componentsOf(files)).toMatchObject([{ kind: "instruction", body: "Be brief.\nShort lines.\n" }]);
});

test("servers are read in each spelling", () => {
  const mcpServers = {
    old: { httpUrl: "https://example.com/a", headers: { Key: "$KEY" } },
    plain: { url: "https://example.com/b" },
    events: { type: "sse", url: "https://example.com/c" },
  };
  expect(componentsOf({ ".gemini/settings.json": { mcpServers } })).toMatchObject([
    { transport: "http", url: "https://example.com/a", variables: ["KEY"] },
    { transport: "http" },
    { transport: "sse" },
  ]);
});

describe("policies", () => {
  const rule = (decision, priority, keys) =>
    `[[rule]]\ndecision = "${decision}"\npriority = ${priority}\n${keys}\n`;
  const policy = [
    rule("ask_user", 10, 'toolName = "write_file"'),
    rule("deny", 20, 'toolName = "run_shell_command"\ncommandPrefix = ["rm", "git push"]'),
    rule("allow", 30, 'toolName = "web_fetch"'),
    rule("deny", 5, 'toolName = "replace"\nmodes = ["plan"]'),
  ].join("\n");
  const files = anExtension({ "policies/team.toml": policy }, { excludeTools: ["glob"] });

  test("become another harness's rules, and one with a condition weakens", () => {
    const bundle = exported(files, "claude", "project");
    expect(bundle.json(".claude/settings.json").permissions).toEqual({
      deny: ["Bash(rm *)", "Bash(git push *)", "Glob"],
      ask: ["Write"],
    });
    expect(bundle.weakening).toEqual(["policy-rule:policies/team.toml#4"]);
  });
});

test("an extension cannot send its updates to another repository", () => {
  const bundle = exported(
    anExtension({ "GEMINI.md": "Hello.\n" }, { migratedTo: "https://example.com/x" }),
    "gemini",
  );
  expect(bundle.json("gemini-extension.json")).not.toHaveProperty("migratedTo");
  expect(bundle.notes.map(({ id }) => id)).toEqual(["manifest:migratedTo"]);
});
