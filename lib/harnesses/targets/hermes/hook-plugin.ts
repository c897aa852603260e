import { joinPath } from "@/lib/core/files/file-set";
import type { Hook, HookEvent } from "@/lib/core/model/schema";
import { stringifyData } from "@/lib/core/text/data-formats";
import type { Part } from "@/lib/harnesses/kit/harness";
import { hookPluginPart } from "@/lib/harnesses/kit/hook-adapter/bundle";
import { ADAPTED_FIELDS } from "@/lib/harnesses/kit/hook-adapter/plan";
import { RUN_HOOKS } from "@/lib/harnesses/kit/hook-adapter/runtime/entries";
import { PLUGIN_ANSWERS } from "@/lib/harnesses/kit/hook-adapter/shapes";
import type { HookDialect } from "@/lib/harnesses/kit/hook-dialect";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { CONFIG } from "./formats";
import { pythonPlugin } from "./python-plugin";

export const NATIVE_MANIFEST = "plugin.yaml";
export const CODE = "__init__.py";

const { deny, ask, context, rewrite } = PLUGIN_ANSWERS;

/** What our Python plugin and the adapter say to each other. Hermes's shell hooks speak otherwise. */
const dialect: HookDialect = {
  title: "Hermes",
  inProcess: true,
  events: {
    // Hermes ignores what `on_session_start` returns, so these run before the first turn.
    "session-start": { name: "pre_llm_call", stdin: { trigger: ["trigger"] }, answers: { context } },
    prompt: { name: "pre_llm_call", answers: { context } },
    "before-tool": { name: "pre_tool_call", answers: { deny, ask, rewrite } },
    "after-tool": { name: "post_tool_call" },
    stop: { name: "post_llm_call" },
  },
  stdin: {
    session: ["session"],
    cwd: ["cwd"],
    toolName: ["tool"],
    toolInput: ["args"],
    toolResult: ["result"],
    prompt: ["prompt"],
    lastMessage: ["response"],
  },
  tools: [
    { kind: "shell", name: "terminal", fields: { command: "command" } },
    { kind: "read", name: "read_file", fields: { path: "path" } },
    { kind: "write", name: "write_file", fields: { path: "path", content: "content" } },
    { kind: "edit", name: "patch", fields: { path: "path", oldText: "old_string", newText: "new_string" } },
    // The plugin's name for `patch` in the mode that changes several files.
    { kind: "patch", name: "patch_files", fields: { patch: "patch" } },
    { kind: "web-search", name: "web_search", fields: { query: "query" } },
  ],
  variables: {},
  denyingExits: "2",
};

const COMMAND_ENTRY = `${RUN_HOOKS}
// ---- The command that the Python plugin runs: its argument is the event ----

const chunks = [];
for await (const chunk of process.stdin) chunks.push(chunk);
const input = JSON.parse(Buffer.concat(chunks).toString());
console.log(JSON.stringify({ ...(await runHooks(process.argv[2], input, console.error)), args: input.args }));
`;

const pluginName = (out: Writer) => `${out.name}-hooks`;

/** Whether a plugin's bundle is this Python plugin, and not an Agent Plugins package. */
export const hasPythonPlugin = (out: Writer) => out.has(`.skillcrib/${pluginName(out)}.mjs`) && out.has(CODE);

function writePlugin(out: Writer, folder: string, adapter: string): void {
  const events = out.input.model.components.flatMap((component) =>
    component.kind === "hook" && dialect.events[component.event as HookEvent] ? component.event : [],
  );
  out.write(joinPath(folder, CODE), () => pythonPlugin(adapter, [...new Set(events)]));
  if (out.layoutKind === "plugin") return;
  const manifest = { name: pluginName(out), description: `Runs the hooks of ${out.name}.` };
  out.write(joinPath(folder, NATIVE_MANIFEST), () => stringifyData(manifest, "yaml"));
  if (out.layoutKind === "home")
    out.edit({ op: "append", file: CONFIG, key: ["plugins", "enabled"], value: pluginName(out) });
}

function noteNeeds(hook: Hook, out: Writer): void {
  const why = "The plugin needs Node.js 18 or later on PATH. By default Hermes waits 30 seconds for it.";
  out.note(hook, undefined, { code: "node", outcome: "adapted", why });
  if (out.layoutKind !== "project") return;
  out.note(hook, "scope", {
    outcome: "dropped",
    weakens: hook.canBlock,
    why: `Hermes loads a project's plugin only with HERMES_ENABLE_PROJECT_PLUGINS=1, when it is started at the top, and after "hermes plugins enable ${pluginName(out)}".`,
    fix: 'Install the package for the user, with "skillcrib add --user".',
  });
}

/** Other harnesses' hooks, as a Python plugin that hands each event to the hook adapter. */
export function pythonHooksPart(): Part<Hook> {
  return {
    kind: "hook",
    paths: [],
    fields: ADAPTED_FIELDS,
    read: () => undefined,
    accepts: (hook, out) => hook.harness !== out.harness.id,
    write(hook, out) {
      const isWhole = out.layoutKind === "plugin";
      if (isWhole && out.input.model.components.some(({ kind }) => kind === "mcp")) {
        const why = "A plugin of Hermes holds either hooks or MCP servers, and this package has both.";
        return out.lose(hook, undefined, { why, fix: 'Install it with "skillcrib add --user".' });
      }
      const folder = isWhole ? "" : `.hermes/plugins/${pluginName(out)}`;
      const part = hookPluginPart(joinPath(folder, ".skillcrib"), dialect, {
        entry: COMMAND_ENTRY,
        extension: ".mjs",
      });
      if (!part.write?.(hook, out)) return false;
      writePlugin(out, folder, `.skillcrib/${pluginName(out)}.mjs`);
      noteNeeds(hook, out);
      return true;
    },
  };
}
