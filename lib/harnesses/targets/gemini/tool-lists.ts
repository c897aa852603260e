import type { Permissions, Rule } from "@/lib/core/model/schema";
import { readToolUse, type ToolNames, writeToolUse } from "@/lib/harnesses/kit/fields/tools";
import type { Part } from "@/lib/harnesses/kit/harness";
import { adviseRules } from "@/lib/harnesses/kit/parts/guidance";
import { noteLostExceptions, STRICTEST_FIRST } from "@/lib/harnesses/kit/parts/permissions";
import type { ConfigNode } from "@/lib/harnesses/kit/read/config-node";
import { declared } from "@/lib/harnesses/kit/read/locations";
import type { Reader } from "@/lib/harnesses/kit/read/reader";
import { TOOLS } from "./formats";

/** The keys beneath `tools` in the settings, the strictest first. */
export const TOOL_LISTS = { deny: "exclude", ask: "confirmationRequired", allow: "allowed" } as const;

/** `run_shell_command(git)` is a prefix. */
const WITH_PREFIXES: ToolNames = {
  ...TOOLS,
  patterns: {
    read: (tool, pattern) => (tool === "shell" ? `${pattern} *` : undefined),
    write: (tool, pattern) => (tool === "shell" ? /^([^*]+) \*$/.exec(pattern)?.[1] : undefined),
  },
};

function rulesIn(items: readonly ConfigNode[], effect: Rule["effect"]): Rule[] {
  const uses = items.flatMap(({ text }) => (text ? readToolUse(text, WITH_PREFIXES) : []));
  return uses.map((use) => ({ ...use, effect }));
}

function addRules(reader: Reader, node: ConfigNode | undefined, rules: Rule[], list?: ConfigNode): void {
  if (!node || rules.length === 0) return;
  reader.add<Permissions>(
    { kind: "permissions", name: "tools", source: node.source, rules },
    list && { node: list },
  );
}

/** The tools that an extension's manifest takes away. */
export const excludedToolsPart: Part<Permissions> = {
  kind: "permissions",
  paths: [],
  fields: [],
  read(reader) {
    const items = declared(reader, "excludeTools");
    addRules(reader, items[0], rulesIn(items, "deny"), reader.manifests[0]?.at("excludeTools"));
  },
};

/** Lists of whole tools in the settings. They are all that a project has, since its policies are not loaded. */
export function toolListsPart(file: string, contextFile: string): Part<Permissions> {
  return {
    kind: "permissions",
    paths: [file],
    fields: ["rules"],
    read(reader) {
      const tools = reader.config(file)?.at("tools");
      const rules = STRICTEST_FIRST.flatMap((effect) =>
        rulesIn(tools?.at(TOOL_LISTS[effect]).items() ?? [], effect),
      );
      addRules(reader, tools, rules);
    },
    write(permissions, out) {
      const namesOf = (rule: Rule) => {
        // Only `allowed` takes a prefix, and there one allowed command denies every other.
        const fits =
          rule.effect === "allow" ? permissions.harness === out.harness.id : rule.pattern === undefined;
        return fits ? writeToolUse(rule, WITH_PREFIXES, { out, component: permissions, field: "rules" }) : [];
      };
      const kept = permissions.rules.filter((rule) => namesOf(rule).length > 0);
      for (const rule of kept) {
        for (const value of namesOf(rule))
          out.edit({ op: "append", file, key: ["tools", TOOL_LISTS[rule.effect]], value });
      }
      noteLostExceptions(out, permissions, kept);
      const lost = permissions.rules.filter((rule) => !kept.includes(rule));
      return adviseRules(out, permissions, lost, contextFile) || kept.length > 0 || out.lose(permissions);
    },
  };
}
