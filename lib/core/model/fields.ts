import type { Component, Hook, HookEvent, Rule } from "./schema";

const BLOCKING_EVENTS: readonly string[] = [
  "prompt",
  "before-tool",
  "permission",
  "stop",
  "subagent-stop",
] satisfies HookEvent[];

const LIMITING_FIELDS: Readonly<Record<Component["kind"], readonly string[]>> = {
  skill: ["manualOnly", "deniedTools"],
  command: ["manualOnly", "deniedTools"],
  agent: ["tools", "deniedTools", "readOnly", "disabled"],
  instruction: ["manualOnly"],
  hook: ["failClosed"],
  mcp: ["includeTools", "excludeTools", "disabled"],
  permissions: [],
};

/** Without one of these a guard misses calls, or its answer, which may be "allow", covers more of them. */
const GUARD_FIELDS = [
  "tools",
  "matcher",
  "condition",
  "command",
  "args",
  "windowsCommand",
  "shell",
  "cwd",
  "env",
];

export function blocksAt(event: Hook["event"]): boolean {
  return BLOCKING_EVENTS.includes(event);
}

export function isLimitingField(kind: Component["kind"], field: string): boolean {
  return LIMITING_FIELDS[kind].includes(field);
}

const limits = (rules: readonly Rule[] = []) => rules.some((rule) => rule.effect !== "allow");

/** Whether the component could do more, or stop less, if it were delivered without this field. */
export function fieldRestricts(component: Component, field: string): boolean {
  if (field === "rules" && "rules" in component) return limits(component.rules);
  if (field === "approval" && component.kind === "agent") return component.approval === "deny-unlisted";
  if (component.kind === "hook" && GUARD_FIELDS.includes(field)) return component.canBlock === true;
  return isLimitingField(component.kind, field);
}

/** Whether leaving the whole component out lifts a restriction. An absent agent's tool limit lifts none. */
export function absenceWeakens(component: Component): boolean {
  if (component.kind === "hook") return component.canBlock === true;
  return component.kind === "permissions" && limits(component.rules);
}
