import { expect, test } from "vitest";
import { makeFile } from "@/lib/core/files/tree";
import { setupOf } from "@/lib/harnesses";
import { Placement } from "./placement";

const ROOT = { scope: "project", folder: "/project", home: "/home/me", platform: "linux" };
const withFile = (path) => ({ files: [makeFile(path, "x")], edits: [], runs: [] });
const withEdit = (file, value = {}) => ({
  files: [],
  edits: [{ op: "set", file, key: ["servers", "a"], value }],
  runs: [],
});

test.each([
  ["project", withFile("../out")],
  ["project", withFile(".claude/skills/../../../out")],
  ["project", withFile("/etc/out")],
  ["project", withFile("~/.claude/skills/a/SKILL.md")],
  ["project", withFile(".github/workflows/ci.yml")],
  ["project", withFile(".agents/skillcrib.json")],
  ["project", withEdit("package.json")],
  ["user", withFile(".bashrc")],
  ["user", withFile("bin/git")],
  ["user", withFile(".claude/.credentials.json")],
])("in a %s's folder, a hub cannot have us write %j", (scope, contents) => {
  expect(() => new Placement({ ...ROOT, scope }, "claude").wanted("acme/a", contents)).toThrow(
    expect.objectContaining({ code: "path_escapes" }),
  );
});

test("a script outside the harness's folders has to be agreed to", () => {
  const placement = new Placement(ROOT, "claude");
  expect(placement.runs("acme/a", withFile("scripts/a.sh"))).toMatchObject([
    { kind: "file", command: "scripts/a.sh" },
  ]);
  expect(placement.runs("acme/a", withFile(".claude/skills/a/SKILL.md"))).toEqual([]);
});

test.each([
  ["darwin", "~/Library/Application Support/Claude/claude_desktop_config.json"],
  ["win32", "~/AppData/Roaming/Claude/claude_desktop_config.json"],
])("on %s, a server in a file of the home folder gets the project's name and path", (platform, path) => {
  const [file] = setupOf("claude_desktop").globalFiles;
  const placement = new Placement({ ...ROOT, platform }, "claude_desktop");
  expect(placement.wanted("acme/a", withEdit(file, { args: ["${PROJECT_ROOT}/a.js"] }))).toMatchObject([
    {
      path,
      key: ["servers", expect.stringMatching(/^agents__[0-9a-f]{8}__a$/)],
      value: { args: ["/project/a.js"] },
    },
  ]);
});
