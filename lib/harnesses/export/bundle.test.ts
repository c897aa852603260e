import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { expectAgentPlugin, expectLoadableSkill } from "@/test/agent-plugins";
import {
  aClaudePlugin,
  anAgentPlugin,
  analyseOne,
  aSkill,
  claudeHooks,
  exported,
  FULL_PLUGIN,
  FULL_PROJECT,
  GUARD,
  inFolder,
  skillText,
} from "@/test/packages";
import {
  analysePackage,
  connectSnippets,
  marketplaceFor,
  renameSkill,
  renderBundle,
  withdrawnSkill,
} from "../index";

const MANIFEST = ".claude-plugin/plugin.json";
const idsOf = (bundle) => bundle.notes.map((note) => note.id);

describe("a skill as people save it", () => {
  const clean = skillText("lint");

  test.each([
    ["a byte order mark", `\uFEFF${clean}`],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["UTF-16", new Uint8Array(Buffer.from(`\uFEFF${clean}`, "utf16le"))],
  ])("with %s gives the same as a clean one", (_, content) => {
    const { files, digest, ...report } = analyseOne({ "SKILL.md": content });
    expect(analyseOne({ "SKILL.md": clean })).toMatchObject(report);
    expect(exported({ "SKILL.md": content }, "skills").files).toEqual(
      exported({ "SKILL.md": clean }, "skills").files,
    );
  });

  test.each([
    ["SKILL.md", "---\nname: a\ndescription: Do it: fast\n  and well\n---\nGo.", "a", "Do it: fast and well"],
    [
      "SKILL.md",
      "---\nname: ckm:Brand Kit\ndescription: >-\n  Two\n  lines\n---\nGo.",
      "ckm-brand-kit",
      "Two lines",
    ],
    ["SKILL.MD", "# Tidy up\n\nGo.", "upload", "Tidy up"],
    [
      "SKILL.md",
      `---\nname: 2048\ndescription: ${"x".repeat(1100)}\n---\nGo.`,
      "2048",
      `${"x".repeat(1023)}…`,
    ],
  ])("in an odd %s loads in a strict client (%#)", (path, content, name, description) => {
    const bundle = exported({ [path]: content }, "skills");
    expect(expectLoadableSkill(bundle.files[0])).toEqual({ name, description });
    expect(bundle.skills).toEqual([{ name, description }]);
    expectAgentPlugin(exported({ [path]: content }, "agent-plugins").files);
  });

  test("with broken YAML keeps its limits in Claude Code, which would ignore them all", () => {
    const skill = "---\nname: a\ndescription: Do it: fast\ndisable-model-invocation: true\n---\nGo.";
    const bundle = exported(aClaudePlugin("p", { "skills/a/SKILL.md": skill }), "claude");
    expect(expectLoadableSkill(bundle.files[1])["disable-model-invocation"]).toBe(true);
    expect(bundle.verdict).toBe("adapted");
  });
});

describe("bundles", () => {
  test("keep bytes and modes, and stamp a version that follows the content", () => {
    const files = aSkill("a", { "run.sh": "#!/bin/sh\n", "logo.png": new Uint8Array([0, 255, 13, 10]) });
    const bundle = exported(files, "claude");
    expect(bundle.files.slice(1)).toEqual(
      analyseOne(files).files.map((file) => ({ ...file, path: `skills/a/${file.path}` })),
    );
    expect(bundle.json(MANIFEST).version).toMatch(/^0\.1\.0\+[0-9a-f]{8}$/);
    expect(exported({ ...files, "run.sh": "#!/bin/bash\n" }, "claude").json(MANIFEST).version).not.toBe(
      bundle.json(MANIFEST).version,
    );
    expect(structuredClone(bundle.files)).toEqual(bundle.files);
  });

  test("refuse a target or form that does not exist", () => {
    const render = (target, form) => () =>
      renderBundle(analyseOne(aSkill("a")), target, form, DEFAULT_LIMITS);
    expect(render("vim", "plugin")).toThrow(expect.objectContaining({ code: "unknown_target" }));
    expect(render("skills", "project")).toThrow(expect.objectContaining({ code: "unsupported_form" }));
  });

  test.each(["skills", "agent-plugins"])(
    "for %s weaken where a guard or a manual-only flag is lost, and only there",
    (target) => {
      expect(exported(FULL_PLUGIN, target).weakening).toEqual([
        "hook:before-tool",
        "skill:deploy/manualOnly",
      ]);
      const greeting = aClaudePlugin("p", {
        "hooks/hooks.json": claudeHooks("SessionStart", { command: "date" }),
      });
      expect(exported(greeting, target)).toMatchObject({ weakening: [], verdict: "unsupported" });
    },
  );

  test.each([
    [{ "SKILL.md": skillText("a", { keys: "metadata:\n  opencode/autoinvoke: false" }) }],
    [aSkill("a", { "agents/openai.yaml": "policy:\n  allow_implicit_invocation: false\n" })],
  ])("carry another harness's manual-only flag to Claude Code (%#)", (files) => {
    expect(exported(files, "claude").text("skills/a/SKILL.md")).toContain("disable-model-invocation: true");
  });

  test("note a file that a skill needs from outside its folder, where it does not come along", () => {
    const files = aClaudePlugin("p", {
      "skills/a/SKILL.md": skillText("a", { body: "See [this](../../shared/x.md)." }),
      "shared/x.md": "X",
    });
    expect(idsOf(exported(files, "skills"))).toEqual(["skill:a/references"]);
    expect(exported(files, "agent-plugins")).toMatchObject({
      verdict: "native",
      paths: expect.arrayContaining(["shared/x.md"]),
    });
  });

  test("never carry a stray file to where the target would run it", () => {
    const stray = {
      "mcp.json": { mcpServers: { x: { type: "stdio", command: "x" } } },
      "com.example.client/hooks/hooks.json": "{}",
    };
    const bundle = exported(
      aClaudePlugin("p", { ...inFolder("skills/a", aSkill("a")), ...stray }),
      "agent-plugins",
    );
    expect(bundle.paths).toEqual(["plugin.json", "skills/a/SKILL.md"]);
    expect(idsOf(bundle)).toEqual(["file:com.example.client/hooks/hooks.json", "file:mcp.json"]);
    expect(
      exported(anAgentPlugin("p", { ...inFolder("skills/a", aSkill("a")), ...GUARD }), "claude").paths,
    ).not.toContain("hooks/hooks.json");
  });

  test("never make inert text into a command", () => {
    const bundle = exported({ "CLAUDE.md": "Never type !`rm -rf .` here.\n" }, "claude");
    expect(bundle.runs).toEqual([]);
    expect(bundle.text("skills/claude/SKILL.md")).toContain("! `rm -rf .`");
  });
});

describe("Agent Plugins", () => {
  test("a full plugin conforms, with keys of other harnesses and the server that needs a secret noted", () => {
    const odd = {
      "skills/odd/SKILL.md": skillText("odd", {
        keys: "mood: calm\nshell: bash\nmetadata:\n  tags: [a, b]\nallowed-tools: [Read, Grep]",
      }),
    };
    const bundle = exported({ ...FULL_PLUGIN, ...odd }, "agent-plugins");
    expectAgentPlugin(bundle.files);
    expect(idsOf(bundle)).toEqual(expect.arrayContaining(["skill:odd/shell#extra", "mcp:tracker"]));
    expect(bundle.json("mcp.json").mcpServers).toEqual({
      local: { type: "stdio", command: "node", args: ["${PLUGIN_ROOT}/server.js"], env: { MODE: "quiet" } },
    });
  });

  test.each([
    { type: "http", url: "http://example.com/mcp" },
    { type: "http", url: "https://user:pass@example.com/mcp" },
    { type: "ws", url: "wss://example.com/mcp" },
    { command: "/usr/bin/server" },
    { command: "npx -y server" },
    { command: "${CLAUDE_PLUGIN_ROOT}/../server" },
    { command: "server", env: { PLUGIN_ROOT: "x" } },
  ])("leaves out a server that breaks its rules: %j", (server) => {
    const bundle = exported(
      aClaudePlugin("p", { ".mcp.json": { mcpServers: { s: server } } }),
      "agent-plugins",
    );
    expect([bundle.paths, idsOf(bundle)]).toEqual([["plugin.json"], ["mcp:s"]]);
  });

  test("its own extensions and bundled servers survive, and a text author is mended", () => {
    const mcp = { mcpServers: { s: { type: "stdio", command: "./bin/s" } } };
    const extensions = { "com.example": { color: "red" } };
    const files = anAgentPlugin(
      "p",
      { "mcp.json": mcp, "bin/s": "#!/bin/sh\n", "com.example/a.md": "A" },
      { extensions, author: "Web team" },
    );
    const bundle = exported(files, "agent-plugins");
    expectAgentPlugin(bundle.files);
    expect(bundle.json("plugin.json")).toMatchObject({ extensions, author: { name: "Web team" } });
    expect(bundle).toMatchObject({
      verdict: "native",
      paths: ["bin/s", "com.example/a.md", "mcp.json", "plugin.json"],
    });
    const forClaude = exported(files, "claude");
    const [, script] = forClaude.json(".mcp.json").mcpServers.s.command.split("${CLAUDE_PLUGIN_ROOT}/");
    expect(forClaude.paths).toContain(script);
  });
});

describe("the project form", () => {
  test("changes shared files only through edits, and puts scripts where the hook finds them", () => {
    const { files, edits } = exported(aClaudePlugin("p", GUARD), "claude", "project");
    expect(files.map(({ path, mode }) => [path, mode])).toEqual([
      [".claude/packages/p/.claude-plugin/plugin.json", "644"],
      [".claude/packages/p/hooks/guard.sh", "755"],
      [".claude/packages/p/hooks/hooks.json", "644"],
    ]);
    const handler = {
      type: "command",
      command: '"${CLAUDE_PROJECT_DIR}/.claude/packages/p/hooks/guard.sh"',
      timeout: 30,
    };
    expect(edits).toEqual([
      {
        op: "append",
        file: ".claude/settings.json",
        key: ["hooks", "PreToolUse"],
        value: { matcher: "Bash", hooks: [handler] },
      },
    ]);
  });
});

test.each([FULL_PLUGIN, FULL_PROJECT])(
  "harness.json imports as the model that it was exported from (%#)",
  (files) => {
    const meaning = ({ components }) => components.map(({ source, bodyLine, ...component }) => component);
    const { name, model } = analyseOne(files);
    const back = analysePackage({ name, files: exported(files, "json").files }, DEFAULT_LIMITS);
    expect(meaning(back.model)).toEqual(meaning(model));
  },
);

describe("serving", () => {
  const marketplace = marketplaceFor("claude");

  test("a renamed plugin gets a new version, and an emptied one has only its manifest", () => {
    const { files } = exported(FULL_PLUGIN, "claude");
    const renamed = marketplace.renamePlugin(files, "web-release");
    expect(analysePackage({ name: "x", files: renamed }, DEFAULT_LIMITS).analysis.declaredVersion).toMatch(
      /^1\.2\.0\+[0-9a-f]{8}$/,
    );
    expect(marketplace.servedVersion(renamed)).not.toBe(marketplace.servedVersion(files));
    expect(marketplace.renamePlugin(renamed, "release")).toEqual(files);
    expect(
      marketplace
        .emptiedPlugin({ name: "a", version: "0.0.0", description: "Gone." })
        .map(({ path }) => path),
    ).toEqual([MANIFEST]);
    expect(marketplaceFor("skills")).toBeUndefined();
  });

  test("a renamed plugin's guard and text follow its server and its agent", () => {
    const named = (plugin) => ({
      ".mcp.json": { mcpServers: { db: { command: "db" } } },
      "agents/helper.md": `---\nname: helper\ndescription: Helps.\n---\nAsk ${plugin}:helper, not kit:other.\n`,
      "hooks/hooks.json": claudeHooks("PreToolUse", { command: "exit 2" }, `mcp__plugin_${plugin}_db__.*`),
    });
    const { files } = exported(aClaudePlugin("kit", named("kit")), "claude");
    const renamed = marketplace.renamePlugin(files, "web-kit");
    expect(renamed.slice(1)).toEqual(analyseOne(aClaudePlugin("kit", named("web-kit"))).files.slice(1));
  });

  test("renamed and withdrawn skills load", () => {
    const [stub] = withdrawnSkill("old").files;
    expectLoadableSkill({ ...stub, path: "old/SKILL.md" });
    expectLoadableSkill({ ...stub, path: "new/SKILL.md", bytes: renameSkill(stub.bytes, "new") });
  });

  test("snippets name the collection's addresses and every plugin", () => {
    const snippets = connectSnippets({
      baseUrl: "http://localhost:3000/k/KEY",
      marketplace: "web-all",
      plugins: ["a"],
    });
    const textFor = (id) => snippets.find(({ target }) => target === id).steps[0].text;
    expect(textFor("claude")).toContain(
      " plugin marketplace add http://localhost:3000/k/KEY/git/claude.git &&\nclaude plugin install a@web-all",
    );
    expect(JSON.parse(textFor("opencode")).skills.urls).toEqual(["http://localhost:3000/k/KEY/skills/"]);
  });
});
