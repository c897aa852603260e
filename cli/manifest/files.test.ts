import { expect, test } from "vitest";
import { projectOf } from "@/test/install-roots";
import { emptyLockfile, openDocuments } from "./files";
import { LOCKFILE, MANIFEST } from "./names";

const entry = { version: "latest", targets: ["claude"] };

test.each([
  [MANIFEST, "", 1, "value expected"],
  [MANIFEST, '{\n"format": 1\n"packages": {}}', 3, "comma expected"],
  [MANIFEST, '{\n"format": 2}', 2, "newer client"],
  [MANIFEST, '{"format": 1,\n"pakages": {}}', 2, "pakages"],
  [MANIFEST, '{"format": 1, "packages": {\n"lint": {"targets": ["claude"]}}}', 2, "team/name"],
  [LOCKFILE, '{"format": 1,\n<<<<<<< HEAD\n}', 2, "merge conflict"],
  [
    LOCKFILE,
    '{"format": 1, "packages": {"a/b": {"requested": "*", "version": "1.0.0",\n"digest": "../x"}}}',
    2,
    "sha256:",
  ],
])("%s as %j stops the run at line %i", (path, text, line, why) => {
  expect(() => openDocuments(projectOf({ [path]: text }))).toThrow(new RegExp(`^${path}:${line}: .*${why}`));
});

test("adding to a manifest and removing again keeps it as it was saved", () => {
  const text =
    '\uFEFF{\r\n\t"format": 1,\r\n\t"packages": {\r\n\t\t"a/b": {"targets": ["claude"]}, // why\r\n\t},\r\n}';
  const change = (content, edit) => {
    const { manifest, save } = openDocuments(projectOf({ [MANIFEST]: content }));
    return save(edit(manifest), emptyLockfile())[0].content;
  };
  const added = change(text, (was) => ({
    ...was,
    packages: { ...was.packages, "a/c": entry },
    collections: { "a/all": { targets: ["zed"] } },
  }));
  expect(String(added)).toMatch(/\/\/ why\r\n\t\t"a\/c"[\s\S]*"a\/all"/);
  expect(String(change(added, (was) => ({ ...was, packages: { "a/b": entry }, collections: {} })))).toBe(
    text,
  );
});
