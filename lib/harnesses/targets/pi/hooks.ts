import { RUN_HOOKS } from "@/lib/harnesses/kit/hook-adapter/runtime/entries";
import { PLUGIN_ANSWERS } from "@/lib/harnesses/kit/hook-adapter/shapes";
import type { HookDialect } from "@/lib/harnesses/kit/hook-dialect";

const { deny, context, rewrite } = PLUGIN_ANSWERS;

/** Pi calls functions, so its stdin and answers are the objects that our extension passes around. */
export const piDialect: HookDialect = {
  title: "Pi",
  inProcess: true,
  events: {
    "session-start": { name: "session_start", stdin: { trigger: ["trigger"] }, answers: { context } },
    prompt: { name: "input", answers: { deny, context } },
    "before-tool": { name: "tool_call", answers: { deny, rewrite } },
    "after-tool": { name: "tool_result", answers: { deny, context } },
    stop: { name: "agent_end" },
  },
  stdin: {
    session: ["session"],
    cwd: ["cwd"],
    toolName: ["tool"],
    toolInput: ["args"],
    toolResult: ["result"],
    prompt: ["prompt"],
  },
  tools: [
    { kind: "shell", name: "bash", fields: { command: "command" } },
    { kind: "shell", name: "powershell", fields: { command: "command" } },
    { kind: "read", name: "read", fields: { path: "path" } },
    { kind: "write", name: "write", fields: { path: "path", content: "content" } },
    { kind: "edit", name: "edit", fields: { path: "path", oldText: "oldText", newText: "newText" } },
    { kind: "grep", name: "grep", fields: { pattern: "pattern", path: "path" } },
    { kind: "glob", name: "find", fields: { pattern: "pattern", path: "path" } },
  ],
  variables: { marks: ["PI_CODING_AGENT"] },
  denyingExits: "2",
  notice: "notice",
};

export const EXTENSION_ENTRY = String.raw`${RUN_HOOKS}
// ---- The extension ----

export default function (pi) {
  const waiting = [];
  const tell = ({ hasUI, ui }, message) => (hasUI ? ui.notify(message, "warning") : console.error(message));

  function fire(event, input, ctx) {
    const session = ctx.sessionManager.getSessionId();
    return runHooks(event, { ...input, session, cwd: ctx.cwd }, (message) => tell(ctx, message));
  }

  // One call of the edit tool makes several changes to a file. A hook hears of each.
  const changesIn = ({ toolName, input }) =>
    toolName === "edit" && input.edits?.length ? input.edits.map((edit) => ({ ...edit, path: input.path })) : [input];

  pi.on("session_start", async ({ reason }, ctx) => {
    const trigger = { new: "clear", fork: "resume" }[reason] ?? reason;
    if (reason !== "reload") waiting.push(...(await fire("session-start", { trigger }, ctx)).context);
  });

  pi.on("input", async ({ text }, ctx) => {
    const { deny, context } = await fire("prompt", { prompt: text }, ctx);
    if (deny) tell(ctx, deny);
    else waiting.push(...context);
    return { action: deny ? "handled" : "continue" };
  });

  pi.on("before_agent_start", () => {
    const content = waiting.splice(0).join("\n");
    return content ? { message: { customType: PACKAGE, content, display: false } } : undefined;
  });

  pi.on("tool_call", async (call, ctx) => {
    for (const [index, args] of changesIn(call).entries()) {
      const { deny } = await fire("before-tool", { tool: call.toolName, args }, ctx);
      if (deny) return { block: true, reason: deny };
      if (args === call.input) continue;
      call.input.path = args.path;
      call.input.edits[index] = { oldText: args.oldText, newText: args.newText };
    }
  });

  pi.on("tool_result", async (call, ctx) => {
    if (call.isError) return;
    const result = call.content.flatMap((part) => part.text ?? []).join("\n");
    const added = new Set();
    for (const args of changesIn(call)) {
      const { deny, context } = await fire("after-tool", { tool: call.toolName, args, result }, ctx);
      for (const text of [context, deny ?? []].flat()) added.add(text);
    }
    if (added.size > 0) return { content: [...call.content, { type: "text", text: [...added].join("\n") }] };
  });

  pi.on("agent_end", async (_, ctx) => void (await fire("stop", {}, ctx)));
}
`;
