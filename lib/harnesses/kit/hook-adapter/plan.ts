import { placeholdersIn } from "@/lib/core/model/placeholders";
import type { Hook, HookEvent } from "@/lib/core/model/schema";
import { isToolEvent } from "../fields/hook-events";
import type { DialectEvent, DialectTool, HookDialect } from "../hook-dialect";
import type { ServerNames } from "../write/new-names";
import type { NoteDetails } from "../write/writer";

/** A hook, and the dialect of the harness that it was written for. */
export interface ForeignHook {
  readonly hook: Hook;
  readonly source: HookDialect;
  /** The package's own servers. */
  readonly servers?: readonly ServerNames[];
}

export interface AdapterNote extends NoteDetails {
  readonly field?: keyof Hook;
}

/** How long the host must wait for the adapter, and what is different there. */
export interface HookPlan {
  readonly timeoutMs: number;
  readonly notes: readonly AdapterNote[];
}

/** The fields of a hook that the adapter carries out itself, whatever the host supports. */
export const ADAPTED_FIELDS = [
  "event",
  "tools",
  "matcher",
  "handler",
  "command",
  "args",
  "windowsCommand",
  "shell",
  "cwd",
  "env",
  "timeoutMs",
  "failClosed",
] as const satisfies (keyof Hook)[];

/** The longest default of any harness, so that no hook has less time than in its own harness. */
export const DEFAULT_TIMEOUT_MS = 600_000;

/** Hosts let a call pass when they time a hook out, so the adapter's own limit must come first. */
const TIMEOUT_MARGIN_MS = 10_000;

const FILLABLE = ["root", "data", "project", "home", "env"];

export const isGuard = (hook: Hook) => hook.event === "before-tool" || hook.event === "permission";

/** Plans a hook's run under the host, or says in a sentence why it cannot run there. */
export function planHook(foreign: ForeignHook, host: HookDialect): HookPlan | { refused: string } {
  const { hook, source } = foreign;
  const inSource = source.events[hook.event as HookEvent];
  const inHost = host.events[hook.event as HookEvent];
  if (!inSource || !inHost) return { refused: `${host.title} has no such event.` };
  const refused = whyNotAdaptable(hook, host);
  if (refused) return { refused };

  const timeoutMs = (hook.timeoutMs ?? DEFAULT_TIMEOUT_MS) + TIMEOUT_MARGIN_MS;
  if (source === host) return { timeoutMs, notes: [adapterNote(foreign, host)] };

  const concernsTools = isToolEvent(hook.event);
  const notes = [
    adapterNote(foreign, host),
    ...lostAnswers(hook, inSource, inHost, host),
    ...(concernsTools ? missedCalls(foreign, host) : missedTrigger(hook, inHost, host)),
  ];
  if (hook.event === "after-tool") {
    const why = `The hook gets a tool's result as ${host.title}'s text, without ${source.title}'s other fields.`;
    notes.push({ code: "result", outcome: "adapted", why });
  }
  if (concernsTools && watchesNothing(hook, host))
    return { refused: `${host.title} has none of the tools that this hook watches.` };
  return { timeoutMs, notes };
}

function whyNotAdaptable(hook: Hook, host: HookDialect): string | undefined {
  if (hook.handler !== "command" || hook.command === undefined) {
    return `Only a hook that runs a command can be carried to ${host.title}.`;
  }
  const texts = [
    hook.command,
    hook.windowsCommand,
    hook.cwd,
    ...(hook.args ?? []),
    ...Object.values(hook.env ?? {}),
  ];
  if (texts.some((text = "") => placeholdersIn(text).some(({ kind }) => !FILLABLE.includes(kind)))) {
    return `The command needs a value that ${host.title} does not supply.`;
  }
  try {
    // Compiled but never run here: the pattern is an author's text.
    new RegExp(hook.matcher ?? "");
  } catch {
    return "The matcher is not a JavaScript regular expression.";
  }
  return undefined;
}

function adapterNote({ hook, source }: ForeignHook, host: HookDialect): AdapterNote {
  const means = host.inProcess
    ? "a generated plugin"
    : "a generated script, which needs Node.js 18 or later on PATH";
  const failure = isGuard(hook) ? " If the hook cannot start or runs out of time, the call is denied." : "";
  const reason =
    source === host ? "expects other names for the package's MCP tools" : `was written for ${source.title}`;
  const why = `It ${reason}, and runs in ${host.title} through ${means}.${failure}`;
  return { code: "adapter", outcome: "adapted", why };
}

function lostAnswers(
  hook: Hook,
  inSource: DialectEvent,
  inHost: DialectEvent,
  host: HookDialect,
): AdapterNote[] {
  const lacks = (word: keyof NonNullable<DialectEvent["answers"]>) =>
    inSource.answers?.[word] && !inHost.answers?.[word];
  const notes: AdapterNote[] = [];
  if (lacks("deny")) {
    const why = `A hook cannot block at this event in ${host.title}.`;
    notes.push({ field: "event", code: "deny", outcome: "advisory", weakens: hook.canBlock === true, why });
  }
  if (lacks("ask")) {
    const why = `A hook cannot ask the user in ${host.title}. Where this one would ask, the call is denied.`;
    notes.push({ field: "event", code: "ask", outcome: "adapted", why });
  }
  if (lacks("context")) {
    // A guard's work is its decision; for the other events, added text usually is the work.
    const why = `${host.title} does not give the model text that a hook adds at this event.`;
    notes.push({ field: "event", code: "context", outcome: isGuard(hook) ? "adapted" : "dropped", why });
  }
  return notes;
}

function missedTrigger(hook: Hook, inHost: DialectEvent, host: HookDialect): AdapterNote[] {
  if (hook.matcher === undefined) return [];
  if (!inHost.stdin?.trigger) {
    const why = `${host.title} does not say why this event happens, so the hook runs every time.`;
    return [{ field: "matcher", outcome: "dropped", why }];
  }
  if (hook.event === "session-start" || hook.event === "before-compact") return [];
  const why = `The matcher is tested against ${host.title}'s own words for this event, which may differ.`;
  return [{ field: "matcher", outcome: "unknown", weakens: hook.canBlock === true, why }];
}

/** Calls that the hook sees in its own harness and may not see under the host. */
function missedCalls({ hook, source }: ForeignHook, host: HookDialect): AdapterNote[] {
  const weakens = hook.canBlock === true;
  const notes: AdapterNote[] = [];
  if (hook.matcher !== undefined) {
    const why = `The matcher is tested against ${source.title}'s tool names. Not every tool of ${host.title} has one.`;
    notes.push({ field: "matcher", outcome: "unknown", weakens, why, fix: "List the tools by name." });
  }
  for (const tool of hook.tools ?? []) {
    if (tool === "*" || hostToolsFor(tool, host).length > 0 || isCoveredVariant(tool, hook, source)) continue;
    const mcp = tool.startsWith("mcp:");
    const why = mcp
      ? `${host.title} may name ${tool} in a way that the hook does not recognise.`
      : `${host.title} has no ${tool.replace("native:", "")} tool that hooks can watch. It may do the same by other means.`;
    notes.push({ field: "tools", code: tool, outcome: mcp ? "unknown" : "dropped", weakens, why });
  }
  return notes;
}

/** Such as NotebookEdit beside Edit: the host's one editing tool does the work of both. */
function isCoveredVariant(tool: string, hook: Hook, source: HookDialect): boolean {
  return source.tools.some(({ kind, name }) => tool === `native:${name}` && hook.tools?.includes(kind));
}

function hostToolsFor(tool: string, host: HookDialect): DialectTool[] {
  const patches = tool === "write" || tool === "edit";
  return host.tools.filter(({ kind }) => kind === tool || (patches && kind === "patch"));
}

function watchesNothing({ tools }: Hook, host: HookDialect): boolean {
  const mayOccur = (tool: string) =>
    tool === "*" || tool.startsWith("mcp:") || hostToolsFor(tool, host).length > 0;
  return tools !== undefined && !tools.some(mayOccur);
}
