import type { LooseKind } from "@/lib/harnesses/kit/harness";
import { eventsIn } from "@/lib/harnesses/kit/loose-tests";

export const loose: LooseKind[] = [
  { kind: "agent", readAs: ".github/agents/", matches: ({ name }) => /.\.(agent|chatmode)\.md$/.test(name) },
  {
    kind: "instruction",
    readAs: ".github/instructions/",
    matches: ({ name }) => /.\.instructions\.md$/.test(name),
  },
  { kind: "command", readAs: ".github/prompts/", matches: ({ name }) => /.\.prompt\.md$/.test(name) },
  {
    kind: "hook",
    readAs: ".github/hooks/",
    // Cursor's hooks have the same shape, but only a `command`.
    matches: (file) =>
      eventsIn(file).length > 0 && /"(bash|powershell|timeoutSec)":/.test(JSON.stringify(file.keys)),
  },
];
