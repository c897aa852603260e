import { fieldRestricts } from "@/lib/core/model/fields";
import { showPlaceholders } from "@/lib/core/model/placeholders";
import type { Agent, Permissions, Rule, ToolUse } from "@/lib/core/model/schema";
import type { Part } from "../harness";
import type { Writer } from "../write/writer";
import { ruleCode } from "./permissions";

// Restrictions that a harness cannot enforce, put to its model in words. They still weaken.

const TOOL_WORDS: Readonly<Record<string, string>> = {
  "*": "any tool",
  shell: "shell commands",
  read: "reading files",
  write: "creating files",
  edit: "editing files",
  grep: "searching in files",
  glob: "finding files",
  fetch: "fetching web pages",
  "web-search": "searching the web",
  agent: "subagents",
  skill: "skills",
};

function useInWords({ tool, pattern }: ToolUse): string {
  const words = TOOL_WORDS[tool] ?? `the tool ${tool.replace(/^(native|mcp):/, "")}`;
  return pattern === undefined ? words : `${words} (\`${showPlaceholders(pattern)}\`)`;
}

const usesInWords = (uses: readonly ToolUse[]) => uses.map(useInWords).join(", ") || "nothing";

function rulesInWords(rules: readonly Rule[]): string {
  const verbs = { deny: "Not allowed", ask: "Ask the user first", allow: "Allowed" };
  const lines = rules.map((rule) => `- ${verbs[rule.effect]}: ${useInWords(rule)}`);
  return ["Keep to these rules. The first that fits decides.", ...lines].join("\n");
}

const unenforced = (out: Writer) => `${out.harness.title} cannot enforce this. The model is told in words.`;

/** Ends an agent's instructions with each restriction that the part has no field for. */
export function withRestrictionsInWords(part: Part<Agent>): Part<Agent> {
  return {
    ...part,
    write(agent, out) {
      const sentences = {
        tools: agent.tools && `Use tools only for: ${usesInWords(agent.tools)}.`,
        deniedTools: agent.deniedTools && `Do not use tools for: ${usesInWords(agent.deniedTools)}.`,
        readOnly: agent.readOnly && "Do not change any file.",
        rules: fieldRestricts(agent, "rules") && rulesInWords(agent.rules ?? []),
      };
      const stated = Object.entries(sentences).filter(
        ([field, text]) => text && !part.fields.includes(field),
      );
      for (const [field] of stated) out.lose(agent, field, { outcome: "advisory", why: unenforced(out) });
      const body = [agent.body.trimEnd(), ...stated.map(([, text]) => text)].join("\n\n");
      const guided = stated.length === 0 ? agent : { ...agent, body: `${body}\n` };
      const written = part.write?.(guided, out) ?? false;
      const path = out.written.get(guided);
      if (path !== undefined) out.written.set(agent, path);
      return written;
    },
  };
}

/** States in a context file the restricting rules that could not be written as rules. */
export function adviseRules(out: Writer, owner: Permissions, lost: readonly Rule[], file: string): boolean {
  const restrictions = lost.filter((rule) => rule.effect !== "allow");
  for (const rule of lost) {
    const details = restrictions.includes(rule)
      ? ({ outcome: "advisory", weakens: true, why: `"${ruleCode(rule)}": ${unenforced(out)}` } as const)
      : { weakens: false, why: `${out.harness.title} does not get "${ruleCode(rule)}", and asks as usual.` };
    out.lose(owner, "rules", { code: ruleCode(rule), ...details });
  }
  if (restrictions.length === 0) return false;
  const id = `${out.name}/${out.freeName(`section of ${file}`, "permissions")}`;
  out.edit({ op: "section", file, id, text: rulesInWords(restrictions) });
  return true;
}
