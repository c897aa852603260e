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
  steps: () => [
    { args: ["debug", "config"], read: configIn },
    { args: ["debug", "skill"], read: skillsIn },
  ],
  lists: ({ kind }) => ["skill", "command", "agent", "mcp"].includes(kind),
};
