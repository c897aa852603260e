import { expect, test } from "vitest";
import { installed, projectOf, snapshot, write } from "@/test/install-roots";
import { planWrites, wantFile, withLock } from ".";
import { stage } from "./stage";
import { matchesStamp, saveStamp } from "./stamp";

const many = (folder, count = 20) =>
  Array.from({ length: count }, (_, n) =>
    wantFile(
      "acme/a",
      `${folder}/s${n >> 1}/${n % 2 ? "deep/run.sh" : "SKILL.md"}`,
      "x".repeat(n),
      n % 2 ? "755" : "644",
    ),
  );

const asInstalled = (wanted) =>
  Object.fromEntries(
    wanted.map(({ path, mode, read }) => [path, (mode === "755" ? "(executable) " : "") + read()]),
  );
const filesIn = (root) =>
  Object.fromEntries(Object.entries(installed(root)).filter(([path]) => !path.endsWith("/")));

test("many files arrive whole, in new folders and in the user's own", async () => {
  const root = projectOf({ ".old/mine": "mine" });
  const large = wantFile("acme/a", ".new/s0/large", "y".repeat(300_000));
  const wanted = [...many(".new"), ...many(".old"), large, wantFile("acme/a", ".old/beside", "b")];
  await write(root, wanted);
  expect(filesIn(root.folder)).toEqual({ ...asInstalled(wanted), ".old/mine": "mine" });
  await write(root, []);
  expect(snapshot(root.folder)).toEqual({ ".old/": "", ".old/mine": "mine" });
});

test("once files are staged, no stamp keeps the next run from clearing up", async () => {
  const root = projectOf();
  await write(root, [wantFile("acme/a", ".tool/a", "a")]);
  saveStamp(root, "inputs", [".tool/a"]);
  const isStamped = () => matchesStamp(root, async () => "inputs");
  expect(await isStamped()).toBe(true);
  await withLock(root, (keepLock) => stage(root, planWrites(root, { wanted: many(".new") }).steps, keepLock));
  expect(await isStamped()).toBe(false);
});

test("a folder that takes the place of our file arrives whole", async () => {
  const root = projectOf();
  await write(root, [wantFile("acme/a", ".tool/x", "a file")]);
  const wanted = [wantFile("acme/a", ".tool/x/deep/a", "a"), wantFile("acme/a", ".tool/x/b", "b")];
  await write(root, wanted);
  expect(filesIn(root.folder)).toEqual(asInstalled(wanted));
});

test.each([
  ["the first", (wanted, bad) => [bad, ...wanted]],
  ["the last", (wanted, bad) => [...wanted, bad]],
])("nothing is changed if %s of many files cannot be written", async (_, arrange) => {
  const root = projectOf();
  const wanted = arrange(many(".new"), wantFile("acme/a", `.new/s0/${"n".repeat(300)}`, ""));
  await expect(write(root, wanted)).rejects.toThrow(/ENAMETOOLONG.*Nothing was changed/);
  expect(snapshot(root.folder)).toEqual({});
});
