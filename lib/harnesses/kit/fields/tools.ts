import { showTool } from "@/lib/core/analysis/runs";
import { uniqueBy } from "@/lib/core/lists";
import { fieldRestricts } from "@/lib/core/model/fields";
import { type BuiltinTool, TOOLS, type ToolUse } from "@/lib/core/model/schema";
import { own, sameData } from "@/lib/core/text/data-formats";
import { escapeRegExp } from "@/lib/core/text/strings";
import { newNames, toolSafe } from "../write/new-names";
import { type Keys, keysOf, readList } from "./codecs";
import { type Field, type FieldContext, INVALID } from "./fields";
import { SKILL_SYNTAX, toNeutral } from "./syntax";
import { translateValue } from "./translate";

/** What a harness calls its tools. */
export interface ToolNames {
  /** Every name that does the job. All are read and all are written. */
  readonly builtin: Readonly<Partial<Record<BuiltinTool, readonly string[]>>>;
  /** Older names, which are only read. */
  readonly aliases?: Readonly<Record<string, BuiltinTool>>;
  /** An MCP tool is `<prefix><server><separator><tool>`. */
  readonly mcp?: { readonly prefix: string; readonly separator: string };
  /** What goes before the name of a server that a plugin brings itself. */
  ownServerPrefix?(plugin: string): string;
  /** How `Tool(pattern)` is read and written, where the harness has it. */
  readonly patterns?: {
    read(tool: string, pattern: string): string | undefined;
    /** Undefined where this tool takes no pattern. */
    write(tool: string, pattern: string): string | undefined;
  };
}

/** The model's tools that a name stands for: one, or several where one tool does several jobs. */
export function readTool(name: string, names: ToolNames, plugin?: string): string[] {
  if (name === "*") return [name];
  const builtin = TOOLS.filter(
    (tool) => names.builtin[tool]?.includes(name) || own(names.aliases ?? {}, name) === tool,
  );
  if (builtin.length > 0) return builtin;
  if (!names.mcp) return [`native:${name}`];
  const { prefix, separator } = names.mcp;
  const ownPrefix = plugin === undefined ? "" : (names.ownServerPrefix?.(plugin) ?? "");
  const tail = `(?:${escapeRegExp(separator)}(.+))${prefix === "" ? "" : "?"}`;
  const match = new RegExp(`^${escapeRegExp(prefix)}(?:${escapeRegExp(ownPrefix)})?([^/]+?)${tail}$`).exec(
    name,
  );
  return [match ? `mcp:${match[1]}/${match[2] ?? "*"}` : `native:${name}`];
}

/** The harness's names for a tool. Empty if it has none that we know. */
export function writeTool(
  tool: string,
  names: ToolNames,
  { out, component }: FieldContext,
): readonly string[] {
  if (tool === "*") return [tool];
  if (tool.startsWith("native:")) {
    const sharesNames =
      component.harness === out.harness.id || (component.kind === "skill" && names === COMMON_TOOLS);
    return sharesNames ? [tool.slice("native:".length)] : [];
  }
  const [, server, name] = /^mcp:([^/]+)\/(.+)$/s.exec(tool) ?? [];
  if (server === undefined) return names.builtin[tool as BuiltinTool] ?? [];
  if (!names.mcp) return [];
  // Without the prefix, the name of a server that was left out would mean the user's own.
  const { model, leftOut = [] } = out.input;
  const brought = [model.components, leftOut].some((all) =>
    all.some((other) => other.kind === "mcp" && toolSafe(other.name) === toolSafe(server)),
  );
  const ownPrefix = brought && out.layoutKind === "plugin" ? (names.ownServerPrefix?.(out.name) ?? "") : "";
  const inName = names.mcp.separator === "__" && !server.includes("*") ? toolSafe(server) : server;
  return [names.mcp.prefix + ownPrefix + inName + names.mcp.separator + name];
}

/** Reads `Tool` or `Tool(pattern)`. */
export function readToolUse(text: string, names: ToolNames, plugin?: string): ToolUse[] {
  const [, name = text, inner] = /^([^(]+)\((.*)\)$/s.exec(text) ?? [];
  return readTool(name.trim(), names, plugin).map((tool) => {
    const pattern = inner && names.patterns ? names.patterns.read(tool, inner) : inner;
    return pattern ? { tool, pattern: toNeutral(pattern, PATTERN_SYNTAX) } : { tool };
  });
}

/** Writes `Tool` or `Tool(pattern)`. Empty if the harness lacks the tool or cannot say the pattern. */
export function writeToolUse({ tool, pattern }: ToolUse, names: ToolNames, context: FieldContext): string[] {
  const written = writeTool(tool, names, context);
  if (pattern === undefined) return [...written];
  const { out, component } = context;
  const named = tool === "agent" || tool === "skill" ? newNames(out, component).of(pattern, tool) : pattern;
  const translated = translateValue(named, PATTERN_SYNTAX, out);
  const inner = translated === undefined ? undefined : names.patterns?.write(tool, translated);
  return inner === undefined ? [] : written.map((name) => `${name}(${inner})`);
}

/** Notes where a name that is allowed also does a job that the source did not allow. */
export function noteWidening(uses: readonly ToolUse[], names: ToolNames, context: FieldContext): void {
  const { out, component, field } = context;
  const listed = uses.map((use) => use.tool);
  const covered = listed
    .flatMap((tool) => names.builtin[tool as BuiltinTool] ?? [])
    .flatMap((name) => readTool(name, names));
  for (const tool of new Set(covered.filter((other) => !listed.includes(other)))) {
    const why = `In ${out.harness.title} an allowed tool also does the job of ${tool}, which the source does not allow.`;
    out.note(component, field, { code: `widens-${tool}`, outcome: "adapted", weakens: true, why });
  }
}

/**
 * A list of tools. An entry that cannot be said is left out, with a note. That is stricter in a `grant`
 * or an `allowlist` (the only tools there are), and weakens a `denial`.
 */
export function toolList(
  keys: Keys,
  names: ToolNames,
  options: { meaning: "grant" | "allowlist" | "denial"; join?: string },
): Field<ToolUse[]> {
  const { meaning, join } = options;
  return {
    keys: keysOf(keys),
    read(raw, plugin) {
      const items = readList(raw, /[,\s]/);
      if (items === INVALID) return INVALID;
      const uses = items.flatMap((item) => readToolUse(item, names, plugin));
      if (meaning === "allowlist" && uses.some((use) => use.tool === "*")) return undefined;
      const unique = uniqueBy(uses, showTool);
      return unique.length > 0 || meaning === "allowlist" ? unique : undefined;
    },
    write(uses, context) {
      const { out, component, field } = context;
      const entries = uses.map((use) => ({ use, written: writeToolUse(use, names, context) }));
      for (const { use } of entries.filter(({ written }) => written.length === 0)) {
        const weakens = meaning === "denial" && fieldRestricts(component, field);
        const why = `${out.harness.title} has no way to say ${showTool(use)}, so it is left out of the list.`;
        out.lose(component, field, { code: showTool(use), weakens, why });
      }
      const kept = entries.filter(({ written }) => written.length > 0);
      if (meaning !== "denial")
        noteWidening(
          kept.map(({ use }) => use),
          names,
          context,
        );
      const items = [...new Set(kept.flatMap(({ written }) => written))];
      if (items.length === 0) return meaning === "allowlist" ? [] : undefined;
      return join === undefined ? items : items.join(join);
    },
  };
}

const PATTERN_SYNTAX = { root: SKILL_SYNTAX.root, project: SKILL_SYNTAX.project, skill: SKILL_SYNTAX.skill };
export const isPathTool = (tool: string) => ["read", "write", "edit", "grep", "glob"].includes(tool);

/** The names that Claude Code introduced, and that Agent Skills and several other harnesses took over. */
export const COMMON_TOOLS: ToolNames = {
  builtin: {
    shell: ["Bash"],
    read: ["Read"],
    write: ["Write"],
    edit: ["Edit"],
    grep: ["Grep"],
    glob: ["Glob"],
    fetch: ["WebFetch"],
    "web-search": ["WebSearch"],
    agent: ["Agent"],
    skill: ["Skill"],
  },
  aliases: { Task: "agent", MultiEdit: "edit" },
  mcp: { prefix: "mcp__", separator: "__" },
  ownServerPrefix: (plugin) => `plugin_${plugin}_`,
  patterns: {
    read(tool, pattern) {
      if (pattern === "*") return undefined;
      if (tool === "shell") return pattern.replace(/:\*$/, " *");
      if (tool === "fetch") return pattern.replace(/^domain:/, "");
      // One slash is the project; two are the file system's root.
      if (isPathTool(tool)) return pattern.replace(/^\/\/?/, (start) => (start === "/" ? "./" : "/"));
      return pattern;
    },
    write(tool, pattern) {
      if (tool === "fetch") return `domain:${pattern}`;
      return isPathTool(tool) && pattern.startsWith("/") ? `/${pattern}` : pattern;
    },
  },
};

/** For a harness where an empty list means all tools. `harmless` reaches no file, shell or network, and stands for none. */
export function neverEmptyAllowlist(keys: Keys, names: ToolNames, harmless: string): Field<ToolUse[]> {
  const listed = toolList(keys, names, { meaning: "allowlist" });
  return {
    ...listed,
    read(raw) {
      if (sameData(raw, [])) return undefined;
      return sameData(raw, [harmless]) ? [] : listed.read(raw);
    },
    write(uses, context) {
      const written = listed.write(uses, context);
      return sameData(written, []) ? [harmless] : written;
    },
  };
}
