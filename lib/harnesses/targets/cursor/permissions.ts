import type { Permissions } from "@/lib/core/model/schema";
import { own } from "@/lib/core/text/data-formats";
import type { Part } from "@/lib/harnesses/kit/harness";
import { noteSharedRule, type RuleListsFormat, ruleListsPart } from "@/lib/harnesses/kit/parts/permissions";

const EVERYTHING: Readonly<Record<string, string>> = {
  Shell: "Shell(*)",
  Read: "Read(**)",
  Write: "Write(**)",
  WebFetch: "WebFetch(*)",
};

/** `Shell(git)` is any git command, and `Shell(git:push *)` narrows its arguments. */
const shell = {
  read: (pattern: string) => (pattern.includes(":") ? pattern.replace(":", " ") : `${pattern} *`),
  write(pattern: string) {
    const [, program, rest] = /^([^\s:]+) (.+)$/s.exec(pattern) ?? [];
    if (program === undefined) return pattern.endsWith("*") ? pattern : undefined;
    return rest === "*" ? program : `${program}:${rest}`;
  },
};

const format: RuleListsFormat = {
  lists: { deny: "deny", allow: "allow" },
  tools: {
    builtin: { shell: ["Shell"], read: ["Read"], write: ["Write"], edit: ["Write"], fetch: ["WebFetch"] },
    mcp: { prefix: "Mcp:", separator: ":" },
    patterns: {
      read(tool, pattern) {
        if (/^(\*|\*\*|\*\*\/\*)$/.test(pattern)) return undefined;
        if (tool === "shell") return shell.read(pattern);
        return tool === "fetch" || /^[*/~]|^\.\//.test(pattern) ? pattern : `./${pattern}`;
      },
      write(tool, pattern) {
        if (tool === "shell") return shell.write(pattern);
        if (tool === "fetch") return pattern;
        // A bare file name means any folder in the model.
        return pattern.includes("/") ? pattern.replace(/^\.\//, "") : `**/${pattern}`;
      },
    },
  },
  unfoldEntry: (entry) => entry.replace(/^Mcp\((.*)\)$/s, "Mcp:$1"),
  foldEntry: (entry) => own(EVERYTHING, entry) ?? entry.replace(/^Mcp:(.*)$/s, "Mcp($1)"),
  adjust(rule, owner, out) {
    noteSharedRule(rule, owner, out, format.tools);
    return rule.tool === "*" ? undefined : rule;
  },
};

export function permissionsPart(file: string): Part<Permissions> {
  const part = ruleListsPart({ files: [file], key: ["permissions"] }, format);
  return {
    ...part,
    write(permissions, out) {
      if (!part.write?.(permissions, out)) return false;
      // The CLI rejects a file that lacks either list.
      for (const list of ["allow", "deny"])
        out.edit({ op: "default", file, key: ["permissions", list], value: [] });
      if (permissions.harness !== out.harness.id) {
        const why = "Only Cursor's CLI obeys these rules. The editor does not read them.";
        out.lose(permissions, "rules", { code: "cli-only", outcome: "advisory", why });
      }
      return true;
    },
  };
}
