import { skillEntry } from "@modelcontextprotocol/server/ext/skills";
import { describe, expect, test } from "vitest";
import { aClaudePlugin, analyseOne, aSkill, claudeHooks, exported, GUARD, skillText } from "@/test/packages";
import { TARGETS } from "../index";

const withHook = (handler, matcher = "Bash", files = {}) =>
  aClaudePlugin("kit", { "hooks/hooks.json": claudeHooks("PreToolUse", handler, matcher), ...files });
const codesOf = (files) => analyseOne(files).findings.map(({ code }) => code);
const noteOf = (bundle, id) => bundle.notes.find((note) => note.id === id);
const FORMS = TARGETS.flatMap(({ id, forms }) => forms.map((form) => [id, form]));

describe("interpreters", () => {
  test("a shell guard is flagged for Windows, and stays native in its own harness", () => {
    const files = aClaudePlugin("kit", GUARD);
    expect(analyseOne(files).findings).toMatchObject([{ code: "needs_posix_shell", severity: "info" }]);
    expect(exported(files, "claude").verdict).toBe("native");
    expect(noteOf(exported(files, "gemini"), "hook:before-tool/interpreter").why).toMatch(
      /Windows.*checks nothing/,
    );
  });

  test.each([
    ['python3 "${CLAUDE_PLUGIN_ROOT}/run"', "Python"],
    ['"${CLAUDE_PLUGIN_ROOT}/run"', "Node.js"],
    ["jq -r .cwd | bash", "jq and a POSIX shell"],
    ['[ -n "$CI" ] || exit 2', "a POSIX shell"],
  ])("%s needs %s", (command, needs) => {
    const files = withHook({ command }, "Bash", { run: "#!/usr/bin/env node\n" });
    expect(noteOf(exported(files, "codex"), "hook:before-tool/interpreter").why).toContain(
      `It needs ${needs} on`,
    );
    expect(codesOf(files).includes("needs_posix_shell")).toBe(needs.includes("POSIX"));
  });
});

test.each(["claude", "codex", "copilot_cli", "copilot_vscode", "grok"])(
  "%s needs the project to be trusted",
  (target) => {
    const files = { ".amp/settings.json": { "amp.mcpServers": { docs: { command: "docs" } } } };
    expect(
      exported(files, target, "project")
        .notes.map(({ why }) => why)
        .join(),
    ).toMatch(/trust/);
  },
);

test.each([
  ["BASH", ["unknown_tool"]],
  ["Edit|write", ["unknown_tool"]],
  ["Bash|bash", []],
  ["NotebookEdit", []],
])("the matcher %s gives %j", (matcher, codes) => {
  expect(codesOf(withHook({ command: "guard" }, matcher))).toEqual(codes);
});

test("a no-break space after a key is named as the fault", () => {
  const files = {
    "SKILL.md": "---\nname: notes\ndescription:\u00A0Writes notes.\nlicense: MIT\n---\nWrite.\n",
  };
  const { findings, description } = analyseOne(files);
  expect(description).toBe("Writes notes.");
  expect(findings).toMatchObject([{ line: 3, fix: expect.stringContaining("no-break space") }]);
});

describe("what runs", () => {
  test.each(["./server.mcpb", "https://example.com/server.dxt"])(
    "includes the packed server %s",
    (mcpServers) => {
      const files = aClaudePlugin(
        "kit",
        { "server.mcpb": new Uint8Array([80, 75, 3, 4, 0]) },
        { mcpServers },
      );
      const { runs, findings } = analyseOne(files);
      expect([runs, findings]).toMatchObject([[{ kind: "mcp", command: mcpServers.replace("./", "") }], []]);
      expect(exported(files, "claude").verdict).toBe("native");
      expect(noteOf(exported(files, "gemini"), `server-bundle:${mcpServers}`).outcome).toBe("dropped");
    },
  );

  test("includes the hooks and commands of a skill inside a skill", () => {
    const keys = "hooks:\n  Stop:\n    - hooks: [{ type: command, command: ./report }]";
    const { runs } = analyseOne(
      aSkill("outer", { "inner/SKILL.md": skillText("inner", { keys, body: "!`date`" }) }),
    );
    expect(runs).toMatchObject([
      { kind: "hook", path: "inner/SKILL.md", command: "./report" },
      { kind: "shell-injection", path: "inner/SKILL.md", command: "date" },
    ]);
  });
});

describe("the skills bundle", () => {
  test.each([
    'description: "Writes\n  notes."',
    "description:\n  'Writes\n  notes.'",
    "description: &text Writes notes.\nlicense: *text",
    "description: Writes notes.\ntags: [a,\n  b]",
    "description: Writes\n  notes.",
    'description: >-\n  Writes notes.\ntags:\n  - "a"',
  ])("gives the MCP SDK frontmatter that it loads for %j", async (keys) => {
    const text = exported({ "SKILL.md": `---\nname: notes\n${keys}\n---\nWrite.\n` }, "skills").text(
      "notes/SKILL.md",
    );
    expect((await skillEntry("notes", { "SKILL.md": text })).frontmatter.description).toBe("Writes notes.");
  });

  test("keeps plain frontmatter as it is", () => {
    const text = '---\nname: notes # short\ndescription: |\n  "Notes\n  * more\n---\nWrite.\n';
    expect(exported({ "SKILL.md": text }, "skills").text("notes/SKILL.md")).toBe(text);
  });

  test("notes the executable bits that an index loses", () => {
    expect(
      noteOf(exported(aSkill("notes", { "run.sh": "#!/bin/sh\n" }), "skills"), "skill:notes/executable"),
    ).toBeDefined();
  });
});

test.each(FORMS.filter(([id]) => !["json", "claude_desktop"].includes(id)))(
  "%s as %s gets the file that a skill needs from outside its folder, or a note",
  (target, form) => {
    const body = "Read [the guide](../../docs/guide.md).";
    const bundle = exported(
      aClaudePlugin("kit", { "skills/a/SKILL.md": skillText("a", { body }), "docs/guide.md": "Guide.\n" }),
      target,
      form,
    );
    const skill = bundle.paths.find((path) => path.endsWith("a/SKILL.md"));
    const arrives =
      bundle.paths.includes(skill.replace("skills/a/SKILL.md", "docs/guide.md")) && skill.includes("skills/");
    expect(noteOf(bundle, "skill:a/references") === undefined).toBe(arrives);
  },
);

test.each(FORMS.filter(([id]) => !["json", "claude_desktop"].includes(id)))(
  "%s as %s notes a description past its cap",
  (target, form) => {
    const files = { "SKILL.md": `---\nname: a\ndescription: ${"word ".repeat(400)}\n---\nWrite.\n` };
    expect(noteOf(exported(files, target, form), "skill:a/description#size")).toBeDefined();
  },
);

test.each(["codex", "windsurf", "antigravity"])("%s notes instructions past its cap", (target) => {
  const { notes } = exported({ ".claude/rules/long.md": "Be brief.\n".repeat(4000) }, target, "project");
  expect(notes.map(({ id }) => id)).toContain("instruction:long/body#size");
});
