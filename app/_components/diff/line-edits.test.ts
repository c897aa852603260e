import { expect, test } from "vitest";
import { diffLines } from "@/lib/core/files/changes";
import { lineEdits } from "./line-edits";

function edited(before, after) {
  const edits = lineEdits(diffLines(before, after, 3).flat());
  return [...edits].map(([line, { start, end }]) => line.text.slice(start, end));
}

test("marks the words that changed within a replaced line", () => {
  expect(edited("a\ncurl https://one.example/x\n", "a\ncurl https://two.example/x\n")).toEqual([
    "one",
    "two",
  ]);
  expect(edited("x x\n", "x x x\n")).toEqual(["", " x"]);
});

test("marks a line end that is all that changed", () => {
  expect(edited("run\n", "run\r\n")).toEqual(["", "\r"]);
});

test("marks nothing in lines that have nothing in common, or no partner", () => {
  expect(edited("  one\n", "  two\n")).toEqual([]);
  expect(edited("run a\n", "run b\nrun c\n")).toEqual([]);
});
