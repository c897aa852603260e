import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeFile } from "@/lib/core/files/tree";
import { GUARDED_PLUGIN, skillcrib, skillText } from "@/test/client";
import { folderOf } from "@/test/folders";
import { fillFolder } from "../machine/out-folder";

async function exportTo(entries, flags, out = join(folderOf(), "new/out")) {
  const result = await skillcrib(["export", folderOf(entries), "--out", out, ...flags.split(" ")]);
  return { ...result, out, read: (path) => readFileSync(join(out, path), "utf8") };
}

const TWO_SKILLS = { "a/SKILL.md": skillText("a"), "b/SKILL.md": skillText("b") };

test("one package fills the folder itself, with its modes", async () => {
  const { code, out, read } = await exportTo(GUARDED_PLUGIN, "--target claude", folderOf());
  expect(code).toBe(0);
  expect(read("skills/deploy/SKILL.md")).toBe(skillText("deploy"));
  expect(statSync(join(out, "guard.sh")).mode & 0o100).toBe(0o100);
  expect(statSync(join(out, "hooks/hooks.json")).mode & 0o111).toBe(0);
});

test("the project form writes its settings as new files", async () => {
  const { read } = await exportTo(GUARDED_PLUGIN, "--target claude --form project");
  expect(JSON.parse(read(".claude/settings.json")).hooks.PreToolUse).toHaveLength(1);
});

test("a lost restriction is noted, and warned of", async () => {
  const { code, stdout, stderr } = await exportTo(GUARDED_PLUGIN, "--target skills");
  expect(code).toBe(0);
  expect(stdout).toMatch(/dropped .*hooks\.json:\d+ .*weakens a restriction/);
  expect(stderr).toContain("skills will not enforce 1 restriction");
});

test("several packages get a folder each, unless one is chosen", async () => {
  expect(readdirSync((await exportTo(TWO_SKILLS, "--target claude")).out)).toEqual(["a", "b"]);
  const one = await exportTo(TWO_SKILLS, "--target claude --package b");
  expect(JSON.parse(one.read(".claude-plugin/plugin.json")).name).toBe("b");
  expect(await exportTo(TWO_SKILLS, "--target claude --package c")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("There are: a, b."),
  });
});

test("a package that the target cannot use is not written, and the exit code says so", async () => {
  const { "skills/deploy/SKILL.md": _skill, ...onlyHook } = GUARDED_PLUGIN;
  const { code, stdout, out } = await exportTo(onlyHook, "--target skills");
  expect([code, existsSync(out)]).toEqual([1, false]);
  expect(stdout).toContain("unsupported, not written");
});

test.each([
  ["is not empty", ""],
  ["is not a folder", "mine.txt"],
])("an output that %s is left alone", async (mention, inside) => {
  const folder = folderOf({ "mine.txt": "mine" });
  const result = await exportTo(TWO_SKILLS, "--target claude", join(folder, inside));
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(mention) });
  expect(readdirSync(folder)).toEqual(["mine.txt"]);
  expect(readFileSync(join(folder, "mine.txt"), "utf8")).toBe("mine");
});

test("a write that fails half-way leaves the folder as it was", async () => {
  const folder = folderOf();
  const files = ["a", "b/c", "a/under-a-file"].map((path) => makeFile(path, ""));
  await expect(fillFolder(folder, files)).rejects.toMatchObject({ code: "out_unwritable" });
  expect(readdirSync(folder)).toEqual([]);
});
