import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { decodeText } from "@/lib/core/text/strings";
import {
  aClaudePlugin,
  aMarketplace,
  anAgentPlugin,
  analyse,
  analyseOne,
  aSkill,
  claudeHooks,
  exported,
  FULL_PLUGIN,
  FULL_PROJECT,
  inFolder,
  skillText,
} from "@/test/packages";
import { analysePackage } from "./index";

const pathsOf = (found) => found.files.map((file) => file.path);
const codesOf = (found) => found.findings.map(({ code, path, line }) => `${code} ${path}:${line}`);
const refusal = (code) => expect.objectContaining({ code });

describe("finding packages", () => {
  test("each skill folder is a package, and the rest is skipped a folder at a time", () => {
    const { packages, skipped } = analyse({
      ...inFolder(
        "repo/skills/lint",
        aSkill("lint", { "bin/tool": new Uint8Array([0, 1]), "examples/SKILL.md": skillText("example") }),
      ),
      ...inFolder("repo/skills/test", aSkill("test")),
      "repo/README.md": "Hello",
      "repo/docs/a.md": "A",
      "repo/docs/b.md": "B",
    });
    expect(packages.map((found) => [found.name, found.root, pathsOf(found)])).toEqual([
      ["lint", "repo/skills/lint", ["SKILL.md", "bin/tool", "examples/SKILL.md"]],
      ["test", "repo/skills/test", ["SKILL.md"]],
    ]);
    expect(skipped.map(({ path }) => path)).toEqual(["repo/README.md", "repo/docs"]);
  });

  test("the innermost plugin owns a file", () => {
    const { packages } = analyse(
      aClaudePlugin("outer", inFolder("inner", anAgentPlugin("in.ner", inFolder("skills/a", aSkill("a"))))),
    );
    expect(
      packages.map((found) => [found.name, found.root, found.sourceHarness, found.files.length]),
    ).toEqual([
      ["outer", ".", "claude", 1],
      ["in-ner", "inner", "agent-plugins", 2],
    ]);
  });

  test("a plugin needs no manifest", () => {
    const found = analyseOne(
      inFolder("tools", { "commands/go.md": "Go.", ...inFolder("skills/a", aSkill("a")) }),
    );
    expect([found.name, found.components.map(({ kind }) => kind)]).toEqual(["tools", ["skill", "command"]]);
  });

  test("namesakes get distinct names, and a nameless skill takes the upload's", () => {
    const { packages } = analyse({
      ...inFolder("api/lint", aSkill("lint")),
      ...inFolder("web/lint", aSkill("lint")),
    });
    expect(packages.map(({ name }) => name)).toEqual(["lint", "web-lint"]);
    expect(analyseOne({ "SKILL.md": "Just text." })).toMatchObject({
      name: "upload",
      description: "Just text.",
    });
  });

  test("a project's package is its harness files and what they import, without credentials", () => {
    const { packages, skipped } = analyse({
      ...FULL_PROJECT,
      "src/app.ts": "",
      ".claude/.credentials.json": "{}",
    });
    expect(pathsOf(packages[0])).toEqual(Object.keys(FULL_PROJECT).sort());
    expect(skipped.map(({ path }) => path)).toEqual([".claude/.credentials.json", "src"]);
  });

  test("a package past a limit is skipped with its reason, and alone it refuses the upload", () => {
    const limits = { ...DEFAULT_LIMITS, packageFiles: 1 };
    const big = inFolder("big", aSkill("big", { "more.md": "More" }));
    const { packages, skipped } = analyse({ ...big, ...inFolder("small", aSkill("small")) }, limits);
    expect(packages.map(({ name }) => name)).toEqual(["small"]);
    expect(skipped).toEqual([
      { path: "big", code: "limit_exceeded", reason: expect.stringContaining("SKILLCRIB_MAX_PACKAGE_FILES") },
    ]);
    expect(() => analyse(big, limits)).toThrow(refusal("limit_exceeded"));
  });

  test.each([
    ["no_packages", { "notes.txt": "Nothing" }],
    ["path_outside_package", aClaudePlugin("empty", {}, { skills: "../../skills/" })],
    ["not_text", { "SKILL.md": new Uint8Array([0, 1, 2]) }],
    ["invalid_syntax", { ".claude-plugin/plugin.json": "{ name" }],
    ["limit_exceeded", { "SKILL.md": skillText("a", { keys: `x: ${"y".repeat(70_000)}` }) }],
    ["limit_exceeded", { "SKILL.md": skillText("a", { keys: `x: ${"[".repeat(9000)}${"]".repeat(9000)}` }) }],
    ["limit_exceeded", { "SKILL.md": skillText("a", { keys: `x: &x [1]\ny: [${"*x,".repeat(101)}]` }) }],
  ])("an upload with nothing usable is refused with %s", (code, files) => {
    expect(() => analyse(files)).toThrow(refusal(code));
  });
});

describe("marketplaces", () => {
  test("local entries are packages, and remote or absent ones are listed", () => {
    const entries = [
      { name: "listed", source: "./plugins/a" },
      { name: "far", source: { source: "url", url: "https://user:secret@example.com/far.git" } },
      { name: "gone", source: "./plugins/gone" },
    ];
    const { packages, skipped } = analyse(
      aMarketplace("shop", entries, inFolder("plugins/a", aClaudePlugin("a", { "commands/go.md": "Go." }))),
    );
    expect(packages).toMatchObject([{ name: "listed", origin: "shop" }]);
    expect(pathsOf(packages[0])).toEqual([".claude-plugin/plugin.json", "commands/go.md"]);
    expect(skipped.map(({ reason }) => reason)).toEqual([
      "The marketplace entry far is in another repository: https://example.com/far.git.",
      "The marketplace entry gone names ./plugins/gone, which is not in the upload.",
    ]);
  });

  test("entries that share a tree take only the skills that they name", () => {
    const entries = ["a", "b"].map((name) => ({
      name: `only-${name}`,
      source: "./",
      strict: false,
      skills: [`./skills/${name}`],
    }));
    const skills = Object.assign(
      {},
      ...["a", "b", "c"].map((name) => inFolder(`skills/${name}`, aSkill(name))),
    );
    expect(
      analyse(aMarketplace("shop", entries, skills)).packages.map((found) => [found.name, pathsOf(found)]),
    ).toEqual([
      ["only-a", [".skillcrib/entry.json", "skills/a/SKILL.md"]],
      ["only-b", [".skillcrib/entry.json", "skills/b/SKILL.md"]],
      ["c", ["SKILL.md"]],
    ]);
  });

  test("what an entry defines, inside or outside its folder, is in the tree and reaches the manifest", () => {
    const lspServers = { go: { command: "gopls", extensionToLanguage: { ".go": "go" } } };
    const entry = { name: "go", source: "./go", version: "2.0.0", lspServers, skills: "../common/fmt" };
    const files = aMarketplace("shop", [entry], {
      "go/README.md": "Go",
      ...inFolder("common/fmt", aSkill("fmt")),
    });
    const found = analyseOne(files);
    expect(found).toMatchObject({
      declaredVersion: "2.0.0",
      components: [{ name: "fmt" }],
      runs: [{ kind: "lsp", command: "gopls" }],
    });
    expect(found).toMatchObject(analysePackage(found, DEFAULT_LIMITS).analysis);
    const bundle = exported(files, "claude");
    expect(bundle.json(".claude-plugin/plugin.json")).toMatchObject({
      lspServers,
      skills: "./.skillcrib/outside/common/fmt",
    });
    expect(bundle.skills).toMatchObject([{ name: "fmt" }]);
  });
});

describe("what a package runs", () => {
  test("hooks, servers, injected commands, grants and scripts are listed with their lines", () => {
    expect(
      analyseOne(FULL_PLUGIN).runs.map(({ kind, path, line, command }) => [
        kind,
        `${path}:${line ?? ""}`,
        command,
      ]),
    ).toEqual([
      ["allowed-tools", "skills/deploy/SKILL.md:5", "shell(git push *)"],
      ["shell-injection", "commands/git/tag.md:5", "git status"],
      ["hook", "hooks/hooks.json:7", '"${PLUGIN_ROOT}/hooks/guard.sh"'],
      ["mcp", ".mcp.json:3", "MODE=quiet node ${PLUGIN_ROOT}/server.js"],
      ["mcp", ".mcp.json:12", "https://example.com/mcp"],
      ["lsp", ".lsp.json:3", "gopls"],
      ["script", "hooks/guard.sh:", "hooks/guard.sh"],
      ["script", "server.js:", "server.js"],
    ]);
  });

  test("so are hooks in frontmatter, fenced commands and servers without the wrapper", () => {
    const keys = "hooks:\n  Stop:\n    - hooks:\n        - command: make check";
    const found = analyseOne(
      aClaudePlugin("p", {
        "skills/a/SKILL.md": skillText("a", { keys, body: "```!\nuname\n```" }),
        ".mcp.json": { db: { command: "dbx" } },
      }),
    );
    expect(found.runs.map(({ command }) => command)).toEqual(["uname", "dbx", "make check"]);
  });
});

describe("findings", () => {
  test("a broken file fails alone, and a guard that cannot be read still counts as lost", () => {
    const files = aClaudePlugin("p", {
      ...inFolder("skills/a", aSkill("a")),
      "hooks/hooks.json": '{\n"hooks": {\n"PreToolUse" []}}',
    });
    expect(analyseOne(files).components).toMatchObject([{ name: "a" }]);
    expect(codesOf(analyseOne(files))).toEqual(["invalid_syntax hooks/hooks.json:3"]);
    expect(exported(files, "skills").weakening).toEqual(["unreadable:hooks/hooks.json:1"]);
  });

  test("bodies are checked for links that lead nowhere, except in code", () => {
    const body =
      "[ok](ok.md)\n[gone](gone.md)\n[out](../other.md)\n`[code](no.md)` [web](https://example.com/a.md)";
    expect(codesOf(analyseOne({ "SKILL.md": skillText("a", { body }), "ok.md": "" }))).toEqual([
      "broken_link SKILL.md:6",
      "reference_leaves_package SKILL.md:7",
    ]);
    expect(codesOf(analyseOne({ "SKILL.md": skillText("a", { body: "" }) }))).toEqual([
      "empty_body SKILL.md:5",
    ]);
  });

  test("a hook's script must be there, quoted and executable", () => {
    const hooks = claudeHooks("Stop", { command: "${CLAUDE_PLUGIN_ROOT}/a.sh ${CLAUDE_PLUGIN_ROOT}/b.sh" });
    const { findings } = analyseOne(aClaudePlugin("p", { "hooks/hooks.json": hooks, "a.sh": "true" }));
    expect(findings.map(({ code }) => code)).toEqual([
      "missing_script",
      "unquoted_root",
      "script_not_executable",
      "needs_posix_shell",
    ]);
  });

  test("a secret written into a server stays in the bytes and out of the model", () => {
    const found = analyseOne(
      aClaudePlugin("p", { ".mcp.json": { db: { command: "dbx", env: { DB_PASSWORD: "correct-horse" } } } }),
    );
    expect(found.model.components).toMatchObject([{ variables: ["DB_PASSWORD"] }]);
    expect(JSON.stringify([found.model, found.runs, found.findings])).not.toContain("correct-horse");
    expect(decodeText(found.files[1].bytes)).toContain("correct-horse");
    expect(codesOf(found)).toEqual(["literal_secret .mcp.json:2"]);
  });
});
