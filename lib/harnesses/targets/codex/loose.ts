import type { LooseKind } from "@/lib/harnesses/kit/harness";
import { hasKey } from "@/lib/harnesses/kit/loose-tests";

export const loose: LooseKind[] = [
  {
    kind: "agent",
    readAs: ".codex/agents/",
    matches: (file) =>
      file.name.endsWith(".toml") && hasKey(file, "developer_instructions") && hasKey(file, "name"),
  },
];
