import { ROOT } from "@/lib/core/model/placeholders";
import { blocksAt, type Hook, type HookEvent } from "@/lib/core/model/schema";
import { type DataRecord, own, withoutUndefined } from "@/lib/core/text/data-formats";
import { fieldNames, loseFields, readFields, writeFields } from "../fields/fields";
import { isToolEvent } from "../fields/hook-events";
import type { ToolNames } from "../fields/tools";
import type { Part } from "../harness";
import { adaptHook } from "../hook-adapter/adapt-hook";
import type { ConfigNode } from "../read/config-node";
import { type ConfigLocation, configFile, configPaths, sections } from "../read/locations";
import { checkKeys, unknownType } from "../read/near-keys";
import { anchorPaths, checkNamedFiles, isInsideQuotes } from "../read/package-paths";
import type { Reader } from "../read/reader";
import { checkInterpreters } from "../write/interpreters";
import { newNames, noteOldToolNames } from "../write/new-names";
import { withQuotedPaths } from "../write/quoting";
import { startedScript } from "../write/runnable";
import { fromWholeCopy, withArgumentsInCommand, withPluginVariables } from "../write/surroundings";
import type { Writer } from "../write/writer";
import { type HooksFileFormat, repairHook } from "./hook-repairs";
import { checkToolCase, coarseMatcher, readMatcher, writeToolMatcher } from "./matchers";

/** A harness's hook dialect. `fields` are the keys of one handler. */
export interface HookFormat extends HooksFileFormat {
  /** From the harness's event names to the model's. The first name for an event is written. */
  readonly events: Readonly<Record<string, HookEvent>>;
  /** Events of its own at which a hook can stop something. */
  readonly blockingEvents?: readonly string[];
  /** Events at which it ignores a hook's refusal, though other harnesses obey it. */
  readonly cannotBlock?: readonly HookEvent[];
  /** Events, other than those of tools, whose matcher takes the values that Claude Code's does. */
  readonly matcherEvents?: readonly HookEvent[];
  /** What a user should know about an event, such as output that is ignored or clipped. */
  readonly caveats?: Readonly<Partial<Record<HookEvent, string>>>;
  readonly tools: ToolNames;
  /** From the values of `type` to the model's. A handler without `type` is a command. */
  readonly handlers: Readonly<Record<string, Hook["handler"]>>;
}

/** Without these a handler does nothing. */
const ESSENTIAL = ["command", "args", "url", "prompt"];

function checkHook(reader: Reader, hook: Hook): void {
  const { command = "", source } = hook;
  checkNamedFiles(reader, [command, hook.windowsCommand, ...(hook.args ?? [])], source);
  const offset = command.indexOf(ROOT);
  if (offset >= 0 && !hook.args && !isInsideQuotes(command, offset)) {
    const message =
      "The path is not in quotes, so the hook fails for anyone whose folder has a space in its name.";
    reader.report("warning", "unquoted_root", source, message, "Put double quotes around the path.");
  }
  const script = startedScript(command);
  if (script !== undefined && reader.tree.get(script)?.mode === "644") {
    const fix = "Make it executable, or run it through its interpreter.";
    reader.report(
      "warning",
      "script_not_executable",
      source,
      `The hook runs ${script}, which is not executable.`,
      fix,
    );
  }
}

function rejectHook(reader: Reader, node: ConfigNode, format: HookFormat, blocks: boolean): void {
  const [message, fix] = unknownType(reader, node, Object.keys(format.handlers), "This hook") ?? [
    "This hook has no command.",
    'Give it a "type" and a "command".',
  ];
  reader.report("error", "invalid_hook", node.source, message, fix);
  if (blocks) reader.addUnreadable(node.source);
}

function readHandler(
  reader: Reader,
  format: HookFormat,
  eventName: string,
  { groups, group, node }: Record<"groups" | "group" | "node", ConfigNode>,
): void {
  const event = own(format.events, eventName) ?? `native:${eventName}`;
  const obeyed = blocksAt(event) && !format.cannotBlock?.some((other) => other === event);
  const blocks = obeyed || format.blockingEvents?.includes(eventName) === true;
  const handler = own(format.handlers, node.at("type").text ?? "command");
  const { values, extras, original } = readFields(reader, "hook", { node }, format, ["type", "matcher"]);
  const acts = handler === "mcp-tool" || ESSENTIAL.some((field) => field in values) || values.windowsCommand;
  if (handler === undefined || !acts) {
    rejectHook(reader, node, format, blocks);
    return;
  }
  const hook = reader.add<Hook>(
    {
      ...values,
      ...readMatcher(group.at("matcher").text, event, format.tools, reader.pluginName),
      kind: "hook",
      name: event.replace(/^native:/, "") || "hook",
      source: node.source,
      command: values.command && anchorPaths(reader, values.command, { shell: !values.args }),
      args: values.args?.map((arg) => anchorPaths(reader, arg, { shell: false })),
      canBlock: (blocks && !values.background) || undefined,
      ...{ event, handler, extras },
    },
    { ...original, group, event: groups },
  );
  checkHook(reader, hook);
  checkInterpreters(reader, hook);
  checkToolCase(reader, hook, group.at("matcher").source, format.tools);
}

/** Reads a map from event names to handlers. */
export function readHooks(reader: Reader, events: ConfigNode, format: HookFormat): void {
  if (events.key.length > 0)
    checkKeys(reader, events, [...Object.keys(format.events), ...(format.blockingEvents ?? [])]);
  for (const [eventName, groups] of events.entries()) {
    // A file that holds its events at the top may have other keys there, such as a list of modules.
    const isOtherKey = events.key.length === 0 && groups.items().every(({ text }) => text !== undefined);
    if (typeof groups.value !== "object" || isOtherKey) continue;
    for (const group of groups.items()) {
      const handlers = group.at("hooks").exists ? group.at("hooks").items() : [group];
      for (const node of handlers) readHandler(reader, format, eventName, { groups, group, node });
    }
  }
}

function eventNameFor(hook: Hook, format: HookFormat, out: Writer): string | undefined {
  if (!hook.event.startsWith("native:"))
    return Object.keys(format.events).find((name) => format.events[name] === hook.event);
  return hook.harness === out.harness.id ? hook.event.slice("native:".length) : undefined;
}

/** The matcher to write, "" for none, or undefined if the hook would fire for the wrong things. */
function matcherFor(hook: Hook, format: HookFormat, out: Writer): string | undefined {
  const isOwn = hook.harness === out.harness.id;
  const written = out.original(hook)?.group?.at("matcher").text;
  const names = newNames(out, hook);
  if (isOwn && names.needsOldToolNames(hook)) noteOldToolNames(out, hook);
  if (isOwn && written !== undefined && !hook.tools?.some((tool) => tool.startsWith("mcp:")))
    return hook.event.startsWith("subagent") ? names.inAgentMatcher(written) : names.inText(written);
  if (hook.tools) return writeToolMatcher(hook, format.tools, out);
  if (hook.matcher === undefined) return "";
  if (isOwn || format.matcherEvents?.some((event) => event === hook.event)) return hook.matcher;
  if (isToolEvent(hook.event)) return undefined;
  out.lose(hook, "matcher", {
    why: `${out.harness.title} cannot filter this event, so the hook fires every time.`,
  });
  return "";
}

/** A hook that runs without the adapter, with what the adapter would otherwise provide. */
function standingAlone(hook: Hook, out: Writer): Hook {
  const placed = withPluginVariables(fromWholeCopy(hook, out), out);
  const { command, args, shell } = placed;
  if (command === undefined || args || shell === "powershell") return placed;
  const quoted = withQuotedPaths(command);
  if (quoted === command) return placed;
  const why = "Its paths are put in quotes, so that it also runs in a folder with a space in its name.";
  out.note(hook, "command", { code: "quoted", outcome: "adapted", why });
  return { ...placed, command: quoted };
}

/** One hook in a harness's terms. Undefined, with a note, if the harness cannot have it. */
export function writeHook(
  out: Writer,
  hook: Hook,
  format: HookFormat,
): { event: string; entry: DataRecord } | undefined {
  const drop = (why: string) => void out.lose(hook, undefined, { why: `${out.harness.title} ${why}.` });
  const event = eventNameFor(hook, format, out);
  if (event === undefined) return drop(`has no hook for ${hook.event.replace(/^native:/, "")}`);
  const type = Object.keys(format.handlers).find((name) => format.handlers[name] === hook.handler);
  const portable = hook.handler !== "mcp-tool" || hook.harness === out.harness.id;
  if (type === undefined || !portable) return drop(`cannot run this ${hook.handler} hook`);
  const adapted = hook.handler === "command" ? adaptHook(hook, out) : hook;
  const matcher = adapted === hook ? matcherFor(hook, format, out) : coarseMatcher(hook, format.tools, out);
  if (matcher === undefined) return drop("has no way to match the tools that this hook is for");

  const placed = adapted === hook ? standingAlone(hook, out) : adapted;
  const runnable = placed.args && !format.fields.args ? withArgumentsInCommand(placed, out) : placed;
  const { record, unwritten } = writeFields(out, runnable, format);
  if (unwritten.some((field) => ESSENTIAL.includes(field)))
    return drop("cannot fill in a placeholder that this hook needs");
  loseFields(out, hook, unwritten);
  if (hook.canBlock && format.cannotBlock?.some((other) => other === hook.event)) {
    const why = `${out.harness.title} runs the hook, but goes on when it refuses.`;
    out.note(hook, "canBlock", { outcome: "advisory", weakens: true, why });
  }
  const caveat = hook.harness === out.harness.id ? undefined : own(format.caveats ?? {}, hook.event);
  if (caveat) out.note(hook, "output", { outcome: "dropped", why: caveat });

  const filter = withoutUndefined({ matcher: matcher || undefined });
  return {
    event,
    entry: format.flat ? { type, ...filter, ...record } : { ...filter, hooks: [{ type, ...record }] },
  };
}

export function hookFields(format: HookFormat): string[] {
  return ["event", "handler", "tools", "matcher", ...fieldNames(format)];
}

/** Hooks in a config file, as lists under event names. */
export function hooksPart(location: ConfigLocation, format: HookFormat): Part<Hook> {
  return {
    kind: "hook",
    paths: configPaths(location),
    fields: hookFields(format),
    read(reader) {
      for (const events of sections(reader, location, true)) readHooks(reader, events, format);
    },
    write(hook, out) {
      const written = writeHook(out, hook, format);
      if (!written) return false;
      const file = configFile(location, out.name);
      for (const [key, value] of Object.entries(format.fileKeys ?? {}))
        out.edit({ op: "default", file, key: [key], value });
      out.edit({ op: "append", file, key: [...location.key, written.event], value: written.entry });
      return true;
    },
    repair: (hook, out) => repairHook(hook, format, out),
  };
}
