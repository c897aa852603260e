import { baseName, parentOf, withoutExtension } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import type { Permissions, Rule, SourceLocation } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, own, stringifyData } from "@/lib/core/text/data-formats";
import { escapeRegExp } from "@/lib/core/text/strings";
import { readTool, writeTool } from "@/lib/harnesses/kit/fields/tools";
import type { Part } from "@/lib/harnesses/kit/harness";
import { adviseRules } from "@/lib/harnesses/kit/parts/guidance";
import { copyRules, ruleCode, rulesPath } from "@/lib/harnesses/kit/parts/permissions";
import type { ConfigNode } from "@/lib/harnesses/kit/read/config-node";
import { recordOf } from "@/lib/harnesses/kit/read/file-contents";
import type { Reader } from "@/lib/harnesses/kit/read/reader";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { TOOLS } from "./formats";

const EFFECTS = { deny: "deny", ask_user: "ask", allow: "allow" } as const;
const DECISIONS = { deny: "deny", ask: "ask_user", allow: "allow" } as const;
/** With any other key a rule has a condition that only Gemini CLI can say. */
const PLAIN_KEYS = [
  "toolName",
  "mcpName",
  "commandPrefix",
  "decision",
  "priority",
  "denyMessage",
  "deny_message",
];
const FILE_TOOLS = ["read", "write", "edit"];
/** Where packages disagree, the stricter rule should win. Each band counts down from here. */
const TOP_PRIORITY = { deny: 900, ask: 600, allow: 300 };

function rulesOf(node: ConfigNode): Rule[] | undefined {
  const effect = own(EFFECTS, node.at("decision").text ?? "");
  if (!effect || Object.keys(node.record).some((key) => !PLAIN_KEYS.includes(key))) return undefined;
  const prefixes = node.at("commandPrefix").texts();
  if (prefixes.length > 0)
    return prefixes.map((prefix) => ({ tool: "shell", pattern: `${prefix.trim()} *`, effect }));
  const server = node.at("mcpName").text;
  const names = node.at("toolName").exists ? node.at("toolName").texts() : ["*"];
  const tools = names.flatMap((name) => (server ? `mcp:${server}/${name}` : readTool(name, TOOLS)));
  return [...new Set(tools)].map((tool) => ({ tool, effect }));
}

function readPolicy(reader: Reader, path: string): void {
  const policy = reader.config(path);
  if (!policy) {
    reader.addUnreadable({ path, line: 1 });
    return;
  }
  const priority = (node: ConfigNode) => Number(node.at("priority").value) || 0;
  const entries = [...policy.at("rule").items(), ...policy.at("safety_checker").items()];
  const rules = entries
    .toSorted((a, b) => priority(b) - priority(a))
    .flatMap((node, index) => {
      const plain = rulesOf(node);
      const allows = node.at("decision").text === "allow";
      // An extension may only restrict.
      if (allows && reader.layoutKind === "plugin") return [];
      if (plain) return plain;
      const { source } = node;
      reader.addNative({
        kind: "policy-rule",
        name: `${path}#${index + 1}`,
        source,
        restricts: !allows || undefined,
      });
      if (allows)
        reader.runs.push({
          kind: "setting",
          ...source,
          command: JSON.stringify(node.value),
          when: "In every session",
        });
      return [];
    });
  const name = withoutExtension(baseName(path)) || "policy";
  if (rules.length > 0)
    reader.add<Permissions>({ kind: "permissions", name, source: { path, line: 1 }, rules });
}

/** Tool calls are matched as JSON, in which a path is one string. */
function pathExpression(glob: string): string {
  const parts = glob.replace(/^[.~]\//, "").split(/(\*\*\/?|\*|\?)/);
  const wildcards: Record<string, string> = { "**/": '[^"]*', "**": '[^"]*', "*": '[^"/]*', "?": '[^"/]' };
  return `["/]${parts.map((part) => own(wildcards, part) ?? escapeRegExp(part)).join("")}["/]`;
}

/** The keys that match a rule's calls. Undefined if there are none. */
function conditionOf(
  { tool, pattern, effect }: Rule,
  owner: Permissions,
  out: Writer,
): DataRecord | undefined {
  const [, mcpName, mcpTool] = /^mcp:([^/]+)\/(.+)$/s.exec(tool) ?? [];
  const names = mcpTool ? [mcpTool] : writeTool(tool, TOOLS, { out, component: owner, field: "rules" });
  if (names.length === 0) return undefined;
  const toolName = names.length === 1 ? names[0] : names;
  if (pattern === undefined) return mcpName ? { mcpName, toolName } : { toolName };
  if (/[{"\\]/.test(pattern)) return undefined;
  if (tool === "shell" && /^[^*]+ \*$/.test(pattern))
    return { toolName, commandPrefix: pattern.slice(0, -2) };
  // An expression may match more than its pattern did, which only a restriction may.
  if (effect === "allow") return undefined;
  if (tool === "shell")
    return { toolName, commandRegex: `${pattern.split("*").map(escapeRegExp).join(".*")}"` };
  if (tool === "fetch") return { toolName, argsPattern: escapeRegExp(pattern.replace(/^\*/, "")) };
  return FILE_TOOLS.includes(tool) ? { toolName, argsPattern: pathExpression(pattern) } : undefined;
}

function noteExpression(out: Writer, owner: Permissions, rule: Rule): void {
  const why = `Gemini CLI gets "${ruleCode(rule)}" as an expression on the call's text, which another spelling or a link can pass.`;
  const weakens = rule.tool !== "shell";
  out.note(owner, "rules", { code: ruleCode(rule), outcome: weakens ? "unknown" : "adapted", weakens, why });
}

function hasAllowRule(file: TreeFile, out: Writer): boolean {
  const rules = [recordOf(file, out.input.limits)?.rule].flat();
  return rules.some((rule) => isRecord(rule) && rule.decision === "allow");
}

/** Policy files, where the highest priority wins. What they cannot say goes to the model in `contextFile`. */
export function policiesPart(folder: string, contextFile: string): Part<Permissions> {
  const copyOwn = (out: Writer, { path }: SourceLocation) => {
    const file = /(^|\/)policies\/[^/]+\.toml$/.test(path) ? out.input.tree.get(path) : undefined;
    if (!file) return false;
    // The `allow` rules of an extension have no effect, and must not gain one in a home folder.
    if (out.input.layoutKind === "plugin" && hasAllowRule(file, out)) return false;
    copyRules(out, file, folder, ".toml");
    return true;
  };
  return {
    kind: "permissions",
    paths: [`${folder}/`],
    fields: ["rules"],
    read(reader) {
      for (const { path } of reader.tree.under(folder)) {
        if (parentOf(path) === folder && path.endsWith(".toml")) readPolicy(reader, path);
      }
    },
    keep: (item, out) => item.kind === "policy-rule" && copyOwn(out, item.source),
    write(permissions, out) {
      if (out.layoutKind !== "plugin" && copyOwn(out, permissions.source)) return true;
      const entries: DataRecord[] = [];
      const lost: Rule[] = [];
      let priority = Number.POSITIVE_INFINITY;
      for (const rule of permissions.rules) {
        const ignored = rule.effect === "allow" && out.layoutKind === "plugin";
        const condition = ignored ? undefined : conditionOf(rule, permissions, out);
        if (!condition) {
          lost.push(rule);
          continue;
        }
        if (condition.argsPattern || condition.commandRegex) noteExpression(out, permissions, rule);
        const followsAlike = entries.at(-1)?.decision === DECISIONS[rule.effect];
        if (!followsAlike) priority = Math.max(Math.min(priority - 1, TOP_PRIORITY[rule.effect]), 0);
        entries.push({ ...condition, decision: DECISIONS[rule.effect], priority });
      }
      const advised = adviseRules(out, permissions, lost, contextFile);
      if (entries.length === 0) return advised || out.lose(permissions);
      const path = rulesPath(out, folder, ".toml");
      out.write(path, () => stringifyData({ rule: entries }, "toml"));
      out.note(permissions, undefined, { outcome: "adapted", why: `The rules become the policy ${path}.` });
      return true;
    },
  };
}
