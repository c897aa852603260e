import type { Instruction } from "@/lib/core/model/schema";
import type { DataRecord } from "@/lib/core/text/data-formats";
import { globsWithoutCommas, list, readBoolean, text } from "@/lib/harnesses/kit/fields/codecs";
import { describeFromBody } from "@/lib/harnesses/kit/fields/documents";
import type { PromptsOptions } from "@/lib/harnesses/kit/parts/prompts";
import type { Writer } from "@/lib/harnesses/kit/write/writer";

const onOneLine = (text: string) => text.replace(/\s+/g, (gap) => (gap.includes("\n") ? " " : gap));

function globsOf(rule: Instruction, out: Writer): string[] | undefined {
  const { directory } = rule;
  if (directory !== undefined) {
    out.note(rule, "directory", {
      outcome: "adapted",
      why: `It applies to the files beneath ${directory}/.`,
    });
  }
  const beneath = (glob: string) => (glob.includes("/") ? `${directory}/${glob}` : `${directory}/**/${glob}`);
  const globs = directory === undefined ? rule.globs : (rule.globs ?? ["*"]).map(beneath);
  return globs && globsWithoutCommas(globs, { out, component: rule, field: "globs" });
}

/** Which keys are present decides when a rule applies. */
function scopeKeys(record: DataRecord, rule: Instruction, out: Writer): DataRecord {
  const original = rule.harness === out.harness.id ? out.original(rule) : undefined;
  if (original)
    return { ...record, globs: original.node.record.globs, alwaysApply: original.node.record.alwaysApply };
  if (rule.manualOnly) {
    const why = "With it, Cursor would apply the rule without being asked.";
    for (const field of ["description", "globs"] as const) if (rule[field]) out.lose(rule, field, { why });
    return { alwaysApply: false };
  }
  const globs = globsOf(rule, out);
  if (globs && rule.onDemand)
    out.lose(rule, "onDemand", { why: "Cursor applies a rule with globs by its globs." });
  const description = rule.onDemand
    ? (record.description ?? describeFromBody(rule.body, rule.name))
    : record.description;
  return { description, globs, alwaysApply: !globs && !rule.onDemand };
}

/** Cursor reads one line for each key, and takes quotes and brackets as part of a glob. */
function render(record: DataRecord, body: string): string {
  const spell = (key: string, value: unknown) => {
    if (key === "globs") return onOneLine([value].flat().join(","));
    const line = typeof value === "string" ? onOneLine(value) : value;
    const isPlain =
      typeof line === "string" && /^\p{L}[^:#]*$/u.test(line) && !/^(true|false|null)$/i.test(line);
    return isPlain ? line : JSON.stringify(line);
  };
  const lines = Object.entries(record).map(([key, value]) => `${key}: ${spell(key, value)}\n`);
  return `---\n${lines.join("")}---\n${body}`;
}

/** `.mdc` rules, wherever they lie. */
export const RULES: Omit<PromptsOptions<Instruction>, "folders"> = {
  extensions: [".mdc"],
  alsoCarries: ["onDemand", "manualOnly"],
  refines: ["alwaysApply"],
  refine(draft, { node }) {
    if (readBoolean(node.at("alwaysApply").value)) return { ...draft, globs: undefined };
    if (draft.globs) return draft;
    return draft.description === undefined ? { ...draft, manualOnly: true } : { ...draft, onDemand: true };
  },
  format: {
    looseFrontmatter: true,
    fields: { description: text("description"), globs: list("globs") },
    finish: scopeKeys,
    render,
  },
};
