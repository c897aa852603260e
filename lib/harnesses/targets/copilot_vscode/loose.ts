import type { LooseKind } from "@/lib/harnesses/kit/harness";
import { hasKey } from "@/lib/harnesses/kit/loose-tests";

export const loose: LooseKind[] = [
  {
    kind: "mcp",
    readAs: ".vscode/mcp.json",
    matches: (file) => /mcp.*\.json$/.test(file.name) && hasKey(file, "servers"),
  },
];
