import {
  escapeLiteral,
  type PlaceholderKind,
  placeholder,
  SHELL_END,
  SHELL_START,
} from "@/lib/core/model/placeholders";
import { escapeRegExp } from "@/lib/core/text/strings";

/** How a harness writes one placeholder. */
export interface PlaceholderFormat {
  /** The source of a regular expression, without capturing groups. */
  readonly pattern: string;
  /** From the matched text to the placeholder's value. */
  read(match: string): string;
  /** Undefined where the harness cannot write this value. */
  write(value: string): string | undefined;
}

/** What a harness substitutes in one kind of text. Where two formats match, the earlier key wins. */
export type Syntax = Readonly<Partial<Record<PlaceholderKind | "shell", PlaceholderFormat>>>;

/** A fixed word, and its alternatives. The first is written; all are read. */
export function word(...formats: [string, ...string[]]): PlaceholderFormat {
  const whole = (text: string) => escapeRegExp(text) + (/\w$/.test(text) ? "(?!\\w)" : "");
  return { pattern: formats.map(whole).join("|"), read: () => "", write: () => formats[0] };
}

/** A variable that a shell expands, written `${NAME}` and also read as `$NAME`. */
export function shellVariable(name: string, ...aliases: string[]): PlaceholderFormat {
  return word(`\${${name}}`, `$${name}`, ...aliases.flatMap((alias) => [`\${${alias}}`, `$${alias}`]));
}

/** A value between two marks, such as `{env:NAME}`. `inner` is the pattern of the value. */
export function between(start: string, end: string, inner = "[A-Za-z_]\\w*"): PlaceholderFormat {
  const whole = new RegExp(`^(?:${inner})$`);
  return {
    pattern: `${escapeRegExp(start)}(?:${inner})${escapeRegExp(end)}`,
    read: (match) => match.slice(start.length, match.length - end.length),
    write: (value) => (whole.test(value) ? start + value + end : undefined),
  };
}

/** `$1` and so on, where `first` is the number of the first argument. */
export function positional(first: 0 | 1): PlaceholderFormat {
  return {
    pattern: `(?<!\\\\)\\$[${first}-9](?![\\d]|[.,]\\d)`,
    read: (match) => String(Number(match.replace(/\D/g, "")) + 1 - first),
    write: (value) => (Number(value) - 1 + first <= 9 ? `$${Number(value) - 1 + first}` : undefined),
  };
}

/** Reads several formats of the same placeholder, and writes the first. */
export function either(...formats: [PlaceholderFormat, ...PlaceholderFormat[]]): PlaceholderFormat {
  const matchers = formats.map((format) => ({
    format,
    whole: new RegExp(`^(?:${format.pattern})$`),
  }));
  return {
    pattern: formats.map(({ pattern }) => pattern).join("|"),
    read: (match) => matchers.find(({ whole }) => whole.test(match))?.format.read(match) ?? "",
    write: (value) => formats.map((format) => format.write(value)).find((text) => text !== undefined),
  };
}

/** `${NAME}` and `${NAME:-default}`. */
export const DOLLAR_ENV = between("${", "}", "[A-Za-z_]\\w*(?::-[^{}]*)?");

const inlineShell = between("!`", "`", "[^`\\n]+");

/** The output of a command: `` !`git status` `` at the start of a word. */
const BACKTICK_SHELL: PlaceholderFormat = { ...inlineShell, pattern: `(?<![^\\s])${inlineShell.pattern}` };

/** The placeholders that skills use in practice, whichever harness they were written for. */
export const SKILL_SYNTAX: Syntax = {
  shell: either(BACKTICK_SHELL, between("```!", "```", "(?:[^`]|`(?!``)){1,20000}")),
  root: word("${CLAUDE_PLUGIN_ROOT}"),
  data: word("${CLAUDE_PLUGIN_DATA}"),
  project: word("${CLAUDE_PROJECT_DIR}"),
  skill: word("${CLAUDE_SKILL_DIR}"),
  setting: between("${user_config.", "}"),
  argument: either(positional(0), {
    pattern: "\\$ARGUMENTS\\[\\d{1,3}\\]",
    read: positional(0).read,
    write: (value) => `$ARGUMENTS[${Number(value) - 1}]`,
  }),
  arguments: word("$ARGUMENTS"),
};

/** Turns a harness's text into the model's. `literal` gives the offsets of what only looks like a placeholder. */
export function toNeutral(text: string, syntax: Syntax, literal?: (text: string) => Set<number>): string {
  const entries = Object.entries(syntax).filter(([, format]) => format) as [
    keyof Syntax,
    PlaceholderFormat,
  ][];
  if (entries.length === 0) return escapeLiteral(text);
  const pattern = new RegExp(entries.map(([, format]) => `(${format.pattern})`).join("|"), "g");
  const skipped = literal?.(text);
  let result = "";
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    const entry = entries.find((_, index) => match[index + 1] !== undefined);
    if (!entry || skipped?.has(match.index)) continue;
    const [kind, format] = entry;
    const value = format.read(match[0]);
    result += escapeLiteral(text.slice(end, match.index));
    if (kind === "shell")
      result += SHELL_START + toNeutral(value, { ...syntax, shell: undefined }, literal) + SHELL_END;
    else result += placeholder(kind, value);
    end = match.index + match[0].length;
  }
  return result + escapeLiteral(text.slice(end));
}
