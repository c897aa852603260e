import { expect, test } from "vitest";
import { filePath, sameSitePath } from "./paths";

test("a path on this site is kept, with its query and fragment", () => {
  expect(sameSitePath("/teams/core?q=a#people")).toBe("/teams/core?q=a#people");
});

test.each([
  undefined,
  "https://example.com/",
  "//example.com",
  "/\\example.com",
  "/\t/example.com",
  "/.//example.com",
  "javascript:alert(1)",
])("%j leads home instead", (path) => {
  expect(sameSitePath(path)).toBe("/");
});

test("a file's name stays one piece of its address", () => {
  const ref = { team: "core", name: "notes", version: "1.0.0" };
  expect(filePath(ref, "a b/50% #1?.md", { target: "skills", form: undefined })).toBe(
    "/packages/core/notes/1.0.0/files/a%20b/50%25%20%231%3F.md?target=skills",
  );
});
