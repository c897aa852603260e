import type { InventoryItem, Restriction } from "@/lib/core/analysis/inspection";
import { showTool } from "@/lib/core/analysis/runs";
import { sha256Hex } from "@/lib/core/files/tree";
import { uniqueBy } from "@/lib/core/lists";
import { fieldRestricts } from "@/lib/core/model/fields";
import { type Component, fieldsOf, type Model, type Rule, type ToolUse } from "@/lib/core/model/schema";
import { own } from "@/lib/core/text/data-formats";
import { clip } from "@/lib/core/text/strings";
import type { Definitions } from "./definitions";

const FLAGS: Readonly<Record<string, string>> = {
  manualOnly: "is started only by the user",
  readOnly: "is read-only",
  disabled: "is disabled",
  failClosed: "blocks when it fails",
  approval: "is denied whatever is not listed",
};

interface Limit {
  readonly says: string;
  /** What else must stay the same for it to be the same limit. */
  readonly detail?: string;
}

const show = (tool: ToolUse | string) => (typeof tool === "string" ? tool : showTool(tool));

/** An earlier rule wins, so an allow rule that moves ahead of a limit changes that limit. */
function ruleLimits(rules: readonly Rule[]): Limit[] {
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

function fieldLimits(field: string, value: unknown): Limit[] {
  if (field === "rules") return ruleLimits(value as Rule[]);
  if (!Array.isArray(value)) return [{ says: own(FLAGS, field) ?? `sets ${field}` }];
  const tools = value.map(show).sort();
  if (field === "deniedTools" || field === "excludeTools") {
    return tools.map((tool) => ({ says: `may not use ${tool}` }));
  }
  return [{ says: `may use only: ${tools.join(", ") || "no tools"}` }];
}

function limitsOf(component: Component, definitions: Definitions): Limit[] {
  // A hook's own fields are in its item's fingerprint.
  const fields = fieldsOf(component).filter(([field]) =>
    component.kind === "hook" ? field === "failClosed" : fieldRestricts(component, field),
  );
  const extras = (component.extras ?? []).filter(({ restricts }) => restricts);
  return [
    ...fields.flatMap(([field, value]) => fieldLimits(field, value)),
    ...extras.map(({ key }) => ({
      says: `sets ${key}`,
      detail: definitions.digest(component.source.path, key),
    })),
  ];
}

function subjectOf({ kind, name }: Component): string {
  if (kind === "permissions") return "A permission rule";
  return `The ${kind === "mcp" ? "MCP server" : kind} ${clip(name, 100)}`;
}

/** A changed restraint gets a new key, so that a comparison shows the old one as removed. */
function restraint(path: string, what: string, detail = ""): Restriction {
  return { key: sha256Hex(JSON.stringify([path, what, detail])).slice(0, 24), path, what };
}

export function restraintsOf(
  model: Model,
  items: readonly InventoryItem[],
  definitions: Definitions,
): Restriction[] {
  const stated = model.components.flatMap((component) =>
    limitsOf(component, definitions).map(({ says, detail }) =>
      restraint(component.source.path, `${subjectOf(component)} ${says}`, detail),
    ),
  );
  const native = model.native
    .filter(({ restricts }) => restricts)
    .map(({ kind, name, source: { path } }) =>
      restraint(path, `${name} (${kind}) may limit the agent`, definitions.digest(path, name)),
    );
  const guards = items
    .filter(({ kind, canBlock }) => kind === "hook" && canBlock)
    .map(({ key, path, when }) => restraint(path, `A hook: ${when}`, key));
  return uniqueBy([...stated, ...native, ...guards], ({ key }) => key);
}
