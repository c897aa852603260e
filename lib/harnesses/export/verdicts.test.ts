import { expect, test } from "vitest";
import { aClaudePlugin, analyseOne, exported, skillText } from "@/test/packages";
import { isIdle } from "../kit/fields/idle-keys";
import { SKILL_FIELDS } from "../kit/fields/skill-fields";
import { LAYOUTS } from "../registry";

const skillWith = (keys) => ({ "SKILL.md": skillText("pdf", { keys }) });
const agentWith = (keys) =>
  aClaudePlugin("demo", { "agents/a.md": `---\nname: a\ndescription: Audits.\n${keys}\n---\nAudit it.\n` });
const IDLE = "author: Ada\ntags: [pdf, forms]\nsource: community\nrisk-level: low";

test("keys that no harness acts on change no verdict and no note", () => {
  expect(analyseOne(skillWith(IDLE)).compatibility).toEqual(analyseOne(skillWith("")).compatibility);
  expect(analyseOne(agentWith("author: Ada")).compatibility).toEqual(analyseOne(agentWith("")).compatibility);
});

test.each([
  ["claude", "plugin", "skills/pdf"],
  ["claude", "project", ".claude/skills/pdf"],
  ["codex", "plugin", "skills/pdf"],
  ["skills", "plugin", "pdf"],
])("%s gets such a skill as it was written, as a %s", (target, form, folder) => {
  const { verdict, text } = exported(skillWith(IDLE), target, form);
  expect([verdict, text(`${folder}/SKILL.md`)]).toEqual(["native", skillWith(IDLE)["SKILL.md"]]);
});

test.each([
  "tools: Read",
  "requires-confirmation: true",
  "platforms: [macos]",
  "mcpServers: {a: {command: a}}",
])("%s may matter, so it is noted, and no other harness is handed it", (keys) => {
  const { verdict, text } = exported(skillWith(keys), "codex");
  expect([verdict, text("skills/pdf/SKILL.md")]).toEqual(["partial", skillText("pdf")]);
});

test("an unknown key of an agent may matter", () => {
  expect(exported(agentWith("memory: project"), "copilot_cli").verdict).toBe("partial");
});

test("no key that a harness is known to act on counts as idle", () => {
  const understood = LAYOUTS.flatMap(({ layout }) => layout.parts.flatMap((part) => part.understands ?? []));
  const { version, license, compatibility, metadata, ...acting } = SKILL_FIELDS;
  const keys = [...understood, ...Object.values(acting).flatMap((field) => field.keys)];
  expect(keys.filter((key) => isIdle({ kind: "skill" }, { key }))).toEqual([]);
});

test.each([
  ["a hint", skillWith("argument-hint: <file>"), "codex"],
  ["a hint that stays in the file", skillWith("argument-hint: <file>"), "skills"],
  ["an icon", skillWith("icon: book"), "codex"],
  ["a colour", agentWith("color: blue"), "copilot_cli"],
  ["a logo", aClaudePlugin("demo", { "skills/pdf/SKILL.md": skillText("pdf") }, { logo: "a.png" }), "codex"],
])("%s is noted, and is no lost behaviour", (_, files, target) => {
  const { verdict, notes } = exported(files, target);
  expect([verdict, notes.length]).toEqual(["adapted", 1]);
});
