import { baseName, withoutExtension } from "@/lib/core/files/file-set";
import type { Permissions, Rule, SourceLocation } from "@/lib/core/model/schema";
import { own } from "@/lib/core/text/data-formats";
import type { Part } from "@/lib/harnesses/kit/harness";
import { adviseRules } from "@/lib/harnesses/kit/parts/guidance";
import { copyRules, noteLostExceptions, ruleCode, rulesPath } from "@/lib/harnesses/kit/parts/permissions";
import type { Reader } from "@/lib/harnesses/kit/read/reader";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { type Literal, parseStatements, type Statement } from "./starlark";

const FOLDER = ".codex/rules";
/** The strictest first, which is the one that wins. */
const EFFECTS = { forbidden: "deny", prompt: "ask", allow: "allow" } as const;
const DECISIONS = { deny: "forbidden", ask: "prompt", allow: "allow" } as const;
const MAX_PREFIXES = 256;
const PLAIN_WORD = /^[^\s*?"'`$\\|&;<>(){}]+$/;

/** Every command prefix that a pattern with alternatives stands for. */
function prefixesOf(pattern: Literal | undefined): string[] | undefined {
  if (!Array.isArray(pattern) || pattern.length === 0) return undefined;
  let prefixes = [""];
  for (const element of pattern) {
    const words = Array.isArray(element) ? element : [element];
    if (!words.every((word) => typeof word === "string" && PLAIN_WORD.test(word))) return undefined;
    if (prefixes.length * words.length > MAX_PREFIXES) return undefined;
    prefixes = prefixes.flatMap((prefix) => words.map((word) => `${prefix}${word} `));
  }
  return prefixes;
}

function rulesOf({ call }: Statement): Rule[] | undefined {
  if (call?.name !== "prefix_rule") return undefined;
  const effect = own(EFFECTS, String(call.values.get("decision") ?? "allow"));
  const prefixes = prefixesOf(call.values.get("pattern"));
  return effect && prefixes?.map((prefix) => ({ tool: "shell", pattern: `${prefix}*`, effect }));
}

function readRules(reader: Reader, path: string): void {
  const text = reader.text(path);
  if (text === undefined) reader.addUnreadable({ path, line: 1 });
  const found = parseStatements(text ?? "").flatMap((statement) => {
    const rules = rulesOf(statement);
    if (rules) return rules;
    const source = { path, line: statement.line };
    const name = `${path}:${statement.line}`;
    reader.addNative({ kind: "rule", name, source, restricts: true });
    reader.runs.push({ kind: "setting", ...source, command: name, when: "A rule that may allow commands" });
    return [];
  });
  const rules = Object.values(EFFECTS).flatMap((effect) => found.filter((rule) => rule.effect === effect));
  const name = withoutExtension(baseName(path)) || "rules";
  if (rules.length > 0)
    reader.add<Permissions>({ kind: "permissions", name, source: { path, line: 1 }, rules });
}

/** Codex's own file goes back whole, with its comments, reasons and examples. */
function copyOwn(out: Writer, { path }: SourceLocation): boolean {
  const file = path.startsWith(`${FOLDER}/`) ? out.input.tree.get(path) : undefined;
  if (file) copyRules(out, file, FOLDER, ".rules");
  return file !== undefined;
}

function wordsOf({ tool, pattern = "", effect }: Rule, owner: Permissions): string[] | undefined {
  // Codex runs what it allows outside the sandbox, which is more than any other harness's "allow" grants.
  if (tool !== "shell" || (effect === "allow" && owner.harness !== "codex")) return undefined;
  const words = pattern.replace(/ \*$/, "").split(/ +/);
  return words.every((word) => PLAIN_WORD.test(word)) ? words : undefined;
}

/** Command rules in Starlark. What they cannot say goes to the model in `contextFile`. */
export function rulesPart(contextFile: string): Part<Permissions> {
  return {
    kind: "permissions",
    paths: [`${FOLDER}/`],
    fields: ["rules"],
    read(reader) {
      for (const { path } of reader.tree.under(FOLDER)) if (path.endsWith(".rules")) readRules(reader, path);
    },
    keep: (item, out) => item.kind === "rule" && copyOwn(out, item.source),
    write(permissions, out) {
      if (copyOwn(out, permissions.source)) return true;
      const kept = permissions.rules.filter((rule) => wordsOf(rule, permissions));
      const lost = permissions.rules.filter((rule) => !kept.includes(rule));
      const advised = adviseRules(out, permissions, lost, contextFile);
      if (kept.length === 0) return advised || out.lose(permissions);
      noteLostExceptions(out, permissions, kept);
      for (const rule of kept.filter(({ pattern }) => !pattern?.endsWith("*"))) {
        const why = `In Codex "${ruleCode(rule)}" also covers the command with further arguments.`;
        out.note(permissions, "rules", { code: ruleCode(rule), outcome: "adapted", why });
      }
      const lines = kept.map((rule) => {
        const pattern = JSON.stringify(wordsOf(rule, permissions));
        return `prefix_rule(pattern = ${pattern}, decision = "${DECISIONS[rule.effect]}")\n`;
      });
      out.write(rulesPath(out, FOLDER, ".rules"), () => lines.join(""));
      return true;
    },
  };
}
