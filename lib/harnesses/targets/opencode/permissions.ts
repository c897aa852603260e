import { showTool } from "@/lib/core/analysis/runs";
import { groupBy, mapValues, uniqueBy } from "@/lib/core/lists";
import type { Component, Permissions, Rule } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, sameData } from "@/lib/core/text/data-formats";
import { readBoolean } from "@/lib/harnesses/kit/fields/codecs";
import { isPathTool, noteWidening } from "@/lib/harnesses/kit/fields/tools";
import type { Part } from "@/lib/harnesses/kit/harness";
import { loseRule, ruleCode, STRICTEST_FIRST } from "@/lib/harnesses/kit/parts/permissions";
import type { ConfigNode } from "@/lib/harnesses/kit/read/config-node";
import { sections } from "@/lib/harnesses/kit/read/locations";
import type { Reader } from "@/lib/harnesses/kit/read/reader";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { holdPathsInSubfolders } from "./path-plugin";
import {
  type Entry,
  fixedNamesOf,
  nameOf,
  PERMISSION_NAMES,
  readPattern,
  takesPatterns,
  toolsNamed,
  writePatterns,
} from "./tools";
import { isOfFamily, type Major, type Variant } from "./variant";

/** The rules under `tools`, `permission` and version 2's `permissions`, in the model's order. */
export function readRules(reader: Reader, holder: ConfigNode, major: Major): Rule[] {
  const rules: Rule[] = [];
  const add = (node: ConfigNode, shape: Major, name: string | undefined, pattern: string, word: unknown) => {
    const effect = STRICTEST_FIRST.find((candidate) => candidate === word);
    if (name && effect) {
      for (const tool of toolsNamed(name, shape)) {
        const read = readPattern(tool, pattern);
        rules.unshift({ tool, ...(read && { pattern: read }), effect });
      }
      return;
    }
    const message = "A permission rule needs a tool, and one of allow, ask and deny.";
    reader.report("error", "invalid_rule", node.source, message, "Correct the rule, or remove it.");
    reader.addUnreadable(node.source);
  };

  const switches = holder.at("tools");
  if (switches.exists && !isRecord(switches.value)) add(switches, 1, undefined, "*", undefined);
  for (const [name, node] of switches.entries()) {
    const on = readBoolean(node.value);
    const word = on === undefined ? undefined : on ? "allow" : "deny";
    add(node, 1, ["write", "patch"].includes(name) ? "edit" : name, "*", word);
  }
  const map = holder.at("permission");
  if (map.exists && !isRecord(map.value)) add(map, 1, "*", "*", map.value);
  for (const [name, node] of map.entries()) {
    if (!isRecord(node.value)) add(node, 1, name, "*", node.value);
    for (const [pattern, inner] of node.entries()) add(inner, 1, name, pattern, inner.value);
  }
  for (const node of major === 2 ? holder.at("permissions").items() : [])
    add(node, 2, node.at("action").text, node.at("resource").text ?? "*", node.at("effect").value);
  return reachable(rules);
}

function shadows(earlier: Rule, rule: Rule): boolean {
  const isWider = earlier.tool.endsWith("*") && rule.tool.startsWith(earlier.tool.slice(0, -1));
  return (isWider || earlier.tool === rule.tool) && [undefined, rule.pattern].includes(earlier.pattern);
}

/** Without the rules that can never be the first to match. The rest can be grouped by tool. */
function reachable(rules: readonly Rule[]): Rule[] {
  const kept: Rule[] = [];
  const byTool = new Set<string>();
  const wide: Rule[] = [];
  for (const rule of rules) {
    if (byTool.has(showTool(rule)) || wide.some((earlier) => shadows(earlier, rule))) continue;
    kept.push(rule);
    byTool.add(showTool(rule));
    if (rule.pattern === undefined) wide.push(rule);
  }
  return kept;
}

/** Writing and editing are one permission. Where their rules differ, the stricter ones come first. */
function withOneEditRule(rules: readonly Rule[], owner: Component, out: Writer): Rule[] {
  const asEdit = (tool: string) =>
    rules.filter((rule) => rule.tool === tool).map((rule) => ({ ...rule, tool: "edit" }));
  const [writes, edits] = [asEdit("write"), asEdit("edit")];
  const others = rules.filter(({ tool }) => tool !== "write" && tool !== "edit");
  if (sameData(writes, edits)) return [...edits, ...others];
  const why = `${out.harness.title} has one permission for writing and editing.`;
  out.note(owner, "rules", { code: "write-as-edit", outcome: "adapted", why });
  const both = [...writes, ...edits];
  if (writes.length > 0 && edits.length > 0)
    both.sort((a, b) => STRICTEST_FIRST.indexOf(a.effect) - STRICTEST_FIRST.indexOf(b.effect));
  return reachable([...both, ...others]);
}

export function entriesOf(rule: Rule, major: Major, native: boolean): Entry[] {
  const action = nameOf(rule.tool, major, native);
  if (action === undefined) return [];
  const patterns = writePatterns(rule, action, { major, native, restricts: rule.effect !== "allow" });
  return patterns.map((resource) => ({ action, resource, effect: rule.effect }));
}

/** Nobody keeps a project in a hidden folder such as `~/.ssh`. Any other full path may lead into the project. */
function noteFullPath(rule: Rule, owner: Component, out: Writer): void {
  const [top = "."] = isPathTool(rule.tool) ? fixedNamesOf(rule.pattern ?? "") : [];
  if (rule.effect === "allow" || top.startsWith(".") || isOfFamily(owner)) return;
  out.note(owner, "rules", {
    code: `${ruleCode(rule)} in the project`,
    outcome: "adapted",
    weakens: true,
    why: `${out.harness.title} matches a project's files from the project, so "${ruleCode(rule)}" holds only for files outside it.`,
    fix: "If the rule is meant for a file of the project, write its path from the project's top.",
  });
}

/** The entries for some rules, in the order to write them, with a note for each rule that cannot be said. */
export function writeRules(rules: readonly Rule[], owner: Component, out: Writer, major: Major): Entry[] {
  const live = reachable(rules);
  if (live.some(({ tool, effect }) => tool === "*" && effect !== "allow")) {
    const allowed = live.filter(({ effect }) => effect === "allow");
    noteWidening(allowed, PERMISSION_NAMES[major], { out, component: owner, field: "rules" });
  }
  const entries = withOneEditRule(live, owner, out).flatMap((rule) => {
    const written = entriesOf(rule, major, isOfFamily(owner));
    if (written.length === 0) loseRule(out, owner, rule);
    else noteFullPath(rule, owner, out);
    return written;
  });
  // Two globs can give the same wildcard, and a map has room for only the one that decides.
  const ordered = uniqueBy(entries, ({ action, resource }) => `${action} ${resource}`).toReversed();
  if (major === 2) holdPathsInSubfolders(ordered, owner, out);
  return ordered;
}

/** Entries as version 1's `permission` map. */
export function permissionMap(entries: readonly Entry[]): DataRecord {
  const byAction = Object.fromEntries(groupBy(entries, ({ action }) => action));
  return mapValues(byAction, (own) => {
    const patterns = Object.fromEntries(own.map(({ resource, effect }) => [resource, effect]));
    return own.length === 1 ? (patterns["*"] ?? patterns) : patterns;
  });
}

/** Adds entries to the config file one by one, so that the user's own rules stay. */
export function addEntries(out: Writer, variant: Variant, entries: readonly Entry[]): void {
  const [file] = variant.configFiles;
  for (const entry of entries) {
    const { action, resource, effect } = entry;
    const key = takesPatterns(action) ? ["permission", action, resource] : ["permission", action];
    if (variant.major === 1) out.edit({ op: "set", file, key, value: effect });
    else out.edit({ op: "append", file, key: ["permissions"], value: entry });
  }
}

export function permissionsPart(variant: Variant): Part<Permissions> {
  return {
    kind: "permissions",
    paths: variant.configFiles,
    fields: ["rules"],
    read(reader) {
      for (const config of sections(reader, { files: variant.configFiles, key: [] }, true)) {
        const rules = readRules(reader, config, variant.major);
        const node = ["permission", "permissions", "tools"]
          .map((key) => config.at(key))
          .find((at) => at.exists);
        if (node && rules.length > 0)
          reader.add<Permissions>(
            { kind: "permissions", name: "permissions", source: node.source, rules },
            { node },
          );
      }
    },
    write(permissions, out) {
      const entries = writeRules(permissions.rules, permissions, out, variant.major);
      if (reachable(permissions.rules).length < permissions.rules.length) {
        const why = "Rules that an earlier one always overrides are left out.";
        out.note(permissions, "rules", { code: "unreachable", outcome: "adapted", why });
      }
      addEntries(out, variant, entries);
      return entries.length > 0 || out.lose(permissions);
    },
  };
}
