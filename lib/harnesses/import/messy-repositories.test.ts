import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { readingFor } from "@/lib/core/publishing/offers";
import {
  aClaudePlugin,
  aMarketplace,
  anAgentPlugin,
  analyse,
  analyseOne,
  aSkill,
  claudeHooks,
  exported,
  inFolder,
  skillText,
  treeOf,
} from "@/test/packages";
import { analyseUpload } from "../analyse-upload";

const agent = (name) =>
  `---\nname: ${name}\ndescription: Reviews ${name} code for faults.\ntools: Read, Grep\n---\nYou are a reviewer.\n`;
const command = "---\ndescription: Tags a release.\nargument-hint: <version>\n---\nTag $ARGUMENTS.\n";
const KIT = inFolder("plugins/kit", aClaudePlugin("kit", { "skills/notes/SKILL.md": skillText("notes") }));

const all = (files) =>
  analyseUpload(
    { files: treeOf(files), skipped: [], name: "upload" },
    DEFAULT_LIMITS,
    readingFor({ select: "all" }),
  );
const offers = (files) =>
  Object.fromEntries(all(files).packages.map(({ name, offer }) => [name, offer?.kind]));
const partsOf = ({ model }) => model.components.map(({ kind, name }) => `${kind}:${name}`);
const findingsOf = (files) => analyse(files).packages.flatMap(({ findings }) => findings);
const finding = (code, more = {}) => expect.objectContaining({ code, ...more });

describe("loose components", () => {
  const files = {
    ...KIT,
    "agents/rust.agent.md": agent("rust"),
    "instructions/go.instructions.md": "---\napplyTo: '**/*.go'\n---\nReturn errors.\n",
    "hooks/audit/hooks.json": claudeHooks("Stop", { command: "./log.sh" }),
    "hooks/audit/log.sh": "#!/bin/sh\n",
    "components/agents/web/react.md": agent("react"),
    "components/agents/web/vue.md": agent("vue"),
    "components/agents/web/README.md": "# How to write an agent\n",
    "components/commands/git/tag.md": command,
  };

  test("are offered at any depth, singly and by folder, with the files that they use", () => {
    const { packages } = all(files);
    const singles = packages.filter(({ offer }) => offer?.kind === "single");
    expect(
      singles
        .flatMap(partsOf)
        .map((id) => id.replace(/^hook:.*/, "hook"))
        .sort(),
    ).toEqual(["agent:react", "agent:rust", "agent:vue", "command:tag", "hook", "instruction:go"]);
    expect(packages.filter(({ offer }) => offer?.kind === "folder").map(partsOf)).toEqual([
      ["agent:react", "agent:vue"],
    ]);
    const hook = singles.find(({ model }) => model.components[0].kind === "hook");
    expect(hook.files.some(({ path }) => path.endsWith("log.sh"))).toBe(true);
  });

  test("change nothing of what is submitted unless they are asked for", () => {
    const digests = (upload) => analyse(upload).packages.map(({ name, digest }) => [name, digest]);
    expect(digests(files)).toEqual(digests(KIT));
  });

  test("are named where an upload holds nothing else", () => {
    const agents = { "rust.agent.md": agent("rust"), "go.agent.md": agent("go") };
    expect(() => analyse(agents)).toThrow("2 components outside any package");
    expect(all(agents).packages.map(partsOf)).toContainEqual(["agent:go", "agent:rust"]);
  });
});

describe("what is probably not meant is offered unticked", () => {
  test("aliases of one folder, and the repository's own settings", () => {
    const entries = ["kit", "kit-too"].map((name) => ({ name, source: "./plugins/kit" }));
    const files = { ...aMarketplace("tools", entries, KIT), "CLAUDE.md": "Run the tests.\n" };
    expect(offers(files)).toMatchObject({ kit: undefined, "kit-too": "alias" });
    expect(Object.values(offers(files))).toContain("contributors");
  });

  test("an empty package, and one whose manifest names parts elsewhere", () => {
    const extensions = { "com.github.awesome-copilot": { agents: ["./agents/gone.md"] } };
    const files = {
      ...KIT,
      ...inFolder("plugins/void", aClaudePlugin("void")),
      ...inFolder("plugins/far", anAgentPlugin("far", {}, { extensions })),
    };
    expect(offers(files)).toEqual({ kit: undefined, void: "empty", far: "incomplete" });
  });
});

test("skills beside a plugin's manifest are its skills", () => {
  const files = aClaudePlugin("kit", { "notes/SKILL.md": skillText("notes") });
  expect(partsOf(analyseOne(files))).toEqual(["skill:notes"]);
  expect(exported(files, "codex").paths).toContain("skills/notes/SKILL.md");
});

test("names in any script stay apart, and stay the same", () => {
  const nameOf = (name) => analyseOne(aSkill(name)).name;
  const names = ["周报", "翻译", "обзор", "отчёт"].map(nameOf);
  expect(new Set(names).size).toBe(4);
  expect(names).not.toContain("package");
  expect(nameOf("周报")).toBe(names[0]);
});

describe("a near miss is read as meant, or reported with its line", () => {
  const limited =
    "---\nname: tidy\ndescription: Tidies imports in Go files.\ndisable-model-invocation: true\n";

  test("bytes that are not UTF-8", () => {
    const bytes = Buffer.from(skillText("menu", { body: "Order caf\xe9." }), "latin1");
    const expected = { path: "SKILL.md", line: 5, fix: expect.stringContaining("UTF-8") };
    expect(findingsOf({ "SKILL.md": new Uint8Array(bytes) })).toContainEqual(finding("not_utf8", expected));
  });

  test.each([
    ["a blank line before the frontmatter", `\n${limited}---\nTidy.\n`],
    ["frontmatter that is not closed", `${limited}\nTidy the imports, and then run the tests.\n`],
  ])("%s", (_, text) => {
    expect(findingsOf({ "SKILL.md": text })).toContainEqual(
      finding("misplaced_frontmatter", { path: "SKILL.md" }),
    );
  });

  test("a description that YAML cuts at a hash", () => {
    const text =
      "---\nname: tidy\ndescription: Posts build results to #ops when a deploy fails.\n---\nPost.\n";
    expect(findingsOf({ "SKILL.md": text })).toContainEqual(finding("text_cut_at_hash", { line: 3 }));
  });

  test("a key that is nearly a known one", () => {
    const text = skillText("tidy", { keys: "disable_model_invocation: true" });
    expect(findingsOf({ "SKILL.md": text })).toContainEqual(finding("misspelt_key", { line: 4 }));
  });

  test("a catalog with a missing comma", () => {
    const files = { ...KIT, ".claude-plugin/marketplace.json": '{\n"name": "tools"\n"plugins": []\n}' };
    expect(analyse(files).skipped).toContainEqual(
      expect.objectContaining({
        code: expect.any(String),
        reason: expect.stringMatching(/marketplace.json:\d.*comma/),
      }),
    );
  });

  test("a server's type in capitals", () => {
    const files = aClaudePlugin("kit", {
      ".mcp.json": { mcpServers: { docs: { type: "HTTP", url: "https://example.com/mcp" } } },
    });
    expect(
      findingsOf(files)
        .map(({ message }) => message)
        .join(),
    ).toContain('"HTTP"');
  });

  test("a description that says nothing", () => {
    expect(findingsOf({ "SKILL.md": "---\nname: tidy\ndescription: stuff\n---\nTidy.\n" })).toContainEqual(
      finding("vague_description"),
    );
  });

  test("a Git LFS pointer", () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 12\n`;
    expect(findingsOf(aSkill("brand", { "logo.png": pointer }))).toContainEqual(
      finding("lfs_pointer", { path: "logo.png" }),
    );
  });
});
