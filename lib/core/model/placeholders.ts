/**
 * Text in the model spells what a harness substitutes as `{{@kind}}` or `{{@kind:value}}`.
 * A command whose output is injected stands between `{{@shell}}` and `{{@end}}`. `{{@}}` is a literal `{{@`.
 */
export const PLACEHOLDERS = {
  root: "the package's folder",
  data: "the package's data folder",
  project: "the project's folder",
  home: "the user's home folder",
  skill: "the skill's folder",
  arguments: "the arguments",
  /** Its value is the position, counted from 1. */
  argument: "one argument",
  /** Its value is `NAME` or `NAME:-default`. */
  env: "an environment variable",
  setting: "a value that the user configures",
  file: "a file's content",
} as const;

export type PlaceholderKind = keyof typeof PLACEHOLDERS;

export interface Placeholder {
  readonly kind: PlaceholderKind;
  readonly value: string;
}

export const ROOT = "{{@root}}";
export const SHELL_START = "{{@shell}}";
export const SHELL_END = "{{@end}}";

const TOKEN = new RegExp(`\\{\\{@(${Object.keys(PLACEHOLDERS).join("|")})(?::([^{}]*))?\\}\\}`, "g");

export function placeholder(kind: PlaceholderKind, value = ""): string {
  return value === "" ? `{{@${kind}}}` : `{{@${kind}:${value}}}`;
}

export function escapeLiteral(text: string): string {
  return text.replaceAll("{{@", "{{@}}");
}

export function placeholdersIn(text: string): Placeholder[] {
  return Array.from(text.matchAll(TOKEN), ([, kind, value = ""]) => ({
    kind: kind as PlaceholderKind,
    value,
  }));
}

/** Turns neutral text into plain text. `literal` sees each stretch between placeholders. */
export function fillPlaceholders(
  text: string,
  fill: (placeholder: Placeholder) => string,
  literal = (stretch: string) => stretch,
): string {
  const plain = (stretch: string) => literal(stretch.replaceAll("{{@}}", "{{@"));
  let result = "";
  let end = 0;
  for (const match of text.matchAll(TOKEN)) {
    result += plain(text.slice(end, match.index));
    result += fill({ kind: match[1] as PlaceholderKind, value: match[2] ?? "" });
    end = match.index + match[0].length;
  }
  return result + plain(text.slice(end));
}

export interface Stretch {
  readonly text: string;
  /** The text is a command, and its output takes its place. */
  readonly shell: boolean;
  readonly offset: number;
}

export function splitShell(text: string): Stretch[] {
  const stretches: Stretch[] = [];
  let offset = 0;
  for (;;) {
    const start = text.indexOf(SHELL_START, offset);
    const end = start < 0 ? -1 : text.indexOf(SHELL_END, start);
    if (end < 0) return [...stretches, { text: text.slice(offset), shell: false, offset }];
    stretches.push({ text: text.slice(offset, start), shell: false, offset });
    stretches.push({ text: text.slice(start + SHELL_START.length, end), shell: true, offset: start });
    offset = end + SHELL_END.length;
  }
}

/** Neutral text for people to read, such as `${PLUGIN_ROOT}/guard.sh`. */
export function showPlaceholders(text: string): string {
  return fillPlaceholders(text, ({ kind, value }) => {
    if (kind === "env") return `\${${value}}`;
    if (kind === "root" || kind === "data") return `\${PLUGIN_${kind.toUpperCase()}}`;
    if (kind === "project" || kind === "skill") return `\${${kind.toUpperCase()}_DIR}`;
    return `\${${kind.toUpperCase()}${value && `:${value}`}}`;
  });
}

/** Matches a path beneath the package's folder, with the quote that may close before it. */
export const ROOT_PATH = /\{\{@root\}\}("?)\/([^\s"'`;|&<>(){}[\]*$,]*[^\s"'`;|&<>(){}[\]*$,.:])/g;

export function rootPathsIn(text: string): string[] {
  return Array.from(text.matchAll(ROOT_PATH), (match) => (match[2] ?? "").replace(/\/$/, ""));
}
