// The names that a bundle takes in a project, and how to give it others.

import type { ConfigEdit } from "@/lib/core/install/config-edits";
import type { InstallForm } from "@/lib/core/install/protocol";
import { isRecord } from "@/lib/core/text/data-formats";
import { escapeRegExp } from "@/lib/core/text/strings";
import { outputPathsOf } from "../kit/output-paths";
import { findHarness, HARNESSES } from "../registry";

/** Skills and commands share their names: a harness offers both after a slash, or gets a command as a skill. */
export type NameKind = "skill" | "agent" | "rule" | "server" | "package";

/** One thing in a bundle that has a name, which another package may want too. */
export interface NamedPart {
  readonly kind: NameKind;
  readonly name: string;
  /** Its file or folder, or the file that holds its entry. */
  readonly path: string;
  /** Where the name starts and ends in `path`. */
  readonly span?: readonly [start: number, end: number];
}

const FOLDER_KINDS = { skill: "skill", command: "skill", agent: "agent", instruction: "rule" } as const;
const EXTENSION = /(\.(agent|prompt|instructions))?\.\w+$/;

/** Tells the named parts of one package's bundle for one target. */
export function partFinder(target: string, form: InstallForm, packageName: string) {
  const layout = findHarness(target)?.layouts[form];
  const paths = outputPathsOf(layout);
  const support = `${layout?.support ?? ".skillcrib/packages"}/`;
  const ownFile = new RegExp(`(?<=/(?:skillcrib-)?)${escapeRegExp(packageName)}(?=(?:-hooks)?[./])`);
  const named = (kind: NameKind, path: string, start: number, end: number, whole = path): NamedPart => ({
    kind,
    name: path.slice(start, end).replaceAll("/", "-"),
    path: whole,
    span: [start, end],
  });
  return {
    ofFile(path: string): NamedPart | undefined {
      for (const [kind, folder] of [["package", support], ...Object.entries(paths)] as const) {
        if (!folder.endsWith("/") || !path.startsWith(folder)) continue;
        const end = path.indexOf("/", folder.length);
        if ((kind === "package" || kind === "skill") && end > 0)
          return named(kind, path, folder.length, end, path.slice(0, end));
        if (kind === "command" || kind === "agent" || kind === "instruction")
          return named(FOLDER_KINDS[kind], path, folder.length, path.replace(EXTENSION, "").length);
      }
      // Such as a file of hooks that is named after the package.
      const start = path.search(ownFile);
      return start < 0 ? undefined : named("package", path, start, start + packageName.length);
    },
    ofEdit(edit: ConfigEdit): NamedPart | undefined {
      const path = edit.file;
      if (edit.op === "section")
        return edit.id.startsWith(`${packageName}/`)
          ? { kind: "package", name: packageName, path }
          : undefined;
      const inServers =
        paths.mcp !== undefined &&
        (path === paths.mcp || (paths.mcp.endsWith("/") && path.startsWith(paths.mcp)));
      const isServer =
        inServers &&
        edit.op === "set" &&
        isRecord(edit.value) &&
        /mcp|servers|extensions/i.test(edit.key.at(-2) ?? "");
      return isServer ? { kind: "server", name: edit.key.at(-1) ?? "", path } : undefined;
    },
  };
}

export interface Renaming {
  readonly kind: NameKind;
  readonly from: string;
  readonly to: string;
}

const TOOL_PREFIXES = [...new Set(HARNESSES.flatMap(({ hookDialect }) => hookDialect?.mcp?.prefix || []))];
const END = "(?![\\w-])";

/** Patterns that match the old name alone, where it is sure to mean the renamed thing. */
function mentionsOf({ kind, from }: Renaming, isProse: boolean): string[] {
  const name = escapeRegExp(from);
  if (kind === "package") return [`(?<=(?:packages|hook-data)/)${name}${END}`];
  if (kind === "server") {
    return [
      `(?<=\\b(?:${TOOL_PREFIXES.join("|")}))${name}(?![a-zA-Z0-9-])`,
      // Other harnesses put nothing before a server's name. The hook adapter lists it by itself.
      `(?<=^["']?|["'])${name}(?=__|_\\*)`,
      `(?<="(?:inSource|inTarget)": ?")${name}(?=")`,
    ];
  }
  if (kind === "rule") return [];
  const [folder, nouns, keys] =
    kind === "skill"
      ? ["skills/", "skill|command", "skill"]
      : ["agents/", "(?:sub)?agent", "subagent_type|agent"];
  const inCode = [
    `(?<=${folder})${name}(?=[/.]|${END})`,
    `(?<=\\b(?:${keys})["']? ?[=:(] ?["'\`]?|\\b(?:Skill|Task|Agent)\\()${name}${END}`,
  ];
  if (!isProse) return inCode;
  return [
    ...inCode,
    kind === "skill"
      ? `(?<=(?:^|[\\s(\`"'*])[/$]|\\.\\./)${name}${END}`
      : `(?<=(?:^|[\\s(\`])@(?:agent-)?)${name}${END}`,
    `(?<=\\b[Tt]he |[\`*"])${name}(?=[\`*"]* (?:${nouns})\\b)`,
    // A name of several words is not said by chance.
    ...(from.includes("-") ? [`(?<=[\`*"']|^\\s*- |^skills:.*[ ,[])${name}(?=[\`*"',\\]]|$)`] : []),
  ];
}

/** A text whose references follow the new names. */
export function withNewNames(text: string, renamings: readonly Renaming[], isProse = false): string {
  return renamings.reduce((result, renaming) => {
    const patterns = result.includes(renaming.from) ? mentionsOf(renaming, isProse) : [];
    return patterns.length === 0
      ? result
      : result.replace(new RegExp(patterns.join("|"), "gm"), () => renaming.to);
  }, text);
}

/** A skill's, command's or agent's own file, which may say its name. */
export function withOwnName(text: string, name: string, path: string): string {
  const end = /\.mdc?$/.test(path) ? (/^---\n[\s\S]*?\n---/.exec(text)?.[0].length ?? 0) : text.length;
  return (
    text
      .slice(0, end)
      .replace(
        /^(name ?[:=] ?| {2}"name": )(["']?).*?\2(,?)$/m,
        (_, key, quote, comma) => key + quote + name + quote + comma,
      ) + text.slice(end)
  );
}

function inValue(value: unknown, renamings: readonly Renaming[]): unknown {
  if (typeof value === "string") return withNewNames(value, renamings);
  if (Array.isArray(value)) return value.map((item) => inValue(item, renamings));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [withNewNames(key, renamings), inValue(item, renamings)]),
  );
}

/** `part` is what the edit defines, if it has a name. A key below `skill` or `agents` names one of those. */
export function renamedEdit(
  edit: ConfigEdit,
  part: NamedPart | undefined,
  renamings: readonly Renaming[],
): ConfigEdit {
  const newName = (kind: NameKind, name: string) =>
    renamings.find((each) => each.kind === kind && each.from === name)?.to ?? name;
  if (edit.op === "section") {
    const id = part ? newName("package", part.name) + edit.id.slice(part.name.length) : edit.id;
    return { ...edit, id, text: withNewNames(edit.text, renamings, true) };
  }
  const key = edit.key.map((segment, index) => {
    const above = edit.key[index - 1] ?? "";
    if (part && index === edit.key.length - 1) return newName(part.kind, segment);
    if (/^(skills?|commands?)$/.test(above)) return newName("skill", segment);
    if (/^(agents?|task)$/.test(above)) return newName("agent", segment);
    const server = renamings.find(({ kind, from }) => kind === "server" && segment.startsWith(`${from}_`));
    return server ? server.to + segment.slice(server.from.length) : withNewNames(segment, renamings);
  });
  const value = inValue(edit.value, renamings);
  const saysName = part && isRecord(value) && value.name === part.name;
  return { ...edit, key, value: saysName ? { ...value, name: key.at(-1) } : value };
}
