import { mapValues } from "@/lib/core/lists";
import { isRecord, own } from "@/lib/core/text/data-formats";
import { clip } from "@/lib/core/text/strings";
import { type Field, type FieldContext, INVALID } from "./fields";
import { type Syntax, toNeutral } from "./syntax";
import { translateValue } from "./translate";

/** A key, or a key and the other spellings of it that are read. */
export type Keys = string | readonly [string, ...string[]];

export function keysOf(keys: Keys): readonly [string, ...string[]] {
  return typeof keys === "string" ? [keys] : keys;
}

function scalarText(raw: unknown): string | undefined {
  return ["string", "number", "boolean"].includes(typeof raw) ? String(raw) : undefined;
}

/** Text that YAML took for a list or a map, as in `argument-hint: [file]`, is put back as it was written. */
function looseText(raw: unknown): string {
  if (Array.isArray(raw)) return `[${raw.map(looseText).join(", ")}]`;
  if (!isRecord(raw)) return scalarText(raw) ?? "";
  const pairs = Object.entries(raw).map(([key, value]) =>
    value === null ? key : `${key}: ${looseText(value)}`,
  );
  return pairs.join(", ");
}

/** Text. Past `max` characters it is cut, with a note. */
export function text(keys: Keys, { max = Number.POSITIVE_INFINITY } = {}): Field<string> {
  return {
    keys: keysOf(keys),
    read: (raw) => looseText(raw).trim() || undefined,
    retype: looseText,
    write(value, { out, component, field }) {
      if (value.length > max) {
        const why = `${out.harness.title} allows ${max} characters here; the rest of ${value.length} is cut.`;
        out.lose(component, field, { code: "size", why, fix: `Shorten it to ${max} characters.` });
      }
      return clip(value, max);
    },
  };
}

/** A name that only its own harness knows, such as a model's. Another's is carried only if it fits `accepts`. */
export function ownName(keys: Keys, accepts?: RegExp): Field<string> {
  return {
    keys: keysOf(keys),
    read: (raw) => (raw === "inherit" ? undefined : text(keys).read(raw)),
    write: (value, { out, component }) =>
      component.harness === out.harness.id || accepts?.test(value) ? value : undefined,
  };
}

export function readBoolean(raw: unknown): boolean | undefined {
  const word = scalarText(raw)?.toLowerCase() ?? "";
  if (["true", "yes", "on", "1"].includes(word)) return true;
  return ["false", "no", "off", "0"].includes(word) ? false : undefined;
}

/** A flag that is set when the key holds `when`. */
export function flag(keys: Keys, when = true): Field<true> {
  return {
    keys: keysOf(keys),
    read(raw) {
      const value = readBoolean(raw);
      return value === undefined ? INVALID : value === when || undefined;
    },
    write: () => when,
    retype: readBoolean,
  };
}

/** One of some words, from the harness's to the model's. A word that maps to undefined is a default. */
export function choice<const V>(keys: Keys, words: Readonly<Record<string, V | undefined>>): Field<V> {
  return {
    keys: keysOf(keys),
    read: (raw) => (Object.hasOwn(words, String(raw)) ? own(words, String(raw)) : INVALID),
    write: (value) => Object.keys(words).find((word) => words[word] === value),
  };
}

export function number(keys: Keys, { positive = true } = {}): Field<number> {
  return {
    keys: keysOf(keys),
    read(raw) {
      const value = Number(scalarText(raw));
      return Number.isFinite(value) && (value > 0 || !positive) ? value : INVALID;
    },
    write: (value) => value,
    retype: Number,
  };
}

const MILLISECONDS = { ms: 1, seconds: 1000, minutes: 60_000 };

/** A time, which the model holds in milliseconds. It is rounded up to a whole unit. */
export function duration(keys: Keys, unit: keyof typeof MILLISECONDS): Field<number> {
  return {
    keys: keysOf(keys),
    read(raw) {
      const value = number(keys).read(raw);
      if (typeof value !== "number") return value;
      const milliseconds = Math.ceil(value * MILLISECONDS[unit]);
      return Number.isFinite(milliseconds) ? milliseconds : INVALID;
    },
    write(value, { out, component, field }) {
      if (value % MILLISECONDS[unit] !== 0) {
        out.note(component, field, { outcome: "adapted", why: `It is rounded up to whole ${unit}.` });
      }
      return Math.ceil(value / MILLISECONDS[unit]);
    },
    retype: Number,
  };
}

/** Splits at separators outside brackets, so that `*.{ts,tsx}` and `Bash(git add, git rm)` stay whole. */
function splitOutsideBrackets(source: string, separator: RegExp): string[] {
  const items = [""];
  let depth = 0;
  for (const character of source) {
    if ("({".includes(character)) depth++;
    if (")}".includes(character)) depth = Math.max(depth - 1, 0);
    if (depth === 0 && separator.test(character)) items.push("");
    else items[items.length - 1] += character;
  }
  return items;
}

export function readList(raw: unknown, separator = /,/): string[] | typeof INVALID {
  const split = (source: string) => splitOutsideBrackets(source.replace(/^\[(.*)\]$/s, "$1"), separator);
  const items = typeof raw === "string" ? split(raw) : raw;
  if (!Array.isArray(items) || items.some((item) => scalarText(item) === undefined)) return INVALID;
  return items
    .map((item) =>
      String(item)
        .trim()
        .replace(/^(["'])(.*)\1$/, "$2"),
    )
    .filter(Boolean);
}

/** A list, read from a list or from separated text. With `join` it is written as text. */
export function list(
  keys: Keys,
  options: { join?: string; separator?: RegExp; keepEmpty?: boolean } = {},
): Field<string[]> {
  return {
    keys: keysOf(keys),
    read(raw) {
      const items = readList(raw, options.separator);
      return items === INVALID || items.length > 0 || options.keepEmpty ? items : undefined;
    },
    write: (value) => (options.join === undefined ? value : value.join(options.join)),
    retype(raw) {
      const items = readList(raw, options.separator);
      if (items === INVALID) return raw;
      if (options.join === undefined) return items;
      return typeof raw === "string" ? raw : items.join(options.join);
    },
  };
}

const MAX_GLOBS = 256;

function withoutBraces(globs: readonly string[]): string[] {
  const expanded = globs.flatMap((glob) => {
    const [, start, choices, end] = /^(.*?)\{([^{},]*,[^{}]*)\}(.*)$/s.exec(glob) ?? [];
    return choices === undefined
      ? glob
      : choices.split(",").map((choice) => `${start}${choice.trim()}${end}`);
  });
  if (expanded.length > MAX_GLOBS) return [...globs];
  return expanded.length === globs.length ? expanded : withoutBraces(expanded);
}

/** Globs for a harness that splits them at commas, those inside braces too. */
export function globsWithoutCommas(globs: readonly string[], { out, component }: FieldContext): string[] {
  const plain = withoutBraces(globs);
  const why = `${out.harness.title} splits globs at commas`;
  if (plain.some((glob) => glob.includes(",")))
    out.lose(component, "globs", { why: `${why}, and one of these holds a comma.` });
  else if (plain.length !== globs.length)
    out.note(component, "globs", { outcome: "adapted", why: `Braces are spelled out, since ${why}.` });
  return plain;
}

/** Globs as one text, with commas between them. */
export function joinedGlobs(keys: Keys): Field<string[]> {
  return {
    ...list(keys, { join: "," }),
    write: (globs, context) =>
      (context.component.harness === context.out.harness.id
        ? globs
        : globsWithoutCommas(globs, context)
      ).join(),
  };
}

/** A map to strings. Any other value in it becomes its JSON. */
export function textMap(keys: Keys): Field<Record<string, string>> {
  return {
    keys: keysOf(keys),
    read(raw) {
      if (!isRecord(raw)) return INVALID;
      const map = mapValues(raw, (value) => scalarText(value) ?? JSON.stringify(value));
      return Object.keys(map).length > 0 ? map : undefined;
    },
    write: (value) => value,
  };
}

/** A command, path or URL in which the harness substitutes placeholders. */
export function template(keys: Keys, syntax: Syntax): Field<string> {
  return {
    keys: keysOf(keys),
    read: (raw) => (typeof raw === "string" ? toNeutral(raw, syntax) || undefined : INVALID),
    write: (value, { out }) => translateValue(value, syntax, out),
  };
}

export function templateList(keys: Keys, syntax: Syntax, { keepEmpty = false } = {}): Field<string[]> {
  return {
    keys: keysOf(keys),
    read(raw) {
      if (!Array.isArray(raw) || raw.some((item) => scalarText(item) === undefined)) return INVALID;
      return raw.length > 0 || keepEmpty ? raw.map((item) => toNeutral(String(item), syntax)) : undefined;
    },
    write(value, { out }) {
      const items = value.map((item) => translateValue(item, syntax, out));
      return items.includes(undefined) ? undefined : items;
    },
    retype: (raw) => [raw].flat().map(String),
  };
}

export function templateMap(keys: Keys, syntax: Syntax): Field<Record<string, string>> {
  return {
    keys: keysOf(keys),
    read(raw) {
      const map = textMap(keys).read(raw);
      if (map === undefined || map === INVALID) return map;
      return mapValues(map, (value) => toNeutral(value, syntax));
    },
    write(value, { out }) {
      const map = mapValues(value, (item) => translateValue(item, syntax, out));
      return Object.values(map).includes(undefined) ? undefined : map;
    },
    retype: (raw) => textMap(keys).read(raw) ?? raw,
  };
}
