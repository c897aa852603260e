import type { LooseKind } from "@/lib/harnesses/kit/harness";
import { eventsIn, hasKey } from "@/lib/harnesses/kit/loose-tests";

export const loose: LooseKind[] = [
  {
    kind: "command",
    readAs: ".gemini/commands/",
    matches: (file) =>
      file.name.endsWith(".toml") && hasKey(file, "prompt") && Object.keys(file.keys).length <= 2,
  },
  {
    kind: "hook",
    readAs: ".gemini/settings.json",
    matches: (file) => eventsIn(file).some((event) => /^(Before|After)(Tool|Agent|Model)/.test(event)),
  },
];
