import { parentOf } from "@/lib/core/files/file-set";
import {
  jsonIn,
  type LoadCheck,
  type Loaded,
  recordsIn,
  unlessEnabled,
} from "@/lib/harnesses/kit/load-check";

/** `plugin details` has no JSON form. Its rows read "  Skills (2)  one, two  (a remark)". */
function inventoryIn(output: string): Loaded {
  const row = (title: string) => {
    const [, names = ""] = new RegExp(`^ +${title} \\(\\d+\\) +(.*?)(?:  \\(.*)?$`, "m").exec(output) ?? [];
    return names.split(", ");
  };
  return { names: { skill: row("Skills"), agent: row("Agents"), mcp: row("MCP servers") } };
}

function stateOf(id: string, output: string): Loaded {
  const plugin = recordsIn(jsonIn(output)).find((listed) => listed.id === id);
  const errors = Array.isArray(plugin?.errors) ? plugin.errors.map(String) : [];
  return { faults: [...errors, ...unlessEnabled(plugin?.enabled)] };
}

export const claudeLoadCheck: LoadCheck = {
  form: "plugin",
  steps({ name, marketplace, marketplaceFolder }) {
    const id = `${name}@${marketplace}`;
    return [
      { args: ["plugin", "marketplace", "add", marketplaceFolder] },
      { args: ["plugin", "install", id] },
      { args: ["plugin", "list", "--json"], read: (output) => stateOf(id, output) },
      { args: ["plugin", "details", id], read: inventoryIn },
    ];
  },
  // The inventory is known to show only what lies at the usual places.
  lists({ kind, source: { path } }) {
    if (kind === "agent") return parentOf(path) === "agents";
    return kind === "skill" || (kind === "mcp" && path === ".mcp.json");
  },
};
