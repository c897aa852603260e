import { RUN_HOOKS } from "@/lib/harnesses/kit/hook-adapter/runtime/entries";
import type { HookDialect } from "@/lib/harnesses/kit/hook-dialect";
import { opencodeDialect } from "../opencode/hook-dialect";

/** The objects that our plugin passes around are those of OpenCode 1's. The tools are not. */
export const opencodeV2Dialect: HookDialect = {
  ...opencodeDialect,
  title: "OpenCode 2",
  stdin: { ...opencodeDialect.stdin, cwd: ["cwd"] },
  tools: [
    { kind: "shell", name: "shell", fields: { command: "command" } },
    { kind: "read", name: "read", fields: { path: "path" } },
    { kind: "write", name: "write", fields: { path: "path", content: "content" } },
    { kind: "edit", name: "edit", fields: { path: "path", oldText: "oldString", newText: "newString" } },
    { kind: "patch", name: "patch", fields: { patch: "patchText" } },
    { kind: "grep", name: "grep", fields: { pattern: "pattern", path: "path" } },
    { kind: "glob", name: "glob", fields: { pattern: "pattern", path: "path" } },
    { kind: "fetch", name: "webfetch", fields: { url: "url" } },
    { kind: "web-search", name: "websearch", fields: { query: "query" } },
    { kind: "agent", name: "subagent", fields: { name: "agent", prompt: "prompt" } },
    { kind: "skill", name: "skill", fields: { name: "id" } },
  ],
};

/** OpenCode 2 calls a plugin's `setup`, and treats a thrown error as a denial. */
export const PLUGIN_ENTRY = String.raw`${RUN_HOOKS}
// ---- The plugin ----

export default {
  id: "skillcrib." + PACKAGE + ".hooks",
  async setup({ location, session, tool, event }) {
    const started = new Set();
    const contextByCall = new Map();
    const top = location.project.directory;
    // Outside a repository it takes the root of the disk for the project.
    const places = { cwd: location.directory, directory: top === path.dirname(top) ? location.directory : top };
    const fire = (name, input) => runHooks(name, { ...input, ...places }, console.error);

    await session.hook("prompt", async ({ sessionID, prompt }) => {
      if ((await session.get({ sessionID })).parentID) return;
      const { deny, context } = await fire("prompt", { sessionID, prompt: prompt.text });
      if (deny) throw new Error(deny);
      if (!started.has(sessionID)) {
        started.add(sessionID);
        context.unshift(...(await fire("session-start", { sessionID, trigger: "startup" })).context);
      }
      prompt.text = [prompt.text, ...context].join("\n\n");
    });

    await tool.hook("execute.before", async ({ tool, sessionID, id, input }) => {
      const { deny, context } = await fire("before-tool", { tool, sessionID, args: input });
      if (deny) throw new Error(deny);
      if (context.length > 0) contextByCall.set(id, context);
    });

    await tool.hook("execute.after", async (call) => {
      const earlier = contextByCall.get(call.id) ?? [];
      contextByCall.delete(call.id);
      if (call.status !== "completed") return;
      const { content = [] } = call.result;
      const parts = typeof content === "string" ? [{ type: "text", text: content }] : content;
      const result = parts.flatMap((part) => part.text ?? []).join("\n");
      const { tool, sessionID, input: args } = call;
      const { deny, context } = await fire("after-tool", { tool, sessionID, args, result });
      const text = [earlier, context, deny ?? []].flat().join("\n");
      if (text !== "") call.result = { ...call.result, content: [...parts, { type: "text", text }] };
    });

    if (!HOOKS.some((hook) => hook.event === "stop")) return;
    const unloading = new AbortController();
    (async () => {
      for await (const { type, data } of event.subscribe({ signal: unloading.signal })) {
        if (type === "session.execution.succeeded" && started.has(data.sessionID)) await fire("stop", data);
      }
    })().catch(console.error);
    return () => unloading.abort();
  },
};
`;
