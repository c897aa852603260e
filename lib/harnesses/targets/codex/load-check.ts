import { escapeRegExp } from "@/lib/core/text/strings";
import {
  fieldOf,
  jsonIn,
  type LoadCheck,
  type Loaded,
  namesIn,
  recordsIn,
  unlessEnabled,
} from "@/lib/harnesses/kit/load-check";

function stateOf(id: string, output: string): Loaded {
  const plugin = recordsIn(fieldOf(jsonIn(output), "installed")).find(({ pluginId }) => pluginId === id);
  return { faults: unlessEnabled(plugin?.enabled) };
}

/** The prompt, which is JSON text, has a line "- plugin:skill: (file: …)" for each skill. */
function skillsOf(plugin: string, output: string): Loaded {
  const lines = output.matchAll(new RegExp(`\\\\n- ${escapeRegExp(plugin)}:([^:]+):`, "g"));
  return { names: { skill: Array.from(lines, ([, name = ""]) => name) } };
}

export const codexLoadCheck: LoadCheck = {
  form: "plugin",
  steps({ name, marketplace, marketplaceFolder }) {
    const id = `${name}@${marketplace}`;
    return [
      { args: ["plugin", "marketplace", "add", marketplaceFolder] },
      { args: ["plugin", "add", id] },
      { args: ["plugin", "list", "--json"], read: (output) => stateOf(id, output) },
      { args: ["debug", "prompt-input", "go"], read: (output) => skillsOf(name, output) },
      { args: ["mcp", "list", "--json"], read: (output) => ({ names: { mcp: namesIn(jsonIn(output)) } }) },
    ];
  },
  // A manual-only skill is kept out of the prompt.
  lists: (component) => component.kind === "mcp" || (component.kind === "skill" && !component.manualOnly),
};
