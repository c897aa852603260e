import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { claudeDialect } from "@/lib/harnesses/targets/claude/hook-dialect";
import { opencodeDialect } from "@/lib/harnesses/targets/opencode/hook-dialect";
import { adapterScript } from "./script";

/** Loads the generated plugin as OpenCode would. */
async function load(...rows) {
  const directory = mkdtempSync(path.join(tmpdir(), "skillcrib-plugin-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  vi.stubEnv("HOME", directory);
  onTestFinished(() => vi.unstubAllEnvs());
  const hooks = rows.map((hook) => ({ hook: { name: "h", ...hook }, source: claudeDialect }));
  const file = path.join(directory, "plugin.mjs");
  writeFileSync(
    file,
    adapterScript({
      packageName: "kit",
      host: opencodeDialect,
      hooks,
      rootFromScript: ".",
      fromPlugin: true,
    }),
  );

  const toasts = [];
  const client = { app: { log() {} }, tui: { showToast: ({ body }) => toasts.push(body.message) } };
  const plugin = await (await import(file)).AdaptedHooks({ client, directory });
  const emit = (type, properties) => plugin.event({ event: { type, properties } });
  async function say(sessionID) {
    const parts = [{ id: "prt_1", text: "go" }];
    await plugin["chat.message"]({ sessionID }, { message: { id: "msg_1" }, parts });
    return parts.map(({ text }) => text);
  }
  return { plugin, toasts, emit, say };
}

test("start context comes once, and never to a subagent", async () => {
  const { emit, say } = await load({ event: "session-start", command: "echo welcome" });
  await emit("session.created", { info: { id: "main" } });
  await emit("session.created", { info: { id: "sub", parentID: "main" } });
  expect([await say("main"), await say("main"), await say("sub")]).toEqual([
    ["go", "welcome"],
    ["go"],
    ["go"],
  ]);
});

test("a refused prompt throws, and the user is told why", async () => {
  const { say, toasts } = await load({ event: "prompt", command: "echo no secrets >&2; exit 2" });
  await expect(say("main")).rejects.toThrow("no secrets");
  expect(toasts).toEqual(["no secrets"]);
});

test("a stop hook cannot block, so its objection goes to the user", async () => {
  const { emit, toasts } = await load({ event: "stop", command: "echo tests fail >&2; exit 2" });
  await emit("session.idle", { sessionID: "main" });
  expect(toasts).toEqual(["tests fail"]);
});

test("a guard's context arrives with the tool's result", async () => {
  const answer = JSON.stringify({ hookSpecificOutput: { additionalContext: "mind this" } });
  const { plugin } = await load({ event: "before-tool", command: `echo '${answer}'` });
  const call = { tool: "bash", callID: "1", args: { command: "ls" } };
  const result = { output: "files" };
  await plugin["tool.execute.before"](call, call);
  await plugin["tool.execute.after"](call, result);
  expect(result.output).toBe("files\n\nmind this");
});
