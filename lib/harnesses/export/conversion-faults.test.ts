import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { decodeText } from "@/lib/core/text/strings";
import {
  aClaudePlugin,
  analyseOne,
  claudeHooks,
  exported,
  FULL_PLUGIN,
  FULL_PROJECT,
  GUARD,
  skillText,
  treeOf,
} from "@/test/packages";
import { renderBundle, TARGETS } from "../index";

// The ways in which converters between harnesses are known to go wrong, tried on every target.

const FORMS = TARGETS.filter(({ id }) => id !== "json").flatMap(({ id, forms }) =>
  forms.map((form) => [id, form]),
);

/** What the target would make of its bundle, as one text. */
const textOf = (bundle, pattern = /./) =>
  bundle.paths
    .filter((path) => pattern.test(path))
    .map(bundle.text)
    .join("\n");
const notesAt = (bundle, at) => bundle.notes.filter((note) => note.at === at);
const isLeftOut = (bundle, at) => notesAt(bundle, at).some(({ outcome }) => outcome === "dropped");
const weakens = (bundle, at) => notesAt(bundle, at).some((note) => note.weakens);

test.each([
  ["agent", ".claude/agents", "md"],
  ["command", ".claude/commands", "md"],
  ["instruction", ".cursor/rules", "mdc"],
])("one bad file does not stop the import of the other %ss", (kind, folder, extension) => {
  const { components, findings } = analyseOne({
    [`${folder}/binary.${extension}`]: new Uint8Array([0, 1, 2, 0]),
    [`${folder}/good.${extension}`]: "---\ndescription: Fine.\n---\nText.\n",
    [`${folder}/loose.${extension}`]: "---\ndescription: Do it: fast\nglobs: **/*\n---\nText.\n",
  });
  expect(components).toMatchObject([
    { kind, name: "good" },
    { kind, name: "loose" },
  ]);
  expect(findings).toContainEqual(
    expect.objectContaining({ code: "not_text", path: `${folder}/binary.${extension}` }),
  );
});

describe.each(FORMS)("%s as %s", (target, form) => {
  const convert = (files) => exported(aClaudePlugin("kit", files), target, form);

  test("a read-only agent does not lose its tool limits without a warning", () => {
    const bundle = convert({
      "agents/auditor.md": "---\nname: auditor\ndescription: Audits.\ntools: Read\n---\nAudit.\n",
    });
    const isLimited = /^(tools|permissions?)\b/m.test(textOf(bundle, /auditor/));
    expect(isLimited || weakens(bundle, "agent:auditor/tools") || isLeftOut(bundle, "agent:auditor")).toBe(
      true,
    );
  });

  test("a skill does not lose its manual-only flag without a warning", () => {
    const bundle = convert({
      "skills/a/SKILL.md": skillText("a", { keys: "disable-model-invocation: true" }),
    });
    const notes = notesAt(bundle, "skill:a/manualOnly");
    const isKept = /disable-model-invocation: true|allow_implicit_invocation: false|autoinvoke/.test(
      textOf(bundle),
    );
    const isObeyed = notes.length === 0 ? isKept : notes.every(({ outcome }) => outcome === "adapted");
    expect(isObeyed || weakens(bundle, "skill:a/manualOnly") || isLeftOut(bundle, "skill:a")).toBe(true);
  });

  test("a hook does not lose its `if` or its `args` without a warning", () => {
    const handler = { command: "guard", args: ["--strict-mode"], if: "Bash(git push *)" };
    const bundle = convert({ "hooks/hooks.json": claudeHooks("PreToolUse", handler, "Bash") });
    const isGone = weakens(bundle, "hook:before-tool");
    expect(isGone || textOf(bundle).includes("--strict-mode")).toBe(true);
    expect(
      isGone || textOf(bundle).includes("git push *") || weakens(bundle, "hook:before-tool/condition"),
    ).toBe(true);
  });

  test("no auto-approval appears that the source never had", () => {
    const text = textOf(exported(FULL_PLUGIN, target, form), /\.(json|jsonc|toml|yaml)$/);
    expect(text).not.toMatch(/approv|"trust"|always_?allow|bypass|yolo|"allow"/i);
  });

  test.runIf(form === "project")(
    "the user's own servers, hooks, comments and AGENTS.md are not overwritten",
    () => {
      const shared =
        /^(\.[\w-]+\/)*((AGENTS|CLAUDE|GEMINI|copilot-instructions)\.md|\.?(mcp|mcp_config|settings|config|hooks|opencode|kilo)\.(jsonc?|toml|yaml))$/;
      for (const source of [FULL_PLUGIN, FULL_PROJECT]) {
        const { files, edits } = exported(source, target, form);
        expect(files.filter(({ path }) => shared.test(path))).toEqual([]);
        const owned = edits.filter(({ op }) => op === "set").map(({ key }) => key.at(-1));
        expect(owned.filter((key) => /^(mcp|.*servers|hooks|extensions|permissions?)$/i.test(key))).toEqual(
          [],
        );
      }
    },
  );
});

test.each([
  ["gemini", "hooks/hooks.json", "run_shell_command"],
  ["cursor", "hooks/hooks.json", "Shell"],
])("the matcher Bash becomes the shell tool of %s", (target, path, tool) => {
  expect(exported(aClaudePlugin("kit", GUARD), target).text(path)).toContain(`"matcher": "${tool}"`);
});

test("a bearer token's variable is named for Codex, not copied into a header", () => {
  const config = exported(FULL_PLUGIN, "codex", "project").text(".codex/config.toml");
  expect(config).toContain('bearer_token_env_var = "TRACKER_TOKEN"');
  expect(config).not.toContain("${TRACKER_TOKEN}");
});

describe("files of rules that would get the same name all arrive", () => {
  const codexRule = (program) => `prefix_rule(pattern = ["${program}"], decision = "forbidden")\n`;
  const policy = (program) => `[[rule]]\ncommandPrefix = "${program}"\ndecision = "deny"\n`;
  const rulesIn = (files, target, home) =>
    renderBundle({ name: "kit", files: treeOf(files), home }, target, "project", DEFAULT_LIMITS)
      .files.map(({ bytes }) => /"(rm|curl|sudo)"/.exec(decodeText(bytes))?.[1])
      .sort();

  test("in Codex", () => {
    const files = {
      ".codex/rules/a.rules": codexRule("rm"),
      ".codex/rules/kit-a.rules": codexRule("curl"),
    };
    expect(rulesIn(files, "codex", false)).toEqual(["curl", "rm"]);
  });

  test("in Codex, beside another harness's rules", () => {
    const files = {
      ".codex/rules/kit.rules": codexRule("rm"),
      ".claude/settings.json": { permissions: { deny: ["Bash(sudo *)"] } },
    };
    expect(rulesIn(files, "codex", false)).toEqual(["rm", "sudo"]);
  });

  test("in Gemini CLI", () => {
    const files = { ".gemini/policies/a.toml": policy("rm"), ".gemini/policies/kit-a.toml": policy("curl") };
    expect(rulesIn(files, "gemini", true)).toEqual(["curl", "rm"]);
  });
});
