import type { Question } from "@/lib/api/calls/review";
import { runsOf, showTool } from "@/lib/core/analysis/runs";
import type { Component, Rule, ToolUse } from "@/lib/core/model/schema";
import { own } from "@/lib/core/text/data-formats";
import type { Loss } from "./losses";

/** Each follows "The skill pdf" and "8 skills" alike. */
const FIELD_WORDS: Readonly<Record<string, string>> = {
  manualOnly: "may be started only by the user",
  readOnly: "may only read",
  disabled: "must stay switched off",
  approval: "may do only what is listed",
  rules: "must follow permission rules",
  tools: "may use only some tools",
  includeTools: "may offer only some tools",
  deniedTools: "may not use some tools",
  excludeTools: "may not offer some tools",
  allowedTools: "may use only some tools without asking",
};

function partsOf({ note: { component, at } }: Loss) {
  const [kind = "", ...name] = (component ?? at).split(":");
  return { noun: kind === "mcp" ? "MCP server" : kind.replaceAll("-", " "), name: name.join(":") };
}

export function titleOf(loss: Loss, count: number): string {
  const { noun, name } = partsOf(loss);
  if (loss.field) {
    const subject = count > 1 ? `${count} ${noun}s` : `The ${noun} ${name}`;
    return `${subject} ${own(FIELD_WORDS, loss.field) ?? `must keep to the setting “${loss.field}”`}`;
  }
  if (noun === "hook") return `The hook ${name} can block what the agent does`;
  if (noun === "permissions") return "Permission rules deny some actions, or ask before them";
  if (noun === "file") return `A guard needs the file ${name}`;
  return `${name} (${noun}) may limit the agent`;
}

function entryInWords(entry: string | ToolUse | Rule): string[] {
  if (typeof entry === "string") return [entry];
  if (!("effect" in entry)) return [showTool(entry)];
  if (entry.effect === "allow") return [];
  return [`${entry.effect === "deny" ? "Denies" : "Asks before"} ${showTool(entry)}`];
}

function detailsOf(component: Component, field = "rules"): string[] {
  if (component.kind === "hook") return runsOf(component).map(({ when, command }) => `${when}: ${command}`);
  const value = own(component as Readonly<Record<string, unknown>>, field);
  return Array.isArray(value) ? value.flatMap(entryInWords) : [];
}

export function describeRestriction(loss: Loss, component?: Component): Question["restrictions"][number] {
  const { path, line } = loss.field ? loss.note : (component?.source ?? loss.note);
  const what = component ? detailsOf(component, loss.field) : [];
  return { id: loss.restriction, name: partsOf(loss).name, what, path, line };
}
