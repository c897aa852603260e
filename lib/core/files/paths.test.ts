import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../limits";
import { checkNoCollisions, checkPath, normalisePath, showPath } from "./paths";

const refusal = (code) => expect.objectContaining({ code });

test.each([
  ["./a//b/./c.md", "a/b/c.md"],
  ["agents\\openai.yaml", "agents/openai.yaml"],
  ["cafe\u0301.md", "caf\u00e9.md"],
  ["./", ""],
])("%j is normalised to %j", (written, path) => {
  expect(normalisePath(written)).toBe(path);
});

test.each(["a b/c (1).md", "..a/b..c", ".github/x", "console.md", "com10", "技能/说明.md", "👩‍💻.md"])(
  "%j is allowed",
  (path) => {
    expect(() => checkPath(path, DEFAULT_LIMITS)).not.toThrow();
  },
);

test.each(
  Object.entries({
    path_escapes: ["../a", "a/../b", "a\\..\\b", "/a", "C:\\a", "\\\\host\\share"],
    path_invalid: ["", "a//b", "a/", "a\\b", "a\nb", "a\0b", "a\u009b", "gpj.\u202eexe", ".g\u200cit/config"],
    path_not_portable: [
      "a:b",
      "c:a",
      "a?/b",
      "a./b",
      "a ",
      "NUL",
      "a/aux.md",
      "com1.tar.gz",
      "GIT~1/x",
      ".git/x",
    ],
    path_encoding: ["r\ufffdsum.md", "a\ud800"],
    limit_exceeded: ["é".repeat(121), `${"a/".repeat(32)}b`],
  }).flatMap(([code, paths]) => paths.map((path) => [showPath(path), code, path])),
)("%j is refused as %s", (_shown, code, path) => {
  expect(() => checkPath(path, DEFAULT_LIMITS)).toThrow(refusal(code));
});

test.each([
  ["a.md", "A.md"],
  ["Docs/a", "docs/b"],
  ["straße", "STRASSE"],
  ["a", "a/b"],
  ["a/b", "a"],
  ["a", "a"],
])("%j collides with %j", (...paths) => {
  expect(() => checkNoCollisions(paths)).toThrow(refusal("path_collision"));
});

test("files that only share a folder or a prefix do not collide", () => {
  expect(() => checkNoCollisions(["a/b", "a/c", "ab", "a.md", "b/a"])).not.toThrow();
});

test("a shown path spells out what a terminal would obey", () => {
  expect(showPath("a\u001b[2J\r\u202e")).toBe("a\\u{1b}[2J\\u{d}\\u{202e}");
});
