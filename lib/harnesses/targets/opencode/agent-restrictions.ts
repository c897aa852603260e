// An agent has no list of tools here, only permissions. They outrank the user's own, so a restriction is
// written as denials alone: an `allow` would approve calls that the user has set to ask or deny.

import { showTool } from "@/lib/core/analysis/runs";
import { uniqueBy } from "@/lib/core/lists";
import { type Agent, type Rule, TOOLS, type ToolUse } from "@/lib/core/model/schema";
import type { DataRecord } from "@/lib/core/text/data-formats";
import { noteWidening } from "@/lib/harnesses/kit/fields/tools";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { entriesOf, permissionMap, writeRules } from "./permissions";
import type { Entry } from "./tools";
import { ANY_MCP_TOOL, PERMISSION_NAMES } from "./tools";
import { isOfFamily, type Major } from "./variant";

type Restrictions = Pick<Agent, "tools" | "deniedTools" | "rules">;

export const RESTRICTING_KEYS = {
  1: ["tools", "permission"],
  2: ["tools", "permission", "permissions"],
} as const;

const useOf = ({ effect: _, ...use }: Rule): ToolUse => use;
const deny = (use: ToolUse): Rule => ({ ...use, effect: "deny" });
const deniesWhole = (rule: Rule) => rule.effect === "deny" && rule.pattern === undefined;
const orNone = <T>(items: T[]) => (items.length > 0 ? items : undefined);

/** Says as much as possible with lists of tools, which more harnesses can enforce than rules. */
export function restrictionsFrom(rules: readonly Rule[]): Restrictions {
  const closing = rules.find((rule) => deniesWhole(rule) && ["*", ANY_MCP_TOOL].includes(rule.tool));
  if (closing) {
    const isDenied = (tool: string) => rules.some((rule) => rule.tool === tool && deniesWhole(rule));
    const untouched = closing.tool === "*" ? [] : TOOLS.filter((tool) => !isDenied(tool));
    const excepted = rules.filter(({ effect }) => effect !== "deny").map(useOf);
    const uses = [...untouched.map((tool) => ({ tool })), ...excepted];
    const narrowing = rules.filter((rule) => !deniesWhole(rule));
    return {
      tools: uniqueBy(uses, showTool),
      rules: narrowing.some(({ effect }) => effect !== "allow") ? narrowing : undefined,
    };
  }
  const hasException = (rule: Rule) =>
    rules.some((other) => other.effect !== "deny" && other.tool.split("/")[0] === rule.tool.split("/")[0]);
  const denied = rules.filter((rule) => rule.effect === "deny" && !hasException(rule));
  return {
    deniedTools: orNone(denied.map(useOf)),
    rules: orNone(rules.filter((rule) => !denied.includes(rule))),
  };
}

/** The rules that keep an agent within `tools`, around its own rules. */
function withinList(agent: Agent, tools: readonly ToolUse[], out: Writer, major: Major): Rule[] {
  const sayable = tools.filter((use) => {
    if (entriesOf({ ...use, effect: "allow" }, major, isOfFamily(agent)).length > 0) return true;
    const why = `${out.harness.title} has no way to say ${showTool(use)}, so the agent does not get it.`;
    return out.lose(agent, "tools", { code: showTool(use), weakens: false, why });
  });
  noteWidening(sayable, PERMISSION_NAMES[major], { out, component: agent, field: "tools" });
  const listed = sayable.flatMap((use) =>
    ["write", "edit"].includes(use.tool) ? ["write", "edit"].map((tool) => ({ ...use, tool })) : use,
  );
  const isWhole = (tool: string) => listed.some((use) => use.tool === tool && use.pattern === undefined);
  const isException = (use: ToolUse) => use.tool.includes(":") || !isWhole(use.tool);
  const own = agent.rules ?? [];
  return [
    ...own.filter(({ tool, effect }) => tool !== "*" && (effect === "deny" || isWhole(tool))),
    ...listed.filter(isException).map((use): Rule => ({ ...use, effect: "ask" })),
    ...TOOLS.filter((tool) => !isWhole(tool)).map((tool) => deny({ tool })),
    ...own.filter(({ tool }) => tool === "*"),
  ];
}

/** Denies the MCP tools that no entry names. It goes after `*`, which it has to outrank, and before the rest. */
function withoutOtherServers(entries: readonly Entry[]): Entry[] {
  const closing: Entry = { action: ANY_MCP_TOOL.replace("native:", ""), resource: "*", effect: "deny" };
  const isGeneral = (entry: Entry) => entry.action === "*";
  return [...entries.filter(isGeneral), closing, ...entries.filter((entry) => !isGeneral(entry))];
}

const EXPLANATIONS = {
  tools:
    "Every other built-in tool, every other MCP tool and files outside the project are denied. Custom tools that the user has added may stay.",
  deniedTools: "They are denied by the agent's permissions.",
  readOnly: "Editing, the shell and subagents are denied by the agent's permissions.",
  rules: "They become the agent's permissions, where the last match wins.",
} as const;

/** The frontmatter keys that hold an agent's restrictions. */
export function writeRestrictions(agent: Agent, out: Writer, major: Major): DataRecord {
  const fields = (["tools", "deniedTools", "readOnly", "rules"] as const).filter((field) => agent[field]);
  const original = agent.harness === out.harness.id ? out.original(agent)?.node : undefined;
  if (original) return Object.fromEntries(RESTRICTING_KEYS[major].map((key) => [key, original.record[key]]));

  const changing = agent.readOnly ? ["write", "edit", "shell", "agent"].map((tool) => ({ tool })) : [];
  const rules = [
    ...[...(agent.deniedTools ?? []), ...changing].map(deny),
    ...(agent.tools ? withinList(agent, agent.tools, out, major) : (agent.rules ?? [])),
  ];
  for (const use of agent.deniedTools ?? []) {
    if (entriesOf(deny(use), major, isOfFamily(agent)).length > 0) continue;
    const why = `${out.harness.title} has no way to deny ${showTool(use)}.`;
    out.lose(agent, "deniedTools", { code: showTool(use), why });
  }
  const isNoted = (rule: Rule) =>
    agent.deniedTools?.some((use) => showTool(use) === showTool(rule)) &&
    entriesOf(rule, major, isOfFamily(agent)).length === 0;
  const written = writeRules(
    rules.filter((rule) => !isNoted(rule)),
    agent,
    out,
    major,
  );
  const entries = agent.tools ? withoutOtherServers(written) : written;
  for (const field of fields) out.note(agent, field, { outcome: "adapted", why: EXPLANATIONS[field] });
  if (entries.length === 0) return {};
  return major === 1 ? { permission: permissionMap(entries) } : { permissions: entries };
}
