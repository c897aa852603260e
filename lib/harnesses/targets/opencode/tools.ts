import { type BuiltinTool, type Rule, TOOLS, type ToolUse } from "@/lib/core/model/schema";
import type { ToolNames } from "@/lib/harnesses/kit/fields/tools";
import { withContents } from "@/lib/harnesses/kit/parts/path-rules";
import type { Major } from "./variant";

/** One rule as version 2 writes it. In a list of these the last match wins. */
export interface Entry {
  readonly action: string;
  readonly resource: string;
  readonly effect: Rule["effect"];
}

const SHARED_NAMES = {
  read: ["read"],
  write: ["edit"],
  edit: ["edit"],
  grep: ["grep"],
  glob: ["glob"],
  fetch: ["webfetch"],
  "web-search": ["websearch"],
  skill: ["skill"],
};

/** The names of permissions, which are not always those of the tools. */
export const PERMISSION_NAMES: Readonly<Record<Major, ToolNames>> = {
  1: { builtin: { ...SHARED_NAMES, shell: ["bash"], agent: ["task"] } },
  2: { builtin: { ...SHARED_NAMES, shell: ["shell"], agent: ["subagent"] } },
};

/** Matches every MCP tool, since each is named `<server>_<tool>`. */
export const ANY_MCP_TOOL = "native:*_*";

const OWN_WITH_UNDERSCORE = /^(external_directory|doom_loop|plan_(enter|exit)|apply_patch|\*.*)$/;
const WITHOUT_PATTERNS = ["webfetch", "websearch", "todowrite", "question", "doom_loop"];
const FILE_TOOLS = ["read", "write", "edit"];

export function toolsNamed(name: string, major: Major): string[] {
  if (name === "*") return [name];
  const builtin = TOOLS.filter((tool) => PERMISSION_NAMES[major].builtin[tool]?.includes(name));
  if (builtin.length > 0) return builtin;
  const [, server, tool] = (!OWN_WITH_UNDERSCORE.test(name) && /^([^_/]+)_(.+)$/.exec(name)) || [];
  return [server === undefined ? `native:${name}` : `mcp:${server}/${tool}`];
}

/** `native` says whether the source's own tool names mean the same here. */
export function nameOf(tool: string, major: Major, native: boolean): string | undefined {
  if (tool === "*") return tool;
  if (tool.startsWith("native:")) return native ? tool.slice("native:".length) : undefined;
  if (tool.startsWith("mcp:")) return tool.slice("mcp:".length).replace(/[^\w*-]/g, "_");
  return PERMISSION_NAMES[major].builtin[tool as BuiltinTool]?.[0];
}

/** In version 1, a map of patterns under any other name is a config error or never matches. */
export function takesPatterns(name: string): boolean {
  return name === "external_directory" || !(WITHOUT_PATTERNS.includes(name) || /[*_]/.test(name));
}

/** OpenCode's `*` crosses folders, and its paths start at the project. */
export function readPattern(tool: string, pattern: string): string | undefined {
  if (pattern === "*") return undefined;
  if (!FILE_TOOLS.includes(tool)) return pattern;
  const deep = pattern.replace(/^\*\//, "**/").replace(/\/\*$/, "/**");
  return /^[*/~]/.test(deep) ? deep : `./${deep}`;
}

/** The folders and the name of a full path, up to its first wildcard. None for a path in the project. */
export function fixedNamesOf(glob: string): string[] {
  const [, fixed = ""] = /^~?\/((?:[^*?/]+(?:\/|$))*)/.exec(glob) ?? [];
  return fixed.split("/").filter(Boolean);
}

/**
 * Version 1 matches a file outside the project as `../../home/…`, so only the end of its path is known. That end
 * lacks the folders which the file shares with the project.
 */
function outsidePatterns(path: string, major: Major): string[] {
  const [, ...names] = path.split("/");
  const shared = major === 1 ? fixedNamesOf(path).slice(1) : [];
  return [`*/${names.join("/")}`, ...shared.map((_, at) => `*../${names.slice(at + 1).join("/")}`)];
}

/** The wildcards that together match what a gitignore-style glob does. */
function pathPatterns(glob: string, restricts: boolean, major: Major): string[] {
  if (/[{[]/.test(glob)) return [];
  const path = glob.replace(/\/$/, "/**");
  if (/^~?\//.test(path)) return restricts ? outsidePatterns(path, major) : [];
  const atAnyDepth = !glob.slice(0, -1).includes("/") && !path.startsWith("*");
  const anchored = atAnyDepth ? `**/${path}` : path.replace(/^\.\//, "");
  const [first = "", ...rest] = anchored.split("**/");
  if (rest.length > 3) return [];
  return rest.reduce((heads, tail) => heads.flatMap((head) => [head + tail, `${head}*/${tail}`]), [first]);
}

/** The patterns to write under the permission `name`. Empty where the use cannot be said. */
export function writePatterns(
  { tool, pattern }: ToolUse,
  name: string,
  options: { major: Major; native: boolean; restricts: boolean },
): string[] {
  if (pattern === undefined) return ["*"];
  if (/\{(\{@|env:|file:)/.test(pattern)) return [];
  if (FILE_TOOLS.includes(tool)) {
    const globs = options.restricts && !options.native ? withContents(pattern) : [pattern];
    return globs.flatMap((glob) => pathPatterns(glob, options.restricts, options.major));
  }
  // Elsewhere these take a path or a domain. Here they take the search text or a whole URL.
  if (["grep", "glob", "fetch"].includes(tool) && !options.native) return [];
  const isUrl = options.major === 2 && pattern.includes("://");
  return takesPatterns(name) || isUrl ? [pattern] : [];
}
