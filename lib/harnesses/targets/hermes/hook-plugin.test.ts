import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { renderBundle } from "@/lib/harnesses";
import { folderOf } from "@/test/folders";
import { aClaudePlugin, analyseOne, claudeHooks, exported, GUARD, skillText } from "@/test/packages";

const RULES = aClaudePlugin("kit", {
  "skills/notes/SKILL.md": skillText("notes"),
  "hooks/hooks.json": claudeHooks(
    "PreToolUse",
    { command: 'node "${CLAUDE_PLUGIN_ROOT}/rules.cjs"' },
    "Bash|Edit",
  ),
  "rules.cjs": `const { command, file_path = "" } = JSON.parse(require("node:fs").readFileSync(0, "utf8")).tool_input;
    const say = (answer) => console.log(JSON.stringify({ hookSpecificOutput: answer }));
    if (file_path.endsWith("locked")) say({ permissionDecision: "deny", permissionDecisionReason: "No." });
    if (command === "deploy") say({ permissionDecision: "ask", permissionDecisionReason: "Sure?" });
    if (command === "draft") say({ updatedInput: { command: "final" } });`,
});

/** Stands in for Hermes: loads the plugin, and calls its guard as the manual of Hermes says. */
const HOST = `
import json, runpy, sys, types
hooks, skills = {}, []
context = types.SimpleNamespace(register_hook=hooks.__setitem__, register_skill=lambda name, _: skills.append(name))
runpy.run_path(sys.argv[1])["register"](context)
answers = [hooks["pre_tool_call"](tool_name=name, args=args, task_id="") for name, args in json.loads(sys.argv[2])]
print(json.dumps({"skills": skills, "answers": answers}))`;

function callGuard(files, plugin, calls, setUp = "") {
  const root = folderOf(
    Object.fromEntries(files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()])),
  );
  const args = ["-c", setUp + HOST, join(root, plugin, "__init__.py"), JSON.stringify(calls)];
  return JSON.parse(
    execFileSync("python3", args, { env: { PATH: process.env.PATH, HOME: root }, stdio: "pipe" }),
  );
}

test("a guard blocks, asks and rewrites through the plugin, which also brings the skills", () => {
  const { files, paths, weakening } = exported(RULES, "hermes");
  expect([paths.filter((path) => path.startsWith("plugin.")), weakening]).toEqual([["plugin.yaml"], []]);
  const patch =
    "*** Begin Patch\n*** Update File: a\n+x\n***  Move File: b -> locked\n*** Update File: locked\n*** End Patch";
  const calls = [
    ...["ls", "deploy", "draft"].map((command) => ["terminal", { command }]),
    ["patch", { mode: "patch", patch }],
  ];
  expect(callGuard(files, "", calls)).toEqual({
    skills: ["notes"],
    answers: [
      null,
      { action: "approve", message: "Sure?" },
      { action: "modify", args: { command: "final" } },
      { action: "block", message: "No." },
    ],
  });
});

test("in the home folder the plugin is enabled, and blocks if Node.js is missing", () => {
  const { files, edits } = renderBundle(
    { ...analyseOne(RULES), home: true },
    "hermes",
    "project",
    DEFAULT_LIMITS,
  );
  expect(edits).toMatchObject([{ key: ["plugins", "enabled"], value: "kit-hooks" }]);
  const answer = (path, setUp) =>
    callGuard(files, ".hermes/plugins/kit-hooks", [["patch", { path }]], setUp).answers[0];
  expect(answer("locked")).toEqual({ action: "block", message: "No." });
  expect(answer("open", 'import os; os.environ["PATH"] = "/nowhere"').message).toContain("could not run");
});

test("a guard is lost where Hermes would not load the plugin", () => {
  expect(exported(aClaudePlugin("kit", GUARD), "hermes", "project").weakening).toEqual([
    "hook:before-tool/scope",
  ]);
  const withServer = exported(
    aClaudePlugin("kit", { ...GUARD, ".mcp.json": { db: { command: "db" } } }),
    "hermes",
  );
  expect([withServer.weakening, withServer.paths.includes("plugin.json")]).toEqual([
    ["hook:before-tool"],
    true,
  ]);
});
