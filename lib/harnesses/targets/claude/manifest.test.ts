import { expect, test } from "vitest";
import { aClaudePlugin, exported } from "@/test/packages";

const agent = (name) => `---\nname: ${name}\ndescription: Works.\n---\nWork.\n`;
const FILES = { "crew/one.md": agent("one"), "crew/two.md": agent("two"), "lone.md": agent("lone") };

test.for([
  ["./crew/", ["./crew/one.md", "./crew/two.md"], "adapted"],
  [["./crew", "./lone.md"], ["./crew/one.md", "./crew/two.md", "./lone.md"], "adapted"],
  ["./lone.md", "./lone.md", "native"],
])("the manifest names agents by file, never by folder: %j", ([agents, expected, verdict]) => {
  const bundle = exported(aClaudePlugin("crew", FILES, { agents }), "claude");
  expect(bundle.json(".claude-plugin/plugin.json").agents).toEqual(expected);
  expect(bundle.verdict).toBe(verdict);
});
