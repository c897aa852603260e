import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { installed, projectOf, snapshot, write } from "@/test/places";
import { applyPlan, planWrites, wantFile, withLock } from ".";
import { BATCH_FILES } from "./bulk";
import { Stage } from "./stage";
import { readStamp, saveStamp } from "./stamp";

const STAGE = ".skillcrib/state/stage";

const many = (folder, count = BATCH_FILES * 3 + 7) =>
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

/** As a sync does it. `before` runs once the stage has seen what is foreseen. */
function writeForeseeing(place, foreseen, wanted, before = async () => {}) {
  return withLock(place, async () => {
    const stage = new Stage(place);
    stage.foresee(foreseen);
    await before();
    await applyPlan(planWrites(place, { wanted, links: true }), stage);
  });
}

const staged = (place, name) => existsSync(join(place.root, STAGE, name));
const hasSecondThread = availableParallelism() > 1;

test.each([
  ["none", () => []],
  ["half", (wanted) => wanted.filter((_, n) => n % 2)],
  ["all", (wanted) => wanted],
])("many files arrive whole, with %s of them foreseen", async (_, pick) => {
  const place = projectOf({ ".old/mine": "mine" });
  const large = wantFile("acme/a", ".new/s0/large", "y".repeat(300_000));
  const wanted = [...many(".new"), ...many(".old"), large, wantFile("acme/a", ".old/beside", "b")];
  await writeForeseeing(place, pick(wanted), wanted);
  expect(filesIn(place.root)).toEqual({ ...asInstalled(wanted), ".old/mine": "mine" });
  await write(place, []);
  expect(snapshot(place.root)).toEqual({ ".old/": "", ".old/mine": "mine" });
});

test.runIf(hasSecondThread)(
  "foreseen files are written before there is a plan, and in the stage alone",
  async () => {
    const place = projectOf();
    const wanted = many(".new");
    let held = 0;
    await writeForeseeing(place, wanted, wanted, async () => {
      await vi.waitUntil(() => staged(place, "folder-0/s99/deep/run.sh"), { timeout: 30_000 });
      expect(installed(place.root)).toEqual({});
      // An open file's number cannot go to another.
      held = openSync(join(place.root, STAGE, "folder-0/s0/SKILL.md"), "r");
    });
    expect(filesIn(place.root)).toEqual(asInstalled(wanted));
    expect(statSync(join(place.root, wanted[0].path)).ino).toBe(fstatSync(held).ino);
    closeSync(held);
  },
);

test.runIf(hasSecondThread)("a stage that is deleted while a question waits is filled again", async () => {
  const place = projectOf();
  const wanted = many(".new", BATCH_FILES + 2);
  await writeForeseeing(place, wanted, wanted, async () => {
    await vi.waitUntil(() => staged(place, `folder-0/s${BATCH_FILES / 2 - 1}/deep/run.sh`), {
      timeout: 30_000,
    });
    rmSync(join(place.root, STAGE), { recursive: true });
  });
  expect(filesIn(place.root)).toEqual(asInstalled(wanted));
});

test("once files are staged early, no stamp keeps the next run from clearing up", async () => {
  const place = projectOf();
  await write(place, [wantFile("acme/a", ".tool/a", "a")]);
  saveStamp(place, "inputs", [".tool/a"]);
  const wanted = many(".new");
  await writeForeseeing(place, wanted, wanted, async () => expect(await readStamp(place)).toBeUndefined());
});

test.each([
  ["one more file", (wanted) => [wantFile("acme/b", ".new/extra/SKILL.md", "no"), ...wanted]],
  ["other content", (wanted) => [wantFile("acme/a", wanted[0].path, "no"), ...wanted]],
  ["another mode", (wanted) => [{ ...wanted[0], mode: "755" }, ...wanted]],
])("the plan alone decides, where %s was foreseen", async (_, mistaken) => {
  const [place, plain] = [projectOf(), projectOf()];
  const wanted = many(".new");
  await writeForeseeing(place, mistaken(wanted), wanted);
  await write(plain, wanted);
  expect(installed(place.root)).toEqual(installed(plain.root));
});

test("a folder that takes the place of our file arrives whole", async () => {
  const place = projectOf();
  await write(place, [wantFile("acme/a", ".tool/x", "a file")]);
  const wanted = [wantFile("acme/a", ".tool/x/deep/a", "a"), wantFile("acme/a", ".tool/x/b", "b")];
  await writeForeseeing(place, wanted, wanted);
  expect(filesIn(place.root)).toEqual(asInstalled(wanted));
});

test("nothing is foreseen outside the place, by a path or through a link", async () => {
  const place = projectOf();
  symlinkSync(place.home, join(place.root, "away"));
  mkdirSync(join(place.root, "here"));
  const before = [snapshot(place.root), snapshot(place.home)];
  const wanted = [...many("away"), ...many("new/../../../.."), ...many(".git")];
  const read = vi.fn();
  const spied = wanted.map((item) => ({ ...item, read }));
  await expect(writeForeseeing(place, spied, wanted)).rejects.toMatchObject({ code: "path_escapes" });
  expect(read).not.toHaveBeenCalled();
  expect([snapshot(place.root), snapshot(place.home)]).toEqual(before);
});

test.each([
  ["the first", (wanted, bad) => [bad, ...wanted]],
  ["the last", (wanted, bad) => [...wanted, bad]],
])("nothing is changed if %s of many files cannot be written", async (_, arrange) => {
  const place = projectOf();
  const wanted = arrange(many(".new"), wantFile("acme/a", `.new/s0/${"n".repeat(300)}`, ""));
  // The second thread has met the first file by the time that its folder is there.
  const begun = () =>
    hasSecondThread && vi.waitUntil(() => staged(place, "folder-0/s0"), { timeout: 30_000 });
  await expect(writeForeseeing(place, wanted, wanted, begun)).rejects.toThrow(
    /ENAMETOOLONG.*Nothing was changed/,
  );
  expect(snapshot(place.root)).toEqual({});
});
