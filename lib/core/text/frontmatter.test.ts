import { expect, test } from "vitest";
import { parse } from "yaml";
import { DEFAULT_LIMITS } from "../limits";
import { joinFrontmatter, parseFrontmatter, splitFrontmatter } from "./frontmatter";

test.each([
  ["---\na: 1\n---\nBody", { frontmatter: "a: 1\n", body: "Body", bodyLine: 4 }],
  ["\uFEFF--- \r\na: x --- y\r\n---\r\nBody", { frontmatter: "a: x --- y\n", body: "Body", bodyLine: 4 }],
  ["---\n---", { frontmatter: "", body: "", bodyLine: 3 }],
  ["---\nnever closed", { body: "---\nnever closed", bodyLine: 1 }],
])("splits %j", (text, expected) => {
  expect(splitFrontmatter(text)).toEqual(expected);
});

test.each([
  ["globs: **/*\nalwaysApply: false\n", { globs: "**/*", alwaysApply: false }],
  [
    "argument-hint: [a] | [b]\ndescription: |\n  One\n  Two\n",
    { "argument-hint": "[a] | [b]", description: "One\nTwo\n" },
  ],
  ["paths:\n  - **/*.ts\n  - 'docs/*'\n", { paths: ["**/*.ts", "docs/*"] }],
  [
    "description: Use it\n<example>\nuser: Hi\n</example>\ntools: Read\n",
    { description: "Use it <example> user: Hi </example>", tools: "Read" },
  ],
  ["name: a\nname: b\n", { name: "b" }],
])("reads what strict YAML rejects: %j", (text, value) => {
  expect(parseFrontmatter(text, DEFAULT_LIMITS)).toMatchObject({
    value,
    malformed: { line: expect.any(Number) },
  });
});

test("keeps a version's digits, and makes escapes storable", () => {
  const parsed = parseFrontmatter('version: 1.10\nname: "a\\0b"\n', DEFAULT_LIMITS);
  expect(parsed.value).toEqual({ version: "1.10", name: "a\uFFFDb" });
  expect(parsed.lineOf(["name"])).toBe(3);
});

test.each(["1.1", "1.2"])("writes text that YAML %s reads as text", (version) => {
  const data = { a: "yes", b: "2026-01-01", c: "1.10", d: "x: y", e: "one\n---\ntwo" };
  expect(parse(splitFrontmatter(joinFrontmatter(data, "")).frontmatter, { version })).toEqual(data);
});
