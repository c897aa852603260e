import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { treeOf } from "@/test/packages";
import { renderBundle } from "../export/bundle";
import { withEachHookOnce, withoutSkipCheck } from "./duplicate-hooks";

const hook = (handler, matcher = "Bash") => ({ matcher, hooks: [{ type: "command", ...handler }] });
const ECHO = { PreToolUse: [hook({ command: "echo ran" })] };

function installed(hooks, targets, form = "project") {
  const files = treeOf({ ".claude-plugin/plugin.json": { name: "kit" }, "hooks/hooks.json": { hooks } });
  const input = { name: "kit", files, home: form === "home" };
  const given = targets.map((target) => ({
    ...renderBundle(input, target, "project", DEFAULT_LIMITS),
    target,
  }));
  const { renderings, doubled } = withEachHookOnce(given, form);
  const entries = ({ edits }) => edits.filter(({ op }) => op === "append").map(({ value }) => value);
  return { before: given.map(entries), after: renderings.map(entries), doubled };
}

test("Copilot CLI keeps its own copy, and Claude Code's is switched off by keys that only Copilot CLI reads", () => {
  const { before, after, doubled } = installed(ECHO, ["claude", "copilot_cli", "codex"]);
  expect(after[0]).toEqual([hook({ command: "echo ran", bash: "exit 0", powershell: "exit 0" })]);
  expect(after.slice(1)).toEqual(before.slice(1));
  expect(doubled).toEqual([]);
});

test.each([
  [{ CLAUDECODE: "1" }, "ran\n"],
  [{ CLAUDECODE: "1", CURSOR_VERSION: "3" }, "ran\n"],
  [{}, "ran\n"],
  [{ CURSOR_VERSION: "3" }, ""],
  [{ GROK_HOOK_EVENT: "pre_tool_use" }, ""],
])("beside Cursor and Grok Build, Claude Code's copy under %j prints %j", (env, output) => {
  const [[{ hooks }]] = installed(ECHO, ["claude", "cursor", "grok"]).after;
  expect(execFileSync("/bin/sh", ["-c", hooks[0].command], { env, encoding: "utf8" })).toBe(output);
});

test("Cursor's copy does nothing in Grok Build, and each entry can be traced back to its bundle's", () => {
  const { before, after } = installed(ECHO, ["cursor", "claude", "grok", "copilot_cli"]);
  expect(after[0][0].command).toMatch(/^eval .*CURSOR_VERSION.*GROK_HOOK_EVENT/);
  expect(after.flat().map(withoutSkipCheck)).toEqual(before.flat());
});

test.each([
  ["no target runs another's hooks", ["claude", "codex"], "project"],
  [
    "it is in the home folder, where Copilot CLI does not run Claude Code's hooks",
    ["claude", "copilot_cli"],
    "home",
  ],
])("a hook stays as it is where %s", (_, targets, form) => {
  const { before, after } = installed(ECHO, targets, form);
  expect(after).toEqual(before);
});

test("a harness that has no copy of a hook goes on running the owner's", () => {
  const PreToolUse = [...ECHO.PreToolUse, hook({ command: "echo web" }, "WebFetch")];
  const { before, after, doubled } = installed({ PreToolUse }, ["claude", "cursor"]);
  expect(before[1]).toHaveLength(1);
  expect(after).toEqual(before);
  expect(doubled).toEqual(["cursor"]);
});

test("a hook that no shell starts cannot be skipped by a variable, which is reported", () => {
  const hooks = { PreToolUse: [hook({ command: "echo", args: ["ran"] })] };
  const { after, doubled } = installed(hooks, ["claude", "copilot_cli", "grok"]);
  expect(after[0][0].hooks[0]).toMatchObject({ command: "echo", args: ["ran"], bash: "exit 0" });
  expect(doubled).toEqual(["grok"]);
});
