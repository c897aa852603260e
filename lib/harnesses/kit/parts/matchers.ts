import { showTool } from "@/lib/core/analysis/runs";
import type { BuiltinTool, Hook, SourceLocation } from "@/lib/core/model/schema";
import { escapeRegExp } from "@/lib/core/text/strings";
import { isToolEvent } from "../fields/hook-events";
import { readTool, type ToolNames, writeTool } from "../fields/tools";
import type { Reader } from "../read/reader";
import type { Writer } from "../write/writer";

/** A matcher that lists tools becomes `tools`. Any other stays as it was written. */
export function readMatcher(
  matcher: string | undefined,
  event: Hook["event"],
  names: ToolNames,
  plugin?: string,
): Pick<Hook, "tools" | "matcher"> {
  if (matcher === undefined || ["", "*", ".*"].includes(matcher.trim())) return {};
  if (!isToolEvent(event)) return { matcher };
  const list = matcher.replace(/^\^?\((?:\?:)?([^()]*)\)\$?$/, "$1");
  const items = list.split(/[|,]/).map((item) => item.trim().replace(/^\^|\$$/g, ""));
  if (!items.every((item) => /^[\w:-]+(\.\*)?$/.test(item))) return { matcher };
  const tools = items.flatMap((item) => readTool(item.replace(/\.\*$/, "*"), names, plugin));
  const isPattern = (tool: string) => tool.includes("*") && !/^mcp:[^*]+\/\*$/.test(tool);
  return tools.some(isPattern) ? { matcher } : { tools: [...new Set(tools)] };
}

/** Matchers heed case, so `BASH` matches nothing. */
export function checkToolCase(reader: Reader, hook: Hook, at: SourceLocation, names: ToolNames): void {
  const known = [...Object.values(names.builtin).flat(), ...Object.keys(names.aliases ?? {})];
  for (const tool of hook.tools?.filter((name) => name.startsWith("native:")) ?? []) {
    const written = showTool({ tool });
    const meant = known.find((name) => name.toLowerCase() === written.toLowerCase());
    if (meant === undefined || readTool(meant, names).some((same) => hook.tools?.includes(same))) continue;
    const message = `${reader.harness.title} has no tool named ${written}, so the hook does not fire for ${meant}.`;
    reader.report("warning", "unknown_tool", at, message, `Write ${meant}.`);
  }
}

/** The hook adapter filters calls itself. A matcher only saves starts, so there is none if any name is in doubt. */
export function coarseMatcher({ tools = [] }: Hook, names: ToolNames, out: Writer): string {
  const toolNames = tools.map((tool) => names.builtin[tool as BuiltinTool] ?? []);
  if (toolNames.some((list) => list.length === 0)) return "";
  // A harness may have several tools of one kind, and a guard must see the calls of each.
  const alike = out.hookDialectOf(out.harness.id)?.tools.filter(({ kind }) => tools.includes(kind)) ?? [];
  return [...new Set([...toolNames.flat(), ...alike.map(({ name }) => name)])].join("|");
}

/** The matcher for a hook's tools, with a note for each that the harness lacks. Undefined if it has none of them. */
export function writeToolMatcher(hook: Hook, names: ToolNames, out: Writer): string | undefined {
  const written = (hook.tools ?? []).flatMap((tool) => {
    const toolNames = writeTool(tool, names, { out, component: hook, field: "tools" });
    if (toolNames.length === 0) {
      const name = showTool({ tool });
      out.lose(hook, "tools", {
        code: name,
        why: `${out.harness.title} has no known hook for the tool ${name}.`,
      });
    }
    return toolNames;
  });
  const more = written
    .flatMap((name) => readTool(name, names))
    .filter((tool) => !tool.includes(":") && !hook.tools?.includes(tool));
  if (more.length > 0) {
    const why = `In ${out.harness.title} the same tool does the job of ${more.join(", ")}, so the hook fires for that too.`;
    out.note(hook, "tools", { outcome: "adapted", why });
  }
  const patterns = [...new Set(written)].map((name) => name.split("*").map(escapeRegExp).join(".*"));
  return patterns.length > 0 ? patterns.join("|") : undefined;
}
