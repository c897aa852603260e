import type { LooseKind } from "@/lib/harnesses/kit/harness";
import { eventsIn, hasKey } from "@/lib/harnesses/kit/loose-tests";

export const loose: LooseKind[] = [
  {
    kind: "instruction",
    readAs: ".cursor/rules/",
    matches: (file) =>
      file.name.endsWith(".mdc") || (file.name.endsWith(".md") && hasKey(file, "alwaysApply")),
  },
  {
    kind: "hook",
    readAs: ".cursor/hooks.json",
    matches: (file) => hasKey(file, "version") && eventsIn(file).some((event) => /^[a-z]/.test(event)),
  },
];
