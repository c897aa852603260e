import type { InventoryItem, Restriction } from "@/lib/core/analysis/inspection";
import { showTool } from "@/lib/core/analysis/runs";
import { uniqueBy } from "@/lib/core/lists";
import { alwaysRestricts, fieldRestricts, type RestrictingField } from "@/lib/core/model/fields";
import { type Component, fieldsOf, type Model, type Rule, type ToolUse } from "@/lib/core/model/schema";
import { own } from "@/lib/core/text/data-formats";
import { sha256Hex } from "@/lib/core/text/hash";
import { clip } from "@/lib/core/text/strings";
import type { ParsedConfigs } from "./parsed-configs";

interface Statement {
  readonly says: string;
  /** What else must stay the same for it to be the same restriction. */
  readonly detail?: string;
}

const show = (tool: ToolUse | string) => (typeof tool === "string" ? tool : showTool(tool));

/** An earlier rule wins, so an allow rule that moves ahead of a restriction changes that restriction. */
function ruleStatements(rules: readonly Rule[]): Statement[] {
  const allowed = new Map<string, number>();
  return rules.flatMap((rule) => {
    if (rule.effect === "allow") {
      allowed.set(rule.tool, (allowed.get(rule.tool) ?? 0) + 1);
      return [];
    }
    const exceptions = (allowed.get(rule.tool) ?? 0) + (allowed.get("*") ?? 0);
    const says = `${rule.effect === "deny" ? "denies" : "asks before"} ${showTool(rule)}`;
    return [{ says, detail: String(exceptions) }];
  });
}

const fixed = (words: string) => (): Statement[] => [{ says: words }];
const mayNotUse = (tools: readonly (ToolUse | string)[]): Statement[] =>
  tools
    .map(show)
    .sort()
    .map((tool) => ({ says: `may not use ${tool}` }));
const mayUseOnly = (tools: readonly (ToolUse | string)[]): Statement[] => [
  { says: `may use only: ${tools.map(show).sort().join(", ") || "no tools"}` },
];

/** A guard is listed as a whole, and extras one by one. */
type StatedField = Exclude<RestrictingField<Exclude<Component["kind"], "hook">>, "extras"> | "failClosed";

const WORDING: Record<StatedField, (value: never) => Statement[]> = {
  manualOnly: fixed("is started only by the user"),
  readOnly: fixed("is read-only"),
  disabled: fixed("is disabled"),
  failClosed: fixed("blocks when it fails"),
  approval: fixed("is denied whatever is not listed"),
  rules: ruleStatements,
  tools: mayUseOnly,
  includeTools: mayUseOnly,
  deniedTools: mayNotUse,
  excludeTools: mayNotUse,
};

function statementsOf(component: Component, parsedConfigs: ParsedConfigs): Statement[] {
  // A guard's other fields are in its item's fingerprint.
  const fields = fieldsOf(component).filter(([field]) =>
    component.kind === "hook" ? alwaysRestricts("hook", field) : fieldRestricts(component, field),
  );
  const extras = (component.extras ?? []).filter(({ restricts }) => restricts);
  return [
    ...fields.flatMap(([field, value]) => own(WORDING, field)?.(value as never) ?? { says: `sets ${field}` }),
    ...extras.map(({ key }) => ({
      says: `sets ${key}`,
      detail: parsedConfigs.digest(component.source.path, key),
    })),
  ];
}

function subjectOf({ kind, name }: Component): string {
  if (kind === "permissions") return "A permission rule";
  return `The ${kind === "mcp" ? "MCP server" : kind} ${clip(name, 100)}`;
}

/** A changed restriction gets a new key, so that a comparison shows the old one as removed. */
function restriction(path: string, what: string, detail = ""): Restriction {
  return { key: sha256Hex(JSON.stringify([path, what, detail])).slice(0, 24), path, what };
}

export function restrictionsOf(
  model: Model,
  items: readonly InventoryItem[],
  parsedConfigs: ParsedConfigs,
): Restriction[] {
  const stated = model.components.flatMap((component) =>
    statementsOf(component, parsedConfigs).map(({ says, detail }) =>
      restriction(component.source.path, `${subjectOf(component)} ${says}`, detail),
    ),
  );
  const native = model.native
    .filter(({ restricts }) => restricts)
    .map(({ kind, name, source: { path } }) =>
      restriction(path, `${name} (${kind}) may limit the agent`, parsedConfigs.digest(path, name)),
    );
  const guards = items
    .filter(({ kind, canBlock }) => kind === "hook" && canBlock)
    .map(({ key, path, when }) => restriction(path, `A hook: ${when}`, key));
  return uniqueBy([...stated, ...native, ...guards], ({ key }) => key);
}
