import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { analyse, analyseOne, exported, skillText } from "@/test/packages";
import { connectSnippets, renderBundle } from "../index";

const componentsOf = (files) => analyseOne(files).model.components;
const snippet = (target, more = {}) =>
  connectSnippets({ baseUrl: "https://hub.example/k/KEY", marketplace: "m", plugins: [], ...more }).find(
    (item) => item.target === target,
  );

describe("Hermes", () => {
  test("a native plugin passes through, and its hooks are a loss anywhere else", () => {
    const files = {
      "plugin.yaml": "name: guard\nversion: 1.0.0\nprovides_hooks: [pre_tool_call]\n",
      "__init__.py": "def register(ctx):\n    pass\n",
      "skills/notes/SKILL.md": skillText("notes"),
    };
    expect(analyseOne(files).runs).toContainEqual(expect.objectContaining({ kind: "plugin-code" }));
    const own = exported(files, "hermes");
    expect([own.verdict, own.paths]).toEqual([
      "native",
      ["__init__.py", "plugin.yaml", "skills/notes/SKILL.md"],
    ]);
    expect(own.text("plugin.yaml")).toMatch(/^name: guard\nversion: 1\.0\.0\+\w{8}\n/);
    expect(exported(files, "claude").weakening).toEqual(["plugin-code:__init__.py"]);
  });

  test("a home folder gives its servers and hooks, without its keys", () => {
    const config = [
      "mcp_servers:\n  docs:\n    url: https://example.com/sse\n    transport: sse\n    timeout: 30",
      "    tools: { include: [search, drop], exclude: [drop] }",
      "hooks:\n  pre_tool_call:\n    - { matcher: terminal, command: guard, fail_closed: true }\n",
    ].join("\n");
    const found = analyseOne({ ".hermes/config.yaml": config, ".hermes/.env": "KEY=secret\n" });
    expect(found.files.map(({ path }) => path)).toEqual([".hermes/config.yaml"]);
    expect(found.model.components).toMatchObject([
      { kind: "mcp", transport: "sse", timeoutMs: 30_000, excludeTools: ["drop"] },
      { kind: "hook", event: "before-tool", tools: ["shell"], failClosed: true, canBlock: true },
    ]);
    const { edits } = renderBundle({ ...found, home: true }, "hermes", "project", DEFAULT_LIMITS);
    expect(edits.map(({ value }) => value.tools ?? value)).toEqual([
      { include: ["search"], exclude: ["drop"] },
      { matcher: "terminal", command: "guard", fail_closed: true },
    ]);
  });

  test("its snippet installs each skill by name, or lists them", () => {
    expect(snippet("hermes", { skills: ["notes"] }).steps[0].text).toBe(
      "hermes skills install well-known:https://hub.example/k/KEY/.well-known/skills/notes",
    );
    expect(snippet("hermes").steps[0].text).toBe(
      "hermes skills search https://hub.example/k/KEY --source well-known",
    );
  });
});

test("the snippet for the skills CLI warns of its lockfile", () => {
  const { steps, cautions } = snippet("skills");
  expect(steps.map(({ text }) => text)).toEqual(["npx skills add https://hub.example/k/KEY -y"]);
  expect(cautions[0]).toContain("skills-lock.json");
});

test("Continue's rules, prompts and both kinds of server file are read", () => {
  const components = componentsOf({
    ".continue/rules/a.md": "---\nglobs: '**/*.ts'\nalwaysApply: true\n---\nAlways.\n",
    ".continue/rules/b.md": "---\ndescription: For SQL.\nalwaysApply: false\n---\nSometimes.\n",
    ".continue/prompts/c.md": "---\nname: Explain code\ninvokable: true\n---\nExplain.\n",
    ".continue/mcpServers/d.yaml":
      "mcpServers:\n  - name: d\n    url: https://example.com/mcp\n    requestOptions:\n      headers:\n        Key: ${{ secrets.KEY }}\n",
    ".continue/mcpServers/e.json": { mcpServers: { e: { command: "serve" } } },
  });
  expect(components[0]).not.toHaveProperty("globs");
  expect(components).toMatchObject([
    { name: "a" },
    { name: "b", onDemand: true },
    { name: "d", transport: "http", variables: ["KEY"] },
    { kind: "command", name: "explain-code" },
    { name: "e", command: "serve" },
  ]);
});

test("Continue's commands, rules and servers inside a home folder's settings are read", () => {
  const { model, findings } = analyseOne({
    ".continue/config.yaml":
      "rules:\n  - Be brief.\n  - uses: team/style\nmcpServers:\n  - { name: docs, command: docs }\n",
    ".continue/config.json": { customCommands: [{ name: "test", prompt: "Test {{{ input }}}" }], models: [] },
  });
  expect(model.components).toMatchObject([
    { kind: "mcp", name: "docs" },
    { kind: "command", name: "test", body: "Test {{@arguments}}" },
    { kind: "instruction", body: "Be brief." },
  ]);
  expect(model.native.map(({ name }) => name)).toEqual(["team/style", "models"]);
  expect(findings.map(({ code }) => code)).toEqual(["personal_file", "personal_file"]);
});

test("Antigravity's plugin is told from an Agent Plugins one, and only hooks that are on are read", () => {
  const guard = { PreToolUse: [{ matcher: "run_command", hooks: [{ command: "guard" }] }] };
  const files = {
    "plugin.json": { $schema: "https://antigravity.google/schemas/v1/plugin.json", name: "kit" },
    "skills/notes/SKILL.md": skillText("notes"),
    "hooks.json": { on: { ...guard, Stop: [{ command: "check" }] }, off: { enabled: false, ...guard } },
    "mcp_config.json": { mcpServers: { docs: { serverUrl: "https://example.com/mcp" } } },
  };
  const { sourceHarness, components } = analyseOne(files).model;
  expect(sourceHarness).toBe("antigravity");
  expect(components).toMatchObject([
    { kind: "skill" },
    { tools: ["shell"] },
    { event: "stop" },
    { transport: "http" },
  ]);
  expect(exported(files, "antigravity").verdict).toBe("native");
  expect(exported(files, "claude").weakening).toEqual(["hook:before-tool/protocol", "hook:stop/protocol"]);
});

test.each([".windsurf", ".agents"])("a rule in %s/rules applies as its trigger says", (folder) => {
  const rule = (keys) => `---\n${keys}\n---\nText.\n`;
  const components = componentsOf({
    [`${folder}/rules/a.md`]: rule("trigger: always_on\nglobs: *.md"),
    [`${folder}/rules/b.md`]: rule("trigger: glob\nglobs: **/*.{ts,tsx}, *.js"),
    [`${folder}/rules/c.md`]: rule("trigger: model_decision\ndescription: For SQL."),
    [`${folder}/rules/d.md`]: rule("trigger: manual"),
  });
  expect(components.map(({ globs, onDemand, manualOnly }) => ({ globs, onDemand, manualOnly }))).toEqual([
    {},
    { globs: ["**/*.{ts,tsx}", "*.js"] },
    { onDemand: true },
    { manualOnly: true },
  ]);
});

test("an editor's settings are a package only if they hold servers, and their other keys reach nobody", () => {
  const skill = { "notes/SKILL.md": skillText("notes") };
  expect(analyse({ ...skill, ".zed/settings.json": { tab_size: 2 } }).packages).toHaveLength(1);
  const files = {
    ".zed/settings.json": {
      lsp: { go: { binary: { path: "x" } } },
      context_servers: { a: { command: "a" } },
    },
  };
  const { edits, notes } = exported(files, "zed", "project");
  expect(edits.map(({ key }) => key)).toEqual([["context_servers", "a"]]);
  expect(notes).toMatchObject([{ id: "setting:lsp", outcome: "dropped" }]);
});

test("conventions/ and a flat skill with `slash` are read", () => {
  const components = componentsOf({
    ".claude/skills/review.md": "---\ndescription: Reviews.\nslash: false\n---\nReview.\n",
    "conventions/naming.md": "Name things plainly.\n",
  });
  expect(components).toMatchObject([
    { kind: "skill", name: "review", modelOnly: true },
    { kind: "instruction", name: "naming" },
  ]);
});
