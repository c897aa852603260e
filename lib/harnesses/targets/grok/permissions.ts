import type { Permissions, Rule } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, own } from "@/lib/core/text/data-formats";
import { COMMON_TOOLS, isPathTool } from "@/lib/harnesses/kit/fields/tools";
import { plainGlobs, readPlainGlob, respelled } from "@/lib/harnesses/kit/parts/path-rules";
import { noteSharedRule, type RuleListsFormat } from "@/lib/harnesses/kit/parts/permissions";
import type { Writer } from "@/lib/harnesses/kit/write/writer";

const TOOLS_IN_TABLES: Readonly<Record<string, string>> = {
  any: "*",
  bash: "Bash",
  read: "Read",
  edit: "Edit",
  grep: "Grep",
  mcp: "MCPTool",
  webfetch: "WebFetch",
  websearch: "WebSearch",
};

/** `rules = [{action, tool, pattern}]` says the same as the three lists. */
function withRulesAsLists(section: DataRecord): DataRecord {
  const rules = [section.rules ?? []].flat().map((rule) => (isRecord(rule) ? rule : {}));
  const entryOf = ({ tool = "any", pattern }: DataRecord) => {
    const name = own(TOOLS_IN_TABLES, String(tool).toLowerCase()) ?? String(tool);
    return pattern === undefined ? name : `${name}(${pattern})`;
  };
  const listOf = (action: string) => [
    ...[section[action] ?? []].flat(),
    // A rule that cannot be understood may have been a denial, so it is reported as one.
    ...rules.flatMap((rule): unknown[] => {
      if (rule.action === action) return [entryOf(rule)];
      return action === "deny" && !["ask", "allow"].includes(String(rule.action)) ? [rule] : [];
    }),
  ];
  return { deny: listOf("deny"), ask: listOf("ask"), allow: listOf("allow") };
}

/** A command without a wildcard is a prefix here. A glob must match the whole, so one letter goes in brackets. */
const WHOLE_COMMAND = /^([^*]*)\[(\w)\](\W*)$/;

function readPattern(tool: string, pattern: string): string | undefined {
  if (pattern === "*") return undefined;
  if (isPathTool(tool)) return readPlainGlob(pattern);
  if (tool !== "shell") return COMMON_TOOLS.patterns?.read(tool, pattern);
  if (WHOLE_COMMAND.test(pattern)) return pattern.replace(WHOLE_COMMAND, "$1$2$3");
  return pattern.includes("*") ? pattern.replace(/:\*$/, "*") : `${pattern}*`;
}

function writePattern(tool: string, pattern: string): string | undefined {
  if (isPathTool(tool)) return pattern;
  if (tool !== "shell") return COMMON_TOOLS.patterns?.write(tool, pattern);
  const literal = pattern.replace(/[?[]/g, "[$&]");
  return pattern.includes("*") ? literal : literal.replace(/(\w)(\W*)$/, "[$1]$2");
}

function commandRules(rule: Rule, pattern: string, owner: Permissions, out: Writer): Rule[] {
  const [, bare] = /^([^*]+) \*$/.exec(pattern) ?? [];
  const why = 'In Grok Build a pattern that ends in " *" misses the command without arguments.';
  return bare === undefined ? [rule] : respelled(rule, [pattern, bare], owner, out, why);
}

function pathRules(rule: Rule, pattern: string, owner: Permissions, out: Writer): Rule[] {
  const globs = plainGlobs(pattern, rule.effect);
  if (rule.effect === "allow") {
    const why = "Grok Build matches plain globs, from the working folder.";
    return pattern.startsWith("~/") ? [] : respelled(rule, globs, owner, out, why);
  }
  const anywhere = globs.map((glob) => glob.replace(/^(~|\.|\{\{@project\}\})\/(\*\*\/)?/, "**/"));
  const why =
    "Grok Build cannot name the home folder or the top of the project, so the rule may match in other folders too.";
  return respelled(rule, anywhere, owner, out, why);
}

export const permissionsFormat: RuleListsFormat = {
  lists: { deny: "deny", ask: "ask", allow: "allow" },
  tools: {
    builtin: {
      ...{ shell: ["Bash"], read: ["Read"], write: ["Edit"], edit: ["Edit"], grep: ["Grep"], glob: ["Grep"] },
      ...{ fetch: ["WebFetch"], "web-search": ["WebSearch"] },
    },
    mcp: COMMON_TOOLS.mcp,
    patterns: { read: readPattern, write: writePattern },
  },
  unfold: withRulesAsLists,
  unfoldEntry: (entry) =>
    entry
      .replace(/^MCPTool\((?=.+__.{2})(.+)\)$/s, "mcp__$1")
      .replace(/^Write\b/, "Edit")
      .replace(/^Glob\b/, "Grep"),
  foldEntry: (entry) => entry.replace(/^mcp__(.+)$/s, "MCPTool($1)"),
  adjust(rule, owner, out) {
    noteSharedRule(rule, owner, out, permissionsFormat.tools);
    const { tool, pattern } = rule;
    if (pattern === undefined || owner.harness === out.harness.id) return rule;
    if (isPathTool(tool)) return pathRules(rule, pattern, owner, out);
    return tool === "shell" ? commandRules(rule, pattern, owner, out) : rule;
  },
};
