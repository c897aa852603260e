import type { Part } from "@/lib/harnesses/kit/harness";
import { reportCommands } from "@/lib/harnesses/kit/read/embedded-runs";
import { declaredVersion, FIRST_VERSION } from "./schemas";

const FILE = "hooks.json";
const KIND = "portable-hook";
const BLOCKING_EVENTS = ["UserPromptSubmit", "PreToolUse", "Stop"];

/** The hooks of the 1.1 draft. Their input is not settled, so they are listed, and stay in this format only. */
export const draftHooks: Part = {
  paths: [],
  fields: [],
  read(reader) {
    if (!reader.tree.get(FILE) || declaredVersion(reader.manifests[0]) === FIRST_VERSION) return;
    const file = reader.config(FILE);
    if (!file) reader.addUnreadable({ path: FILE, line: 1 });
    for (const [name, handlers] of file?.at("hooks").entries() ?? []) {
      const restricts = BLOCKING_EVENTS.includes(name) || undefined;
      reader.addNative({ kind: KIND, name, source: handlers.source, restricts, harness: "agent-plugins" });
      reportCommands(reader, handlers, "hook", `On ${name}${restricts ? "; it can block" : ""}`);
    }
  },
  keep(item, out) {
    const file = item.kind === KIND ? out.input.tree.get(FILE) : undefined;
    if (file) out.copy(file);
    return file !== undefined;
  },
};
