import { expect, test } from "vitest";
import { claudeDialect } from "@/lib/harnesses/targets/claude/hook-dialect";
import { codexDialect } from "@/lib/harnesses/targets/codex/hook-dialect";
import { geminiDialect } from "@/lib/harnesses/targets/gemini/hook-dialect";
import { opencodeDialect } from "@/lib/harnesses/targets/opencode/hook-dialect";
import { planHook } from "./plan";

function plan(host, fields) {
  const hook = {
    name: "guard",
    event: "before-tool",
    canBlock: true,
    handler: "command",
    command: "x",
    ...fields,
  };
  return planHook({ hook, source: claudeDialect }, host);
}

const weakenings = ({ notes }) => notes.filter((note) => note.weakens).map((note) => note.code ?? note.field);

test("a guard of common tools gets time to answer and loses nothing", () => {
  const planned = plan(geminiDialect, { tools: ["shell", "edit", "native:NotebookEdit"], timeoutMs: 5000 });
  expect(planned.timeoutMs).toBeGreaterThan(5000);
  expect(planned.notes[0].why).toContain("Node.js");
  expect(weakenings(planned)).toEqual([]);
});

test("writing and editing both watch the tool that patches", () => {
  expect(weakenings(plan(codexDialect, { tools: ["write", "edit"] }))).toEqual([]);
});

test.each([
  [codexDialect, { tools: ["read", "shell"] }, "read"],
  [geminiDialect, { tools: ["mcp:db/*"] }, "mcp:db/*"],
  [geminiDialect, { matcher: "Notebook.*" }, "matcher"],
  [opencodeDialect, { event: "stop" }, "deny"],
])("what a guard may miss weakens it, and a mere observer not (%#)", (host, fields, code) => {
  expect(weakenings(plan(host, fields))).toEqual([code]);
  expect(weakenings(plan(host, { ...fields, canBlock: undefined }))).toEqual([]);
});

test.each([
  [{ event: "subagent-stop" }, "no such event"],
  [{ event: "native:Setup" }, "no such event"],
  [{ handler: "prompt" }, "runs a command"],
  [{ args: ["{{@setting:token}}"] }, "does not supply"],
  [{ matcher: "(" }, "regular expression"],
  [{ tools: ["native:ExitPlanMode"] }, "none of the tools"],
])("%j is refused with a reason", (fields, why) => {
  expect(plan(geminiDialect, fields)).toEqual({ refused: expect.stringContaining(why) });
});
