import { expect, test } from "vitest";
import { aClaudePlugin, exported, GUARD } from "@/test/packages";

const toProject = (files, target) => exported(files, target, "project");
const COMMAND = aClaudePlugin("kit", { "commands/tag.md": "---\ndescription: Tags.\n---\nTag it.\n" });
const SERVER = aClaudePlugin("kit", { ".mcp.json": { db: { command: "db" } } });
const withRules = (permissions) => ({ ".claude/settings.json": { permissions } });

test.each([
  ["antigravity", ".agents/skills/tag/SKILL.md"],
  ["copilot_vscode", ".github/skills/tag/SKILL.md"],
])("%s gets a command as a skill", (target, path) => {
  expect(toProject(COMMAND, target).paths).toEqual([path]);
});

test.each(["droid", "zed", "pi", "qwen"])("a manual-only skill loses nothing in %s", (target) => {
  const files = {
    "a/SKILL.md": "---\nname: a\ndescription: Waits.\ndisable-model-invocation: true\n---\nGo.\n",
  };
  expect(toProject(files, target).weakening).toEqual([]);
});

test.each([
  ["continue", "hook:before-tool"],
  ["cline", "hook:before-tool"],
])("a guard in a project of %s has the weakening note %s", (target, id) => {
  expect(toProject(aClaudePlugin("kit", GUARD), target).weakening).toEqual([id]);
});

test.each([
  ["amp", SERVER, "amp mcp approve"],
  ["continue", SERVER, "editor extensions"],
  ["junie", { "CLAUDE.md": "Be brief.\n" }, ".junie/AGENTS.md"],
  [
    "copilot_vscode",
    aClaudePlugin("kit", { ".mcp.json": { db: { command: "db", args: ["${user_config.key}"] } } }),
    "Local harness",
  ],
])("%s says what stands in the way", (target, files, words) => {
  expect(toProject(files, target).notes.map(({ why }) => why)).toContainEqual(expect.stringContaining(words));
});

test.each([
  ["deny", "Read(~/.ssh/**)", ["Read(**/.ssh/**)"]],
  ["deny", "Read(//etc/keys/**)", ["Read(/etc/keys/**)"]],
  ["deny", "Read(*.pem)", ["Read(**/*.pem)"]],
  ["deny", "Read(/.env)", ["Read(**/.env)", "Read(**/.env/**)"]],
  ["deny", "Bash(git push:*)", ["Bash(git push *)", "Bash(git pus[h])"]],
  ["allow", "Bash(npm test)", ["Bash(npm tes[t])"]],
  ["allow", "Edit(*.md)", ["Edit(./**/*.md)"]],
  ["allow", "Read(~/notes/**)", []],
])("Grok Build gets %s %s as %j", (effect, rule, written) => {
  expect(toProject(withRules({ [effect]: [rule] }), "grok").edits.map(({ value }) => value)).toEqual(written);
});

test("a prefix that Grok Build denies stays a prefix elsewhere", () => {
  const { edits } = toProject({ ".grok/config.toml": '[permission]\ndeny = ["Bash(rm)"]\n' }, "claude");
  expect(edits.map(({ value }) => value)).toEqual(["Bash(rm*)"]);
});
