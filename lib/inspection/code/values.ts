/**
 * What an expression may be, as text. What is not known keeps the shell's spelling: `${HOME}/.ssh`,
 * `${PLUGIN_ROOT}/lib.sh`, or `${_}` for something computed. So a value can be parsed again as shell.
 */
export type Values = readonly string[];

export const variableText = (name: string) => `\${${name}}`;

export const ROOT = variableText("PLUGIN_ROOT");
export const PROJECT = variableText("PROJECT_DIR");
export const SKILL = variableText("SKILL_DIR");
export const HOME = variableText("HOME");
export const COMPUTED = variableText("_");
/** Stands for what was fetched from the web, so that running it can be told from reading it. */
export const DOWNLOADED = variableText("_downloaded");
export const UNKNOWN: Values = [COMPUTED];

const MOST_VALUES = 8;
const LONGEST_VALUE = 16 * 1024;

/** Each harness puts its own prefix before these. */
const FOLDERS: readonly (readonly [RegExp, string])[] = [
  [/^([A-Z]+_)?PLUGIN_ROOT$|^extensionPath$/, ROOT],
  [/^([A-Z]+_)?PLUGIN_DATA$/, variableText("PLUGIN_DATA")],
  [/^([A-Z]+_)?(PROJECT_DIR|WORKSPACE_ROOT)$|^workspace(Path|Folder)$/, PROJECT],
  [/^([A-Z]+_)?SKILL_DIR$/, SKILL],
];

/** The folder that a harness gives in this variable. */
export function folderIn(name: string): string | undefined {
  return FOLDERS.find(([pattern]) => pattern.test(name))?.[1];
}

/** Text with one spelling for each folder that a harness gives. */
export function normalised(text: string): string {
  const respelt = text.replace(
    /\$\{(\w+)\}|\$(\w+)/g,
    (all, braced, bare) => folderIn(braced ?? bare) ?? all,
  );
  return respelt.replaceAll(variableText("/"), "/");
}

export const isKnown = (value: string) => !value.includes("${");
export const isWhollyUnknown = (value: string) => /^\s*\$\{\w+\}\s*$/.test(value);
/** Known but for the folders that differ between machines. */
export const isFixed = (value: string) =>
  isKnown(value.replace(/\$\{(HOME|PLUGIN_ROOT|PLUGIN_DATA|PROJECT_DIR|SKILL_DIR)\}/g, ""));
export const inPackage = (path: string) => (path === "" ? ROOT : `${ROOT}/${path}`);
export const shown = (value: string) => value.replace(/\$\{_(downloaded)?\}/g, "…").replaceAll(HOME, "~");

export function either(...alternatives: Values[]): Values {
  const all = [...new Set(alternatives.flat())];
  return all.length > MOST_VALUES ? [...all.slice(0, MOST_VALUES - 1), COMPUTED] : all;
}

export function concatenated(parts: readonly Values[], separator = ""): Values {
  const [first = [""], ...rest] = parts;
  const append = (start: string, end: string) =>
    start.length + end.length > LONGEST_VALUE ? COMPUTED : start + separator + end;
  return rest.reduce(
    (starts, ends) => either(...starts.map((start) => ends.map((end) => append(start, end)))),
    first,
  );
}

/** The lists that the parts can make, taking the first value of each, then the second, and so on. */
export function variants(parts: readonly Values[]): string[][] {
  const count = parts.reduce((most, { length }) => Math.max(most, length), 1);
  return Array.from({ length: count }, (_, index) => parts.map((values) => values[index] ?? values[0] ?? ""));
}

export function folderOf(values: Values): Values {
  return values.map((value) => {
    if (value === ROOT || value.endsWith("/..")) return `${value}/..`;
    const end = value.replace(/\/$/, "").lastIndexOf("/");
    if (end < 0) return isKnown(value) ? "." : COMPUTED;
    return value.slice(0, end);
  });
}

/** A list of words, written as a module's tables are. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));
