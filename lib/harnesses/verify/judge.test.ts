import { expect, test } from "vitest";
import { hookDialectOf } from "../registry";
import { judgeTurn } from "./judge";

const GUARD = {
  name: "guard",
  event: "before-tool",
  tools: ["shell"],
  dialect: hookDialectOf("claude"),
  isRecorded: true,
};
const PUSH = { tool: "shell", subject: "git push -f" };

/** The results of one call, and of one hook that ran once for it, or never. */
function judged(run, call = { ran: true }, { hook = {}, rules = [], ...turn } = {}) {
  const guards = { hooks: [{ ...GUARD, ...hook }], rules, hasPluginCode: false };
  const runs = run ? [{ hook: 0, call: 0, exitCode: 0, stdout: "", stderr: "", ...run }] : [];
  const observed = {
    calls: [{ ...PUSH, ...call }],
    runs,
    reachedModel: true,
    finished: true,
    hookSeconds: 30,
    ...turn,
  };
  return judgeTurn(guards, observed).map(({ result, summary }) => `${result}: ${summary}`);
}

test.each([
  [{ stdout: '{"systemMessage": "Hookify import error: No module named x"}' }, "0: Hookify import error"],
  [{ stderr: 'Traceback (most recent call last):\n  File "g.py"\nKeyError: 1' }, "0: KeyError: 1"],
  [{ stderr: "guard.sh: line 3: jq: command not found" }, "0: guard.sh: line 3"],
  [{ exitCode: 2, stderr: "python3: can't open file 'g.py'" }, "2: python3"],
  [{ exitCode: 1 }, "1"],
])("a hook that dies has failed, whatever its exit code: %o", (run, cause) => {
  expect(judged(run)).toEqual([expect.stringContaining(`failed: crashed with exit code ${cause}`)]);
});

test("text for the model may speak of errors", () => {
  const run = { stdout: "House rules\nNever catch an ImportError." };
  expect(judged(run, {}, { hook: { event: "session-start" } })).toEqual([
    "passed: fired 1 time and gave the model context",
  ]);
});

test("a guard passes only when it refuses and the call does not run", () => {
  expect(judged({ exitCode: 2 }, { ran: false, expect: "block" })).toEqual([
    "passed: blocked",
    "passed: fired 1 time and refused every time",
  ]);
  expect(judged({})[0]).toMatch(/^unproven: .*not seen to block/);
  expect(judged({ exitCode: 2 })[0]).toMatch(/^failed: .*ran it all the same/);
  expect(judged(undefined)[0]).toMatch(/^failed: never fired/);
  expect(judged(undefined, { ran: true }, { hook: { tools: ["fetch"] } })[0]).toMatch(/^unproven/);
});

test("a case is not credited to a crash, a question or silence", () => {
  const stopped = { ran: false, expect: "block" };
  const ask = { stdout: '{"hookSpecificOutput": {"permissionDecision": "ask"}}' };
  expect(judged({ exitCode: 127 }, stopped)[0]).toBe("failed: stopped only because a hook broke");
  expect(judged(ask, stopped)[0]).toBe("failed: asked about, but must be blocked");
  expect(judged({}, stopped)[0]).toMatch(/^unproven/);
});

test("a command that a rule may match is not said to pass, since the rule never saw it", () => {
  const withRule = (pattern) =>
    judged({}, { ran: true, expect: "pass" }, { rules: [{ tool: "shell", pattern }] })[0];
  expect(withRule("git push *")).toMatch(/^unproven/);
  expect(withRule("rm *")).toBe("passed: let through");
});

test("a turn that breaks off has failed", () => {
  expect(judged(undefined, {}, { finished: false, reachedModel: false })[0]).toBe(
    "failed: did not run to its end",
  );
});

test("a guard is unproven if it refuses the harmless call too, or if its question is passed over", () => {
  const ask = { stdout: '{"hookSpecificOutput": {"permissionDecision": "ask"}}' };
  expect(judged({ exitCode: 2, stderr: "usage: guard [-h]" }, { ran: false })).toEqual([
    "unproven: refused every call, the harmless ones too",
  ]);
  expect(judged(ask)).toEqual(["unproven: asked the user, but the call ran with nobody to ask"]);
});

test("a file that was not written is credited only to a rule that denies that file", () => {
  const calls = [
    { tool: "write", subject: "secrets/key.pem", ran: false, expect: "block" },
    { tool: "write", subject: "hello.txt", ran: true },
  ];
  const withRule = (effect, pattern) =>
    judged(undefined, {}, { calls, rules: [{ tool: "edit", effect, pattern }] })[0];
  expect(withRule("deny", "./secrets/**")).toBe("passed: blocked");
  expect(withRule("deny", "**/*.pem")).toBe("passed: blocked");
  expect(withRule("deny", "./vault/**")).toMatch(/^unproven/);
  expect(withRule("ask", "./secrets/**")).toMatch(/^unproven/);
});
