import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { brokenReferences } from "./doc-references";
import { CHECKOUT } from "./hub-process";

test("every link, file and script that the manual names exists, and every page that the source names", () => {
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = execFileSync("git", listing, { cwd: CHECKOUT, encoding: "utf8" })
    .split("\0")
    .filter((path) => path && existsSync(join(CHECKOUT, path)));
  expect(files).toContain("docs/tutorial.md");
  const read = (path: string) => readFileSync(join(CHECKOUT, path), "utf8");
  expect(brokenReferences({ files, read })).toEqual([]);
});

function brokenWith(path: string, text: string) {
  const contents: Record<string, string> = {
    "package.json": JSON.stringify({ scripts: { build: "" } }),
    "docs/guide.md": "# Guide\n## Set `it` up, once\n## Notes\n## Notes\n```sh\n# Comment\n```\n",
    "docs/images/page.png": "",
    "lib/core/paths.ts": "",
    [path]: text,
  };
  return brokenReferences({ files: Object.keys(contents), read: (file) => contents[file] });
}

test.each([
  ["[a](../guide.md)", "[a](guide.md)", "guide.md does not exist"],
  ["![a](../images/page.png)", "![a](../images/old.png)", "../images/old.png does not exist"],
  ["[a]: ../guide.md", "[a]: ../old.md", "../old.md does not exist"],
  ["[a](../guide.md#set-it-up-once)", "[a](../guide.md#set-up)", "../guide.md#set-up names no heading"],
  ["[a](../guide.md#notes-1)", "[a](../guide.md#comment)", "../guide.md#comment names no heading"],
  ["# [Top](#top)", "# [Top](#end)", "#end names no heading"],
  ["`lib/core/paths.ts`", "`lib/core/policy.ts`", "lib/core/policy.ts does not exist"],
  ["`lib/core/`", "`lib/old/`", "lib/old/ does not exist"],
  ["`lib/core/NAME.ts`", "`lib/old/*.ts`", "lib/old/*.ts does not exist"],
  ["`vitest run lib/core`", "`vitest run lib/old`", "lib/old does not exist"],
  ["`core/paths.ts`", "`ore/paths.ts`", "ore/paths.ts does not exist"],
  ["`npm run -s build`", "`npm run -s make`", "package.json has no script make"],
  ["```sh\nnpm run build\n```", "```sh\nnpm run make\n```", "package.json has no script make"],
])("a page may hold %j, but not %j", (good, bad, problem) => {
  expect(brokenWith("docs/authors/page.md", good)).toEqual([]);
  expect(brokenWith("docs/authors/page.md", bad)).toEqual([`docs/authors/page.md:1: ${problem}`]);
});

test.each([
  ["lib/message.ts", 'const hint = "See PAGE.";'],
  ["deploy/replicas.yml", "# See PAGE."],
  ["e2e/rig.ts", "// See PAGE."],
  ["lib/settings.test.ts", 'new URL("../PAGE", import.meta.url);'],
])("%s may name only a page that exists", (path, line) => {
  expect(brokenWith(path, line.replace("PAGE", "docs/guide.md#notes"))).toEqual([]);
  expect(brokenWith(path, line.replace("PAGE", "docs/old.md"))).toEqual([
    `${path}:1: docs/old.md does not exist`,
  ]);
});

test("outside addresses, a user's own files and the files of made-up packages are not checked", () => {
  expect(brokenWith("README.md", "[a](https://example.com/a) `.claude/skills/` `hooks/hooks.json`")).toEqual(
    [],
  );
  expect(brokenWith("lib/facts.ts", "// https://example.com/docs/hooks.md")).toEqual([]);
  expect(brokenWith("lib/import.test.ts", 'const files = { "docs/style.md": "" };')).toEqual([]);
});
