import { expect, test } from "vitest";
import { decodeText } from "../text/strings";
import { mergeTrees } from "./merge";
import { makeFile } from "./tree";

type Files = Record<string, string>;

function merge(...sides: [Files, Files, Files]) {
  const [base = [], mine = [], theirs = []] = sides.map((files) =>
    Object.entries(files).map(([path, text]) => makeFile(path, text)),
  );
  const { files, conflicts } = mergeTrees({ base, mine, theirs });
  return { files: Object.fromEntries(files.map(({ path, bytes }) => [path, decodeText(bytes)])), conflicts };
}

test("both sides' edits, new files and removals are kept", () => {
  expect(
    merge(
      { a: "1\n2\n3\n", gone: "x", dropped: "y" },
      { a: "one\n2\n3\n", dropped: "y", mine: "m" },
      { a: "1\n2\nthree\n", gone: "x", theirs: "t" },
    ),
  ).toEqual({ files: { a: "one\n2\nthree\n", mine: "m", theirs: "t" }, conflicts: [] });
});

test("converted line ends are no edit", () => {
  expect(merge({ a: "1\n2\n3\n" }, { a: "one\r\n2\r\n3\r\n" }, { a: "1\n2\nthree\n" })).toEqual({
    files: { a: "one\n2\nthree\n" },
    conflicts: [],
  });
});

test("each kind of conflict is named", () => {
  const { conflicts } = merge(
    { a: "1\n2\n", b: "x", c: "\0" },
    { a: "1\nmine\n", b: "changed", c: "\0m", d: "file" },
    { a: "1\ntheirs\n", c: "\0t", "d/e": "in a folder" },
  );
  expect(conflicts).toEqual([
    { path: "a", kind: "lines", lines: [{ line: 2, base: "2\n", mine: "mine\n", theirs: "theirs\n" }] },
    { path: "b", kind: "removed", lines: [] },
    { path: "c", kind: "whole", lines: [] },
    { path: "d", kind: "whole", lines: [] },
  ]);
});
