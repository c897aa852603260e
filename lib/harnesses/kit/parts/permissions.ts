import { showTool } from "@/lib/core/analysis/runs";
import { baseName } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import type { BuiltinTool, Component, Permissions, Rule } from "@/lib/core/model/schema";
import type { DataRecord } from "@/lib/core/text/data-formats";
import { noteWidening, readTool, readToolUse, type ToolNames, writeToolUse } from "../fields/tools";
import type { Part } from "../harness";
import { type ConfigLocation, configFile, configPaths, sections } from "../read/locations";
import type { Writer } from "../write/writer";

type Effect = Rule["effect"];

export const STRICTEST_FIRST = ["deny", "ask", "allow"] as const;

export function ruleCode(rule: Rule): string {
  return `${rule.effect} ${showTool(rule)}`;
}

/** Notes one rule that is not carried. It weakens unless the rule only allowed something. */
export function loseRule(out: Writer, owner: Component, rule: Rule): void {
  out.lose(owner, "rules", {
    code: ruleCode(rule),
    weakens: rule.effect !== "allow",
    why: `${out.harness.title} has no way to say "${ruleCode(rule)}".`,
  });
}

/** A path for a file of rules that no other file of the bundle has taken. */
export function rulesPath(out: Writer, folder: string, extension: string, stem = out.name): string {
  return `${folder}/${out.freeName(`rules in ${folder}`, stem)}${extension}`;
}

/** Copies a harness's own file of rules once, under the package's name, since the user's files share the folder. */
export function copyRules(out: Writer, file: TreeFile, folder: string, extension: string): void {
  if (out.copied.has(file.path)) return;
  const stem = baseName(file.path).slice(0, -extension.length);
  out.copy(file, rulesPath(out, folder, extension, stem.startsWith(out.name) ? stem : `${out.name}-${stem}`));
}

/** A rule with the fixed start of its pattern. */
type Stemmed = Rule & { readonly stem: string };

function mayOverlap(a: Stemmed, b: Stemmed): boolean {
  if (a.tool !== b.tool && a.tool !== "*" && b.tool !== "*") return false;
  return a.stem.startsWith(b.stem) || b.stem.startsWith(a.stem);
}

/** For a harness where the strictest rule wins: notes each exception that a later, stricter rule now overrides. */
export function noteLostExceptions(out: Writer, owner: Component, rules: readonly Rule[]): void {
  const ranked = rules.map((rule) => ({
    ...rule,
    rank: STRICTEST_FIRST.indexOf(rule.effect),
    stem: rule.pattern?.split(/[*?]/)[0] ?? "",
  }));
  // Most lists come with the strictest rules first, and then there is nothing to compare.
  if (ranked.every(({ rank }, index) => rank >= (ranked[index - 1]?.rank ?? 0))) return;
  ranked.forEach((rule, index) => {
    const stricter = ranked.find(
      (later, at) => at > index && later.rank < rule.rank && mayOverlap(rule, later),
    );
    if (!stricter) return;
    const why = `In ${out.harness.title} "${ruleCode(stricter)}" wins over "${ruleCode(rule)}", which is stricter than the source.`;
    out.lose(owner, "rules", { code: ruleCode(rule), weakens: false, why });
  });
}

/** Notes where one rule of the harness covers several of the model's tools. */
export function noteSharedRule(rule: Rule, owner: Component, out: Writer, names: ToolNames): void {
  const [name] = names.builtin[rule.tool as BuiltinTool] ?? [];
  const covered = name === undefined ? [] : readTool(name, names);
  if (covered.length < 2) return;
  const why = `${out.harness.title} has one rule for ${covered.join(" and ")}.`;
  out.note(owner, "rules", { code: `shared-${name}`, outcome: "adapted", why });
}

export interface RuleListsFormat {
  /** The key of each list. An effect that the harness lacks has none. */
  readonly lists: Readonly<Partial<Record<Effect, string>>>;
  readonly tools: ToolNames;
  /** Reshapes the section into the lists. */
  unfold?(section: DataRecord): DataRecord;
  /** From and to an entry as `tools` writes it, where the harness has further forms. */
  unfoldEntry?(entry: string): string;
  foldEntry?(entry: string): string;
  /** The rule or rules to write instead, or undefined if the harness would not obey it. */
  adjust?(rule: Rule, owner: Permissions, out: Writer): Rule | Rule[] | undefined;
}

/** Permissions as lists of `Tool(pattern)`, where deny wins over ask, and ask over allow. */
export function ruleListsPart(location: ConfigLocation, format: RuleListsFormat): Part<Permissions> {
  return {
    kind: "permissions",
    paths: configPaths(location),
    fields: ["rules"],
    read(reader) {
      for (const section of sections(reader, location, true)) {
        const node = format.unfold ? section.with(format.unfold(section.record)) : section;
        const rules = STRICTEST_FIRST.flatMap((effect) => {
          const key = format.lists[effect];
          return (key === undefined ? [] : node.at(key).items()).flatMap((item) => {
            const entry = item.text && (format.unfoldEntry?.(item.text) ?? item.text);
            if (entry) return readToolUse(entry, format.tools).map((use) => ({ ...use, effect }));
            reader.report(
              "error",
              "invalid_rule",
              item.source,
              "A rule must be text.",
              'Write it as "Tool(pattern)".',
            );
            if (effect !== "allow") reader.addUnreadable(item.source);
            return [];
          });
        });
        if (rules.length > 0)
          reader.add<Permissions>(
            { kind: "permissions", name: "permissions", source: node.source, rules },
            { node },
          );
      }
    },
    write(permissions, out) {
      const context = { out, component: permissions, field: "rules" };
      const kept = permissions.rules.filter((rule) => {
        const key = format.lists[rule.effect];
        const adjusted = format.adjust ? format.adjust(rule, permissions, out) : rule;
        const sayable = key === undefined ? [] : [adjusted ?? []].flat();
        const entries = sayable.flatMap((each) => writeToolUse(each, format.tools, context));
        if (entries.length === 0) loseRule(out, permissions, rule);
        for (const value of entries.map((entry) => format.foldEntry?.(entry) ?? entry))
          out.edit({
            op: "append",
            file: configFile(location, out.name),
            key: [...location.key, key ?? ""],
            value,
          });
        return entries.length > 0;
      });
      noteLostExceptions(out, permissions, kept);
      noteWidening(
        kept.filter((rule) => rule.effect === "allow"),
        format.tools,
        context,
      );
      return kept.length > 0 || out.lose(permissions);
    },
  };
}
