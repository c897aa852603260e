import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { componentId } from "@/lib/core/delivery/selection";
import { treeDigest } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS as limits } from "@/lib/core/limits";
import { decodeText } from "@/lib/core/text/strings";
import { expectLeftOut } from "@/test/left-out";
import { KINDS, sampleComponents } from "@/test/models";
import {
  aClaudePlugin,
  aMarketplace,
  analyseOne,
  claudeHooks,
  FULL_PLUGIN,
  FULL_PROJECT,
  skillText,
  treeOf,
} from "@/test/packages";
import { LAYOUTS } from "../../registry";
import { bundleFiles, renderBundle } from "../bundle";

const SAMPLES = Number(process.env.SKILLCRIB_PROPERTY_SAMPLES ?? 20);

function rendered(files, without, target = "claude", form = "plugin") {
  const bundle = renderBundle({ ...analyseOne(files), without }, target, form, limits);
  const texts = Object.fromEntries(bundleFiles(bundle).map(({ path, bytes }) => [path, decodeText(bytes)]));
  const json = (path) => JSON.parse(texts[path]);
  return { ...bundle, texts, json, paths: Object.keys(texts), ids: bundle.components.map(componentId) };
}

const MANIFEST = ".claude-plugin/plugin.json";
const agentText = (name) => `---\nname: ${name}\ndescription: Is ${name}.\n---\nWork.\n`;
const twoSkills = (files = {}, manifest = {}) =>
  aClaudePlugin(
    "demo",
    {
      "skills/lint/SKILL.md": skillText("lint"),
      "skills/lint/scripts/check.sh": "#!/bin/sh\n. ./lib.sh\n",
      "skills/lint/scripts/lib.sh": "true\n",
      "skills/notes/SKILL.md": skillText("notes"),
      ...files,
    },
    manifest,
  );

/** Two components of each kind, as a model, and then in the files of each harness that has a plugin form. */
function generated(seed) {
  const components = KINDS.flatMap((kind) =>
    sampleComponents(kind, "claude", seed * 2 + 2)
      .slice(-2)
      .map((component, index) => ({ ...component, name: `${kind}-${index}` }))
      // Two hooks that come out the same are written once.
      .map((one) =>
        kind === "hook" && one.command ? { ...one, command: `${one.command} ${one.name}` } : one,
      ),
  );
  const model = { schemaVersion: 1, metadata: { name: "demo" }, components };
  return { name: "demo", files: treeOf({ "harness.json": model, "scripts/run.sh": "#!/bin/sh\n" }) };
}

describe.each(LAYOUTS.map((target) => [target.harness.id, target.kind, target]))(
  "%s, %s",
  (id, kind, target) => {
    test("has exactly the components that remain, converted or passed through", () => {
      const models = Array.from({ length: Math.ceil(SAMPLES / 10) }, (_, seed) => generated(seed));
      const isPlugin = kind === "plugin" && target.layout.markers.length > 0;
      const own = isPlugin
        ? models.map((input) => ({ ...input, ...renderBundle(input, id, kind, limits) }))
        : [];
      for (const input of [analyseOne(FULL_PLUGIN), analyseOne(FULL_PROJECT), ...models, ...own]) {
        const choose = (ids) => fc.sample(fc.subarray(ids), { seed: 1, numRuns: 2 });
        expectLeftOut(input, target, choose);
      }
    });
  },
);

test("leaving out nothing that the package has changes no byte", () => {
  for (const target of ["claude", "codex", "gemini"]) {
    const digest = (without) => treeDigest(rendered(FULL_PLUGIN, without, target).files);
    expect([digest([]), digest(["skill:unknown"])]).toEqual([digest(undefined), digest(undefined)]);
  }
});

test("another selection has another version", () => {
  const selections = [[], ["skill:notes"], ["mcp:local"], ["hook:before-tool"]];
  const versions = selections.map((without) => rendered(FULL_PLUGIN, without).json(MANIFEST).version);
  expect(new Set(versions).size).toBe(selections.length);
});

describe.each([
  ["claude", "plugin"],
  ["codex", "plugin"],
  ["gemini", "plugin"],
  ["json", "plugin"],
  ["claude", "project"],
  ["opencode", "project"],
])("a left-out skill's folder, for %s as a %s", (target, form) => {
  const left = (files) =>
    rendered(twoSkills(files), ["skill:lint"], target, form)
      .paths.filter((path) => path.includes("/lint/"))
      .map((path) => path.replace(/.*\/lint\//, ""));
  const guard = (path) => claudeHooks("PreToolUse", { command: `sh "\${CLAUDE_PLUGIN_ROOT}/${path}"` });
  const SCRIPTS = ["scripts/check.sh", "scripts/lib.sh"];

  test("is gone", () => {
    expect(left({ "README.md": "See skills/lint/scripts/check.sh.\n" })).toEqual([]);
  });

  test("keeps its scripts for a guard that runs one", () => {
    expect(left({ "hooks/hooks.json": guard("skills/lint/scripts/check.sh") })).toEqual(SCRIPTS);
  });

  test("keeps them for a guard's script that runs one", () => {
    const script = 'run(join(root, "skills", "lint", "scripts", "check.sh"));\n';
    expect(left({ "hooks/hooks.json": guard("hooks/guard.js"), "hooks/guard.js": script })).toEqual(SCRIPTS);
  });

  test("keeps them for another skill", () => {
    const body = "Run ../lint/scripts/check.sh first.";
    expect(left({ "skills/notes/SKILL.md": skillText("notes", { body }) })).toEqual(SCRIPTS);
  });
});

test("a skill inside a left-out skill does not come to light", () => {
  const files = twoSkills({
    "skills/lint/inner/SKILL.md": skillText("inner"),
    "skills/notes/SKILL.md": skillText("notes", { body: "Run ../lint/scripts/check.sh first." }),
  });
  expect(rendered(files, ["skill:lint"], "codex").skills.map(({ name }) => name)).toEqual(["notes"]);
});

test.each(["claude", "cursor"])(
  "a SKILL.md at the root does not stand in for the last skill in %s",
  (target) => {
    const files = twoSkills({ "SKILL.md": skillText("hidden"), "agents/a.md": agentText("a") });
    expect(rendered(files, ["skill:lint", "skill:notes"], target).skills).toEqual([]);
  },
);

test.each(["claude", "codex"])("a root skill leaves the package's files to a guard in %s", (target) => {
  const files = aClaudePlugin("demo", {
    "SKILL.md": skillText("demo"),
    "hooks/hooks.json": claudeHooks("PreToolUse", { command: 'sh "${CLAUDE_PLUGIN_ROOT}/bin/guard.sh"' }),
    "bin/guard.sh": "exit 2\n",
  });
  const { paths, skills, ids } = rendered(files, ["skill:demo"], target);
  expect([skills, ids]).toEqual([[], ["hook:before-tool"]]);
  const script = rendered(files, [], target).paths.find((path) => path.endsWith("guard.sh"));
  expect(paths).toContain(script);
});

test("the manifest names only what remains, and no default takes its place", () => {
  const files = twoSkills(
    {
      "extra/pdf/SKILL.md": skillText("pdf"),
      "team/a.md": agentText("a"),
      "team/b.md": agentText("b"),
      "prompts/ship.md": "Ship it.\n",
      "commands/unlisted.md": "Never loaded.\n",
    },
    {
      keywords: ["prompts"],
      skills: ["./extra/pdf", "./skills/lint"],
      agents: ["./team/a.md", "./team/b.md"],
      commands: "./prompts",
      mcpServers: { one: { command: "one" }, two: { command: "two" } },
    },
  );
  const { json, paths } = rendered(files, ["skill:pdf", "agent:a", "command:ship", "mcp:one"]);
  const { name, description, version, ...rest } = json(MANIFEST);
  expect(rest).toEqual({
    keywords: ["prompts"],
    skills: ["./skills/lint"],
    agents: ["./team/b.md"],
    mcpServers: { two: { command: "two" } },
  });
  expect(paths.filter((path) => /^(commands|prompts|extra|team)/.test(path))).toEqual(["team/b.md"]);
});

test("commands that a manifest maps go with their entries", () => {
  const commands = { a: { source: "./a.md" }, b: { content: "B." }, c: { content: "C." } };
  const files = aClaudePlugin("demo", { "a.md": "A.\n" }, { commands });
  const { json, paths } = rendered(files, ["command:a", "command:b"]);
  expect([json(MANIFEST).commands, paths]).toEqual([{ c: commands.c }, [MANIFEST]]);
});

test("a marketplace entry's paths go too", () => {
  const entry = { name: "demo", source: "./", strict: false, skills: ["./one", "./two"] };
  const files = aMarketplace("tools", [entry], {
    "one/SKILL.md": skillText("one"),
    "two/SKILL.md": skillText("two"),
  });
  expect(rendered(files, ["skill:one"]).json(MANIFEST).skills).toEqual(["./two"]);
});

test("a hook leaves its file with its group and event, and the others keep their ids", () => {
  const run = (command) => ({ type: "command", command });
  const hooks = {
    Stop: [{ hooks: [run("a")] }, { hooks: [run("b"), run("c")] }],
    SessionStart: [{ hooks: [run("d")] }],
  };
  const files = aClaudePlugin("demo", { "hooks/hooks.json": { description: "Checks.", hooks } });
  const { json, ids } = rendered(files, ["hook:stop", "hook:stop-2", "hook:session-start"]);
  expect(json("hooks/hooks.json")).toEqual({
    description: "Checks.",
    hooks: { Stop: [{ hooks: [run("c")] }] },
  });
  expect(ids).toEqual(["hook:stop-3"]);
});

test("a component also leaves the files that the package brings for other harnesses", () => {
  const files = twoSkills({
    "commands/ship.md": "Ship it.\n",
    "commands/ship.toml": 'prompt = "Ship it."\n',
    "gemini-extension.json": { name: "demo", version: "1.0.0" },
  });
  for (const target of ["claude", "gemini"])
    expect(rendered(files, ["command:ship"], target).paths.join()).not.toContain("ship");
});

test("a component keeps the name that it had beside its namesake", () => {
  const files = twoSkills({ "commands/lint.md": "Lint it.\n" });
  const names = (without) => rendered(files, without, "codex").skills.map(({ name }) => name);
  expect(names(["skill:lint"])).toEqual(names([]).filter((name) => name !== "lint"));
  expect(names(["skill:lint"])).toContain("lint-2");
});
