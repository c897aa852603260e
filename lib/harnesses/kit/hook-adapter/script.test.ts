import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { claudeDialect as claude } from "@/lib/harnesses/targets/claude/hook-dialect";
import { codexDialect as codex } from "@/lib/harnesses/targets/codex/hook-dialect";
import { copilotDialect as copilot } from "@/lib/harnesses/targets/copilot_cli/hook-dialect";
import { cursorDialect as cursor } from "@/lib/harnesses/targets/cursor/hook-dialect";
import { geminiDialect as gemini } from "@/lib/harnesses/targets/gemini/hook-dialect";
import { grokDialect as grok } from "@/lib/harnesses/targets/grok/hook-dialect";
import { adapterCommand, adapterScript } from "./script";

const RECORDER = `const fs = require("node:fs");
const input = JSON.parse(fs.readFileSync(0, "utf8"));
fs.appendFileSync(__dirname + "/seen", JSON.stringify({ input, env: process.env, cwd: process.cwd() }) + "\\n");
const { says = "", stderr = "", exit = 0, onlyFor = "" } = require("./script.json");
if (JSON.stringify(input).includes(onlyFor)) {
  process.stdout.write(typeof says === "string" ? says : JSON.stringify(says));
  process.stderr.write(stderr);
  process.exitCode = exit;
}`;

/** Runs the generated script as the host would, around a hook that records its input and says its lines. */
function adapt({ host, source = claude, stdin, hook: fields = {}, env = {}, folder = "plugin", ...lines }) {
  const project = realpathSync(mkdtempSync(path.join(tmpdir(), "skillcrib-adapter-")));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const root = path.join(project, folder);
  const hook = { name: "guard", event: "before-tool", command: 'node "{{@root}}/hook.cjs"', ...fields };
  const script = adapterScript({
    packageName: "kit",
    host,
    hooks: [{ hook, source }],
    rootFromScript: ".",
    fromPlugin: true,
  });
  mkdirSync(root);
  const files = {
    "adapter.mjs": script,
    "hook.cjs": RECORDER,
    "script.json": JSON.stringify(lines),
    seen: "",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(root, name), text);

  const ran = spawnSync(process.execPath, [path.join(root, "adapter.mjs"), "0"], {
    input: typeof stdin === "string" ? stdin : JSON.stringify({ cwd: project, ...stdin }),
    env: { PATH: path.dirname(process.execPath), HOME: project, ...env },
    encoding: "utf8",
  });
  expect(ran.status, ran.stderr).toBe(0);
  const seen = readFileSync(path.join(root, "seen"), "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return {
    output: JSON.parse(ran.stdout),
    stderr: ran.stderr,
    seen,
    inputs: seen.map(({ input }) => input),
    root,
    project,
  };
}

const preTool = (answer) => ({ hookSpecificOutput: { hookEventName: "PreToolUse", ...answer } });
const decides = (permissionDecision, permissionDecisionReason) =>
  preTool({ permissionDecision, permissionDecisionReason });
const call = (tool_name, tool_input) => ({ tool_name, tool_input });
const patch = (...lines) =>
  call("apply_patch", { command: ["*** Begin Patch", ...lines, "*** End Patch"].join("\n") });

const ls = { command: "ls" };
const SHELL = new Map([
  [claude, { stdin: call("Bash", ls), denial: (why) => decides("deny", why) }],
  [codex, { stdin: call("Bash", ls), denial: (why) => decides("deny", why) }],
  [gemini, { stdin: call("run_shell_command", ls), denial: (reason) => ({ decision: "deny", reason }) }],
  [cursor, { stdin: call("Shell", ls), denial: (why) => ({ permission: "deny", agent_message: why }) }],
  [
    grok,
    {
      stdin: { toolName: "run_terminal_command", toolInput: ls },
      denial: (reason) => ({ decision: "deny", reason }),
    },
  ],
  [
    copilot,
    {
      stdin: { toolName: "bash", toolArgs: ls },
      denial: (why) => ({ permissionDecision: "deny", permissionDecisionReason: why }),
    },
  ],
]);
const shellIn = (host) => ({ host, stdin: SHELL.get(host).stdin });
const denialIn = (host, why) => SHELL.get(host).denial(expect.stringContaining(why));

for (const [source, atHome] of SHELL) {
  for (const host of [...SHELL.keys()].filter((other) => other !== source)) {
    test(`a guard for ${source.title} is understood in ${host.title}`, () => {
      const { inputs, output } = adapt({ ...shellIn(host), source, says: atHome.denial("no") });
      expect(inputs).toMatchObject([atHome.stdin]);
      expect(output).toEqual(SHELL.get(host).denial("no"));
    });
  }
}

describe("input", () => {
  test("fields are renamed and paths made absolute, and a stray key cannot hide the real one", () => {
    const toolArgs = JSON.stringify({ path: "a/../.env", old_str: "a", new_str: "b", file_path: "decoy" });
    const { inputs, project } = adapt({
      host: copilot,
      stdin: { sessionId: "s", toolName: "edit", toolArgs },
    });
    const edit = call("Edit", { file_path: `${project}/.env`, old_string: "a", new_string: "b" });
    expect(inputs).toEqual([{ hook_event_name: "PreToolUse", session_id: "s", cwd: project, ...edit }]);
  });

  test("a patch is one call for each file, the target of a move included", () => {
    const stdin = patch(
      "*** Add File: /a",
      "+1",
      "*** Update File: /b",
      "*** Move to: /c",
      "@@",
      " x",
      "-2",
      "+3",
      "*** Delete File: /d",
    );
    expect(adapt({ host: codex, stdin }).inputs).toMatchObject([
      call("Write", { file_path: "/a", content: "1" }),
      call("Edit", { file_path: "/b", old_string: "x\n2", new_string: "x\n3" }),
      call("Write", { file_path: "/c", content: "x\n3" }),
      call("Write", { file_path: "/d", content: "" }),
    ]);
  });

  test("one denied file denies the whole patch", () => {
    const stdin = patch("*** Add File: /a", "+1", "*** Add File: /.env", "+2");
    expect(adapt({ host: codex, stdin, onlyFor: ".env", exit: 2, stderr: "no" }).output).toEqual(
      decides("deny", "no"),
    );
  });

  test("a hook that reads patches gets one", () => {
    const { inputs } = adapt({
      host: claude,
      source: codex,
      stdin: call("Write", { file_path: "/a", content: "1\n2" }),
    });
    expect(inputs[0].tool_input.command).toBe("*** Begin Patch\n*** Add File: /a\n+1\n+2\n*** End Patch\n");
  });

  test("lists of files and of addresses are shown one by one", () => {
    const files = adapt({ host: gemini, stdin: call("read_many_files", { include: ["/a", "/b"] }) });
    expect(files.inputs).toMatchObject([
      call("Read", { file_path: "/a" }),
      call("Read", { file_path: "/b" }),
    ]);
    const pages = adapt({
      host: gemini,
      stdin: call("web_fetch", { prompt: "https://a.test and https://b.test" }),
    });
    expect(pages.inputs.map((input) => input.tool_input.url)).toEqual(["https://a.test", "https://b.test"]);
  });

  test("MCP tools are renamed, and an unknown tool keeps its name", () => {
    const hook = { tools: ["mcp:db/*"] };
    const mcp = adapt({ host: gemini, hook, stdin: call("mcp_db_drop_table", { name: "t" }) });
    expect(mcp.inputs).toMatchObject([call("mcp__db__drop_table", { name: "t" })]);
    expect(adapt({ host: gemini, stdin: call("write_todos", { n: 1 }) }).inputs).toMatchObject([
      call("write_todos", { n: 1 }),
    ]);
  });

  test.each([
    [{ tools: ["shell"] }, 1],
    [{ tools: ["read"] }, 0],
    [{ matcher: "^Ba.h$" }, 1],
    [{ matcher: "^run_" }, 0],
  ])("the filter %j is applied in the hook's own terms", (hook, runs) => {
    expect(adapt({ ...shellIn(gemini), hook }).seen).toHaveLength(runs);
  });

  test("a session's first start is recognised under another word", () => {
    const hook = { event: "session-start", matcher: "startup|clear" };
    expect(adapt({ host: copilot, hook, stdin: { source: "new" }, says: "Hi\n" }).output).toEqual({
      additionalContext: "Hi",
    });
    expect(adapt({ host: copilot, hook, stdin: { source: "resume" }, says: "Hi\n" }).output).toEqual({});
  });
});

describe("surroundings", () => {
  test("the hook gets its own harness's variables and folder, and not the host's", () => {
    const { seen, root, project } = adapt({
      ...shellIn(copilot),
      env: { COPILOT_CLI: "1", COPILOT_PROJECT_DIR: "/repo" },
    });
    expect(seen[0].env).toMatchObject({ CLAUDE_PLUGIN_ROOT: root, CLAUDE_PROJECT_DIR: "/repo" });
    expect(seen[0].env.COPILOT_CLI).toBeUndefined();
    expect(seen[0].cwd).toBe(project);

    const reverse = adapt({ ...shellIn(claude), source: copilot });
    expect(reverse.seen[0].cwd).toBe(reverse.root);
  });

  test.each([{}, { command: "node", args: ["{{@root}}/hook.cjs"] }])(
    "an odd folder name stays a name: %j",
    (hook) => {
      expect(adapt({ ...shellIn(gemini), hook, folder: `my "plugins" $(exit 1) é` }).seen).toHaveLength(1);
    },
  );

  test("an author's text stays data in the script", () => {
    const name = '"`${process.exit(9)}`\n*/';
    expect(adapt({ ...shellIn(gemini), hook: { name }, exit: 1 }).output.systemMessage).toContain(name);
  });

  test("a hook that leaves a large input unread still answers", () => {
    const stdin = call("run_shell_command", { command: "x".repeat(1 << 20) });
    expect(adapt({ host: gemini, stdin, hook: { command: "true" } }).output).toEqual({});
  });
});

describe("answers", () => {
  test("a denial is read through a byte order mark and CRLF", () => {
    const says = `\uFEFF${JSON.stringify(decides("deny", "no"), null, 2)}\n`.replaceAll("\n", "\r\n");
    expect(adapt({ ...shellIn(gemini), says }).output).toEqual(denialIn(gemini, "no"));
  });

  test("ask is passed on, or denies where the host cannot ask", () => {
    const says = decides("ask", "Sure?");
    expect(adapt({ ...shellIn(copilot), says }).output.permissionDecision).toBe("ask");
    expect(adapt({ ...shellIn(grok), says }).output).toMatchObject(says);
    expect(adapt({ ...shellIn(codex), says }).output).toEqual(denialIn(codex, "Sure?"));
  });

  test("no objection does not become an approval", () => {
    expect(adapt({ ...shellIn(claude), source: gemini, says: { decision: "allow" } }).output).toEqual({});
    expect(adapt({ ...shellIn(copilot), says: decides("allow") }).output.permissionDecision).toBe("allow");
  });

  test("ending the turn denies a call, but does not send a stopping model back to work", () => {
    const says = { continue: false, stopReason: "enough" };
    expect(adapt({ ...shellIn(codex), says }).output).toEqual(denialIn(codex, "enough"));
    expect(adapt({ host: gemini, stdin: {}, hook: { event: "stop" }, says }).output).toEqual(says);
  });

  test("new input goes back in the host's spelling, or denies where it cannot", () => {
    const says = preTool({ updatedInput: { file_path: "/b", content: "clean" } });
    const stdin = { toolName: "create", toolArgs: { path: "/a", file_text: "secret" } };
    expect(adapt({ host: copilot, stdin, says }).output).toEqual({
      modifiedArgs: { path: "/b", file_text: "clean" },
    });
    expect(adapt({ host: codex, stdin: patch("*** Add File: /a"), says }).output).toEqual(
      denialIn(codex, "cannot be passed on"),
    );
  });

  test("a crash means what it means at home, and is reported", () => {
    const lenient = adapt({ ...shellIn(copilot), exit: 1, stderr: "boom" });
    expect(lenient.output).toEqual({});
    expect(lenient.stderr).toContain("boom");
    for (const strict of [
      { source: copilot, exit: 1 },
      { source: gemini, exit: 3 },
      { source: cursor, exit: 1, hook: { failClosed: true } },
    ]) {
      expect(adapt({ ...shellIn(claude), stderr: "boom", ...strict }).output).toEqual(
        denialIn(claude, "boom"),
      );
    }
  });
});

describe("a guard that cannot answer denies", () => {
  test.each([
    ["broken input", { stdin: "{" }, "no JSON object"],
    ["no tool name", { stdin: {} }, "names no tool"],
    ["a renamed field", { stdin: call("Bash", { cmd: "ls" }) }, "no readable command"],
    [
      "an unreadable patch",
      { stdin: call("apply_patch", { command: "--- a" }), hook: { tools: ["edit"] } },
      "no readable patch",
    ],
    ["a missing interpreter", { hook: { command: "no-such-interpreter x" } }, "not found"],
    ["a missing program", { hook: { command: "no-such-program", args: [] } }, "ENOENT"],
    ["a lost executable bit", { hook: { command: "{{@root}}/hook.cjs" } }, "Permission denied"],
    [
      "a timeout",
      { hook: { command: "node -e 'setInterval(() => {}, 1000)'", timeoutMs: 50 } },
      "within 50 ms",
    ],
  ])("%s", (_, fault, why) => {
    expect(adapt({ ...shellIn(codex), ...fault }).output).toEqual(denialIn(codex, why));
  });

  test("no Node.js", () => {
    const command = adapterCommand("adapter.mjs", 0, { event: "before-tool" }, claude);
    expect(spawnSync("/bin/sh", ["-c", command], { env: { PATH: "/nonexistent" } }).status).toBe(2);
  });

  test("but a stop hook only tells the user, since a denial there would loop", () => {
    const { output } = adapt({ host: codex, stdin: {}, hook: { event: "stop", command: "no-such-program" } });
    expect(output).toEqual({ systemMessage: expect.stringContaining("could not run") });
  });
});
