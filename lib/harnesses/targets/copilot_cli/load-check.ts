import {
  fieldOf,
  jsonIn,
  keysIn,
  type LoadCheck,
  type Loaded,
  namesIn,
  recordsIn,
  unlessEnabled,
} from "@/lib/harnesses/kit/load-check";

function stateOf(name: string, output: string): Loaded {
  const plugin = recordsIn(jsonIn(output)).find((each) => each.name === name && each.source !== "builtin");
  return { faults: unlessEnabled(plugin?.enabled) };
}

function skillsIn(output: string): Loaded {
  return { names: { skill: namesIn(recordsIn(jsonIn(output)).filter(({ source }) => source === "plugin")) } };
}

function serversIn(output: string): Loaded {
  return { names: { mcp: keysIn(fieldOf(jsonIn(output), "mcpServers")) } };
}

export const copilotLoadCheck: LoadCheck = {
  form: "plugin",
  steps: ({ name, marketplace, marketplaceFolder }) => [
    { args: ["plugin", "marketplace", "add", marketplaceFolder] },
    { args: ["plugin", "install", `${name}@${marketplace}`] },
    { args: ["plugin", "list", "--json"], read: (output) => stateOf(name, output) },
    { args: ["skill", "list", "--json"], read: skillsIn },
    { args: ["mcp", "list", "--json"], read: serversIn },
  ],
  lists: ({ kind }) => kind === "skill" || kind === "mcp",
};
