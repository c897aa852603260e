// What a hook's or a server's own code says. Scripts are matched to each other by name, so this errs towards a find.
import { scriptRuns } from "@/lib/core/analysis/runs";
import { baseName, type FileSet, parentOf } from "@/lib/core/files/file-set";
import type { Hook, McpServer } from "@/lib/core/model/schema";
import { decodeText } from "@/lib/core/text/strings";

export interface Mention {
  readonly text: string;
  /** The script that has it. Absent where the command itself does. */
  readonly path?: string;
}

const TESTS = /(^|\/)(tests?|__tests__|docs|examples?)\/|[._](test|spec)\.\w+$/;
const COMMENT_LINE = /^[ \t]*(#|\/\/|\/?\*[ *]).*/gm;

const wordsIn = (text: string) => new Set(text.match(/[\w-]+/g));

/** The words by which other code loads a file. */
function namesOf(path: string): string[] {
  const [stem = ""] = wordsIn(baseName(path));
  return /^(index|__init__|__main__)$/.test(stem) ? [stem, baseName(parentOf(path))] : [stem];
}

class Code {
  private readonly scripts: { path: string; text: string }[];
  private readonly searches = new Map<string, Map<string, Mention>>();
  private users: Map<string, string[]> | undefined;

  constructor(tree: FileSet) {
    this.scripts = scriptRuns(tree.files).flatMap(({ path }) => {
      const file = tree.get(path);
      return file ? { path, text: decodeText(file.bytes).replace(COMMENT_LINE, "") } : [];
    });
  }

  /** By the name of each script that has the pattern, or loads one that does. */
  search(pattern: RegExp): ReadonlyMap<string, Mention> {
    const earlier = this.searches.get(pattern.source);
    if (earlier) return earlier;
    const found = new Map<string, Mention>();
    const add = (path: string, mention: Mention) => {
      for (const name of namesOf(path)) if (!found.has(name)) found.set(name, mention);
    };
    for (const { path, text } of this.scripts) {
      const match = TESTS.test(path) ? null : pattern.exec(text);
      if (match) add(path, { path, text: match[0] });
    }
    // A map's iterator also visits what is added meanwhile.
    for (const [name, mention] of found) for (const user of this.usersOf(name)) add(user, mention);
    this.searches.set(pattern.source, found);
    return found;
  }

  private usersOf(name: string): string[] {
    if (!this.users) {
      const names = this.scripts.flatMap(({ path }) => namesOf(path));
      this.users = new Map(names.map((each) => [each, []]));
      for (const { path, text } of this.scripts)
        if (!TESTS.test(path)) for (const word of wordsIn(text)) this.users.get(word)?.push(path);
    }
    return this.users.get(name) ?? [];
  }
}

const codes = new WeakMap<FileSet, Code>();

function codeOf(tree: FileSet): Code {
  const code = codes.get(tree) ?? new Code(tree);
  codes.set(tree, code);
  return code;
}

export const commandOf = ({ command = "", args = [] }: Hook | McpServer) => [command, ...args].join(" ");

/** Finds a pattern in the scripts that a component starts, and in those that they load. */
export function findInScripts(component: Hook | McpServer, tree: FileSet, pattern: RegExp) {
  const found = codeOf(tree).search(pattern);
  return [...wordsIn(commandOf(component))].map((word) => found.get(word)).find(Boolean);
}

/** As `findInScripts`, and in the command itself. */
export function findInCode(component: Hook | McpServer, tree: FileSet, pattern: RegExp): Mention | undefined {
  const [text] = pattern.exec(commandOf(component)) ?? [];
  return text === undefined ? findInScripts(component, tree, pattern) : { text };
}

export function anyScriptHas(tree: FileSet, pattern: RegExp): boolean {
  return codeOf(tree).search(pattern).size > 0;
}
