import { expect, test } from "vitest";
import { digestOf } from "./edit-hashes";

test("a value's digest is the one that clients have stored, in any order of keys", () => {
  const stored = "76597746abe9b303518b32a806eecc5abc2d2d17a393a946e033cd83fdadc603";
  expect(digestOf({ a: true, B: [{ y: "é", x: null }], 10: 0, 9: 0 })).toBe(stored);
  expect(digestOf({ 9: 0, 10: 0, B: [{ x: null, y: "é" }], a: true })).toBe(stored);
});
