import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { zipOf } from "@/test/archives";
import { GUARDED_PLUGIN, skillcrib, skillText } from "@/test/client";
import { fileOf, folderOf } from "@/test/folders";

const anInput = () => folderOf({ "SKILL.md": skillText("a") });

test.each([
  ["does not exist", () => ["check", join(folderOf(), "absent")]],
  ["cut short", () => ["check", fileOf(zipOf(GUARDED_PLUGIN).subarray(0, 99))]],
  ["--no-ignore", () => ["check", folderOf({ ".gitignore": "*", "SKILL.md": skillText("a") })]],
  ["The targets are claude", () => ["check", anInput(), "--target", "cluade"]],
  ["Choose from warning", () => ["check", anInput(), "--fail-on", "everything"]],
  ["cannot be used with", () => ["check", anInput(), "--json", "--sarif"]],
  ["Did you mean check?", () => ["chek"]],
  ["--out", () => ["export", anInput(), "--target", "claude"]],
  ["It is empty", () => ["publish", anInput(), "--version", ""]],
])("a command that cannot run exits with 2 and one line: %s", async (mention, args) => {
  const result = await skillcrib(args());
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(result.stderr).toContain(mention);
});

test("help and the version exit with 0", async () => {
  expect(await skillcrib(["--version"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+/),
  });
  expect(await skillcrib(["check", "--help"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Exit codes"),
  });
});

const COMMAND = "echo \u001b]0;title\u0007\u009b2J\r\u202e\u{e0041}";
const WITH_CONTROLS = {
  ...GUARDED_PLUGIN,
  "hooks/hooks.json": JSON.stringify({
    hooks: { Stop: [{ hooks: [{ type: "command", command: COMMAND }] }] },
  }),
};
const controlsIn = (text) => text.replaceAll("\n", "").match(/[\p{Cc}\p{Cf}]/gu) ?? [];

test("a package's control characters are spelled out, never sent to the terminal", async () => {
  const { stdout } = await skillcrib(["check", folderOf(WITH_CONTROLS)]);
  expect(stdout).toContain("echo \\u001b]0;title\\u0007\\u009b2J\\u000d\\u202e\\udb40\\udc41");
  expect(controlsIn(stdout)).toEqual([]);
});

test("JSON escapes them too, and keeps their value", async () => {
  const result = await skillcrib(["check", folderOf(WITH_CONTROLS), "--json"]);
  expect(result.json().packages[0].runs.map((run) => run.command)).toContain(COMMAND);
  expect(controlsIn(result.stdout)).toEqual([]);
});

test("colour is only for terminals, only adds to the text, and yields to NO_COLOR", async () => {
  const args = ["check", folderOf(GUARDED_PLUGIN)];
  const plain = (await skillcrib(args)).stdout;
  const coloured = (await skillcrib(args, { isTTY: true })).stdout;
  expect(coloured).not.toBe(plain);
  expect(stripVTControlCharacters(coloured).replace(/ +$/gm, "")).toBe(plain);
  expect((await skillcrib(args, { isTTY: true, env: { NO_COLOR: "1" } })).stdout).toBe(plain);
});

test("help lists each command under the job that it does", async () => {
  const { stdout } = await skillcrib(["--help"]);
  const under = (heading) => stdout.split("\n\n").find((part) => part.startsWith(heading));
  expect(under("Find and install")).toMatch(/^ {2}add .*^ {2}sync /ms);
  expect(under("Write and publish")).toMatch(/^ {2}check /m);
  expect(under("Sign in")).toMatch(/^ {2}login /m);
});
