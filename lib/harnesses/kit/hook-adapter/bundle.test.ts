import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FileSet } from "@/lib/core/files/file-set";
import { makeFile } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { convert } from "@/lib/harnesses/export/convert";
import { hookDialectOf } from "@/lib/harnesses/registry";
import { claude } from "@/lib/harnesses/targets/claude";
import { opencodeDialect } from "@/lib/harnesses/targets/opencode/hook-dialect";
import { readLayout } from "../read-layout";
import { Writer } from "../write/writer";
import { hookPluginPart, throughAdapter } from "./bundle";

const handler = (command) => ({ type: "command", command });
const HOOKS = {
  PreToolUse: [{ matcher: "Bash", hooks: [handler("true"), handler('sh "${CLAUDE_PLUGIN_ROOT}/guard.sh"')] }],
  SubagentStop: [{ hooks: [handler("true")] }],
};

/** Converts a Claude Code plugin with a layout of one part. */
function converted(id, layoutKind, part, moreFiles = {}) {
  const files = {
    ".claude-plugin/plugin.json": '{"name":"rules"}',
    "hooks/hooks.json": JSON.stringify({ hooks: HOOKS }),
    "guard.sh": "echo house rule >&2; exit 2",
    ...moreFiles,
  };
  const tree = new FileSet(Object.entries(files).map(([name, text]) => makeFile(name, text)));
  const reading = readLayout(
    { name: "rules", tree, limits: DEFAULT_LIMITS },
    claude,
    "plugin",
    claude.layouts.plugin,
  );
  const out = new Writer(
    reading,
    { id, title: id },
    layoutKind,
    { markers: [], parts: [part] },
    hookDialectOf,
    () => undefined,
  );
  convert(out);

  const folder = mkdtempSync(path.join(tmpdir(), "skillcrib-bundle-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of out.render()) {
    mkdirSync(path.dirname(path.join(folder, file.path)), { recursive: true });
    writeFileSync(path.join(folder, file.path), file.bytes);
  }
  const run = (command, input = "") =>
    execFileSync("/bin/sh", ["-c", command], {
      cwd: folder,
      input,
      env: { PATH: process.env.PATH, HOME: folder },
      encoding: "utf8",
    });
  return { out, run };
}

function forGemini(layoutKind, moreFiles) {
  const written = [];
  const write = (hook, out) => written.push(throughAdapter(hook, out)) > 0;
  return {
    written,
    ...converted("gemini", layoutKind, { kind: "hook", paths: [], fields: [], write }, moreFiles),
  };
}

test.each([
  ["plugin", "."],
  ["project", ".skillcrib/packages/rules"],
])("in a %s, each hook calls its own row of the adapter", (layoutKind, root) => {
  const { written, run } = forGemini(layoutKind);
  const input = JSON.stringify({ tool_name: "run_shell_command", tool_input: { command: "ls" } });
  const answers = written.map(
    (hook) => hook && JSON.parse(run(hook.command.replace("{{@root}}", root), input)),
  );
  expect(answers).toEqual([{}, { decision: "deny", reason: "house rule" }, undefined]);
});

test("a file of the package is not overwritten by the adapter", () => {
  const { written, run } = forGemini("plugin", { ".skillcrib/hooks-for-gemini.mjs": "earlier" });
  expect(written[0].command).toContain("hooks-for-gemini-2.mjs");
  expect(run("cat .skillcrib/hooks-for-gemini.mjs")).toBe("earlier");
});

test("a generated plugin finds the package's scripts, and a hook that it cannot run weakens", () => {
  const { out, run } = converted("opencode", "project", hookPluginPart(".opencode/plugins", opencodeDialect));
  const harness = `const { AdaptedHooks } = await import("./.opencode/plugins/rules-hooks.js");
    const plugin = await AdaptedHooks({ directory: process.cwd() });
    await plugin["tool.execute.before"]({ tool: "bash" }, { args: { command: "ls" } }).catch((error) => console.log(error.message));`;
  expect(run(`echo '{"type":"module"}' > package.json; node --input-type=module`, harness)).toBe(
    "house rule\n",
  );
  expect(out.notes.filter((note) => note.weakens).map((note) => note.at)).toEqual(["hook:subagent-stop"]);
});
