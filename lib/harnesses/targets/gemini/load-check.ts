import {
  jsonIn,
  keysIn,
  type LoadCheck,
  type Loaded,
  namesIn,
  recordsIn,
  unlessEnabled,
} from "@/lib/harnesses/kit/load-check";

/** The home is new, so the only extension is the one being checked. */
function extensionIn(output: string): Loaded {
  const [{ isActive, skills, agents, mcpServers } = {}] = recordsIn(jsonIn(output));
  return {
    names: { skill: namesIn(skills), agent: namesIn(agents), mcp: keysIn(mcpServers) },
    faults: unlessEnabled(isActive),
  };
}

export const geminiLoadCheck: LoadCheck = {
  form: "plugin",
  steps: ({ pluginFolder }) => [
    { args: ["extensions", "install", pluginFolder, "--consent", "--skip-settings"] },
    { args: ["extensions", "list", "-o", "json"], read: extensionIn },
  ],
  lists: ({ kind }) => kind === "skill" || kind === "agent" || kind === "mcp",
};
