import {
  fieldOf,
  jsonIn,
  keysIn,
  type LoadCheck,
  type Loaded,
  namesIn,
  recordsIn,
} from "@/lib/harnesses/kit/load-check";

function configIn(output: string): Loaded {
  const config = jsonIn(output);
  const under = (key: string) => keysIn(fieldOf(config, key));
  return { names: { command: under("command"), agent: under("agent"), mcp: under("mcp") } };
}

function skillsIn(output: string): Loaded {
  const loaded = recordsIn(jsonIn(output)).filter(({ location }) => location !== "<built-in>");
  return { names: { skill: namesIn(loaded) } };
}

export const opencodeLoadCheck: LoadCheck = {
  form: "project",
  env: {
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
    // Each start would otherwise install OpenCode's plugin library.
    npm_config_offline: "true",
  },
  steps: () => [
    { args: ["debug", "config"], read: configIn },
    { args: ["debug", "skill"], read: skillsIn },
  ],
  lists: ({ kind }) => ["skill", "command", "agent", "mcp"].includes(kind),
};
