import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../limits";
import { parseData, stringifyData } from "./data-formats";

test.each([
  ["json", '{ // note\n"a": {\n"b": [1,],\n},\n}', 3],
  ["toml", "# note\n[a]\nb = [1]\n", 3],
  ["yaml", "# note\na:\n  b:\n    - 1\n", 3],
])("reads %s with the line of each key", (format, text, line) => {
  const parsed = parseData(text, format, DEFAULT_LIMITS);
  expect([parsed.value, parsed.lineOf(["a", "b"])]).toEqual([{ a: { b: [1] } }, line]);
});

test.each([
  ["json", '{\n"a" 1}'],
  ["toml", "a = 1\nb = = 2"],
  ["yaml", "a: 1\nb: c: d"],
])("gives the line of a fault in %s", (format, text) => {
  expect(parseData(text, format, DEFAULT_LIMITS)).toMatchObject({ fault: expect.any(String), line: 2 });
});

test.each([100, 200_000])("refuses nesting of %i levels by the limit's name", (depth) => {
  const parsed = parseData("[".repeat(depth) + "]".repeat(depth), "json", DEFAULT_LIMITS);
  expect(parsed).toMatchObject({ overLimit: true, fault: expect.stringContaining("SKILLCRIB_MAX_NESTING") });
});

test.each([
  ["yaml", { "\ufeffkey": 1 }, { "\ufeffkey": 1 }],
  ["yaml", { list: [["\n  \n"]] }, { list: [["\n  \n"]] }],
  ["toml", { list: [null, 1] }, { list: [1] }],
])("%s writes %j so that it can be read", (format, written, read) => {
  expect(parseData(stringifyData(written, format), format, DEFAULT_LIMITS).value).toEqual(read);
});
