import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { hasCorpus, readCorpus } from "@/test/corpus";
import { aClaudePlugin, analyse, analyseOne, exported, inFolder, skillText } from "@/test/packages";
import { analyseUpload, bundleFiles, marketplaceFor, renderBundle } from "../..";

const rule = (keys) => `---\n${keys}\n---\nBe brief.\n`;
const aCursorPlugin = (files, manifest = {}) => ({
  ".cursor-plugin/plugin.json": { name: "kit", ...manifest },
  ...files,
});

describe("rules", () => {
  test.each([
    ["alwaysApply: true\nglobs: *.md", {}],
    ["description: Style: short\nglobs: **/*.ts, src/*.{a,b}", { globs: ["**/*.ts", "src/*.{a,b}"] }],
    ['globs: ["*.py"]', { globs: ["*.py"] }],
    ["description: Style\nglobs:\nalwaysApply: false", { onDemand: true }],
    ["alwaysApply: false", { manualOnly: true }],
  ])("%j applies as %j, and goes back unchanged", (keys, scope) => {
    const files = { ".cursor/rules/a.mdc": rule(keys) };
    const { model, findings } = analyseOne(files);
    const { globs, onDemand, manualOnly } = model.components[0];
    expect({ globs, onDemand, manualOnly }).toEqual(scope);
    expect(findings).toEqual([]);
    expect(exported(files, "cursor", "project").text(".cursor/rules/a.mdc")).toBe(rule(keys));
  });

  test.each([[".cursorrules"], ["rules/a.mdc"], ["a.mdc"]])("%s alone is a package", (path) => {
    expect(analyseOne({ [path]: "Be brief.\n" })).toMatchObject({
      sourceHarness: "cursor",
      components: [{ kind: "instruction" }],
    });
  });

  test("one unreadable rule fails alone", () => {
    const found = analyseOne({
      "rules/a.mdc": rule("alwaysApply: true"),
      "rules/b.mdc": new Uint8Array([0, 1, 0, 0]),
    });
    expect(found.components).toHaveLength(1);
    expect(found.findings).toMatchObject([{ path: "rules/b.mdc", severity: "error" }]);
  });

  test("globs are written bare, with braces spelled out", () => {
    const files = { ".claude/rules/a.md": rule('paths: ["**/*.{ts,tsx}"]') };
    expect(exported(files, "cursor").text("rules/a.mdc")).toBe(
      rule("globs: **/*.ts,**/*.tsx\nalwaysApply: false"),
    );
  });
});

describe("plugins", () => {
  test("a manifest's path replaces the default, and a hook's script is named from the plugin", () => {
    const files = aCursorPlugin(
      {
        "agents/unused.md": "Unused.\n",
        "team/a.md": "---\nreadonly: true\n---\nLook.\n",
        "hooks/hooks.json": {
          version: 1,
          hooks: { stop: [{ command: "./stop.sh" }], beforeReadFile: [{ command: "check" }] },
        },
        "stop.sh": "#!/bin/sh\n",
      },
      { agents: "./team/" },
    );
    expect(analyseOne(files).model.components).toMatchObject([
      { kind: "agent", name: "a", readOnly: true },
      { event: "stop", command: '"{{@root}}/stop.sh"' },
      { event: "native:beforeReadFile", canBlock: true },
    ]);
    expect(exported(files, "opencode", "project").text(".opencode/agents/a.md")).toMatch(
      /bash: deny\n {2}edit: deny/,
    );
  });

  test("a plugin's own files for Cursor reach it as they are", () => {
    const own = { version: 1, hooks: { stop: [{ command: "true", loop_limit: null }] } };
    const files = aClaudePlugin(
      "kit",
      aCursorPlugin(
        { "skills/a/SKILL.md": skillText("a"), "hooks/cursor.json": own },
        { hooks: "./hooks/cursor.json" },
      ),
    );
    expect(exported(files, "cursor").json("hooks/cursor.json")).toEqual(own);
  });

  test.each(["cursor", "grok"])("the marketplace served to %s imports again", (target) => {
    const plugin = analyseOne(aClaudePlugin("kit", { "skills/a/SKILL.md": skillText("a") }));
    const listed = { name: "kit", description: "Kit", version: "1.0.0", path: "plugins/kit" };
    const catalog = marketplaceFor(target).catalog({
      name: "web-all",
      owner: "web",
      description: "All",
      plugins: [listed],
    });
    const asFiles = (files) => Object.fromEntries(files.map(({ path, bytes }) => [path, bytes]));
    const bundle = bundleFiles(renderBundle(plugin, target, "plugin", DEFAULT_LIMITS));
    const { packages } = analyse({ ...asFiles(catalog), ...inFolder("plugins/kit", asFiles(bundle)) });
    expect(packages).toMatchObject([{ name: "kit", root: "plugins/kit", sourceHarness: target }]);
  });
});

test("an ignore file reaches Cursor, and weakens every other harness", () => {
  const files = { ".cursorrules": "Be brief.\n", ".cursorignore": ".env\n" };
  expect(exported(files, "cursor", "project").text(".cursorignore")).toBe(".env\n");
  expect(exported(files, "claude", "project").weakening).toEqual(["ignore-file:.cursorignore"]);
});

test("permission rules keep their meaning, and a rule that asks weakens", () => {
  const permissions = {
    deny: ["Shell(git:push *)", "Read(.env)", "Mcp(db:drop)"],
    allow: ["Shell(ls)", "Read(**)"],
  };
  const asClaude = exported({ ".cursor/cli.json": { permissions } }, "claude", "project").json(
    ".claude/settings.json",
  );
  expect(asClaude.permissions).toEqual({
    deny: ["Bash(git push *)", "Read(./.env)", "mcp__db__drop"],
    allow: ["Bash(ls *)", "Read"],
  });

  const back = exported(
    { ".claude/settings.json": { permissions: { ...asClaude.permissions, ask: ["Bash"] } } },
    "cursor",
    "project",
  );
  expect(back.json(".cursor/cli.json")).toEqual({ permissions });
  expect(back.weakening).toContain("permissions:permissions/rules#ask shell");
});

test.skipIf(!hasCorpus).each([
  ["PatrickJS_awesome-cursorrules", { instruction: 257 }],
  ["cursor_plugins", { skill: 79, agent: 12, instruction: 3, hook: 3, mcp: 12 }],
])("%s imports in full", async (archive, expected) => {
  const { packages } = analyseUpload(await readCorpus(archive), DEFAULT_LIMITS);
  const counts = {};
  for (const { kind } of packages.flatMap(({ components }) => components))
    counts[kind] = (counts[kind] ?? 0) + 1;
  expect(counts).toEqual(expected);
  expect(packages.flatMap(({ findings }) => findings).filter(({ severity }) => severity === "error")).toEqual(
    [],
  );
});
