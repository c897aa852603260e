import type { LooseKind } from "@/lib/harnesses/kit/harness";

export const loose: LooseKind[] = [
  {
    kind: "agent",
    readAs: ".opencode/agents/",
    matches: ({ name, keys }) =>
      name.endsWith(".md") && ["primary", "subagent", "all"].includes(String(keys.mode)),
  },
];
