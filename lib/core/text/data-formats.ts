import {
  getNodeValue,
  type Node as JsonNode,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { parse as parseToml, stringify as stringifyToml, TomlError } from "smol-toml";
import {
  isNode,
  isScalar,
  isSeq,
  type Pair,
  parseDocument,
  Scalar,
  stringify as stringifyYaml,
  visit,
} from "yaml";
import { isAppError, messageOf } from "../errors";
import { enforceLimit, type Limits, limitExceeded } from "../limits";
import { mapValues } from "../lists";
import { countBelow, lineFinder } from "./strings";

export type DataFormat = "json" | "toml" | "yaml";
export type KeyPath = readonly (string | number)[];
export type DataRecord = Record<string, unknown>;

export interface Parsed {
  readonly value: unknown;
  /** The line of a key, or of the nearest key above it that exists. */
  lineOf(key: KeyPath): number;
}

export interface ParseFault {
  readonly fault: string;
  readonly line: number;
  /** The text may be well formed, but is past a limit. */
  readonly overLimit?: boolean;
}

export function isRecord(value: unknown): value is DataRecord {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Looks up a key that came from a user's file, so that `constructor` finds nothing. */
export function own<V>(record: Readonly<Record<string, V>>, key: string): V | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function withoutUndefined<T extends object>(record: T): T {
  const kept: Partial<T> = {};
  for (const key in record) if (record[key] !== undefined && key !== "__proto__") kept[key] = record[key];
  return kept as T;
}

/** Every text in parsed data. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** Changes every text in parsed data. */
export function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  return isRecord(value) ? mapValues(value, (item) => mapTexts(item, change)) : value;
}

/** Deep equality of JSON data, whatever the order of keys. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameData(item, b[index]));
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  return (
    Object.keys(a).every((key) => sameData(a[key], own(b, key))) &&
    Object.keys(b).every((key) => b[key] === undefined || Object.hasOwn(a, key))
  );
}

function inKeyOrder(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same text for the same data, whatever the order of keys. Clients store hashes of it, so it cannot change. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, inKeyOrder);
}

export function formatOf(path: string): DataFormat {
  if (/\.toml$/i.test(path)) return "toml";
  return /\.ya?ml$/i.test(path) ? "yaml" : "json";
}

/** Escapes can spell NULs and lone surrogates, which neither Postgres nor UTF-8 can hold. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\uFFFD");
}

function toPlain(value: unknown, limits: Limits, depth = 0): unknown {
  enforceLimit(limits, "nesting", "The nesting", depth);
  if (typeof value === "string") return storable(value);
  if (value instanceof Date) return value.toISOString();
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (Array.isArray(value)) return value.map((item) => toPlain(item, limits, depth + 1));
  if (!isRecord(value)) return value;
  const plain: DataRecord = {};
  for (const key of Object.keys(value)) {
    if (key !== "__proto__") plain[storable(key)] = toPlain(value[key], limits, depth + 1);
  }
  // A key of this name hides the method, and then `String` throws wherever the value stands in for text.
  if (!Object.hasOwn(plain, "toString")) return plain;
  return Object.defineProperty(plain, Symbol.toPrimitive, { value: () => String({}) });
}

/** Most JSON has no comments, and the engine's own parser reads it many times faster. */
function readJson(text: string): Parsed | ParseFault {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return readJsonc(text);
  }
  let located: Parsed | ParseFault | undefined;
  const lineOf = (key: KeyPath) => {
    located ??= readJsonc(text);
    return "fault" in located ? located.line : located.lineOf(key);
  };
  return { value, lineOf };
}

function readJsonc(text: string): Parsed | ParseFault {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const lineAt = lineFinder(text);
  const [error] = errors;
  if (error || !root) {
    const code = error ? printParseErrorCode(error.error) : "ValueExpected";
    return { fault: code.replace(/\B[A-Z]/g, " $&").toLowerCase(), line: lineAt(error?.offset ?? 0) };
  }
  // Of two properties with one name the last counts, as it does in the value.
  const properties = new Map<JsonNode, Map<unknown, JsonNode | undefined>>();
  const childOf = (node: JsonNode, part: string | number) => {
    if (node.type !== "object") return typeof part === "number" ? node.children?.[part] : undefined;
    const byName =
      properties.get(node) ??
      new Map(node.children?.map(({ children: [name, value] = [] }) => [name?.value, value]));
    properties.set(node, byName);
    return byName.get(part);
  };
  const lineOf = (key: KeyPath): number => {
    let node = root;
    for (const part of key) {
      const child = childOf(node, part);
      if (!child) break;
      node = child;
    }
    return lineAt(node.offset);
  };
  return { value: getNodeValue(root), lineOf };
}

const WORD = /[\p{L}\p{N}_-]+/gu;

function offsetsByWord(text: string): Map<string, number[]> {
  const offsets = new Map<string, number[]>();
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const earlier = offsets.get(word);
    if (earlier) earlier.push(index);
    else offsets.set(word, [index]);
  }
  return offsets;
}

function readToml(text: string): Parsed | ParseFault {
  const lineAt = lineFinder(text);
  let words: Map<string, number[]> | undefined;
  // The parser keeps no positions, so each key is looked for after the one that holds it.
  const lineOf = (key: KeyPath) => {
    let offset = 0;
    words ??= offsetsByWord(text);
    for (const word of key.flatMap((part) => (typeof part === "string" && part.match(WORD)) || [])) {
      const offsets = words.get(word) ?? [];
      offset = offsets[countBelow(offsets, offset)] ?? offset;
    }
    return lineAt(offset);
  };
  try {
    return { value: parseToml(text), lineOf };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { fault: error.message.split("\n")[0] ?? "", line: error.line };
  }
}

function readYaml(text: string, limits: Limits): Parsed | ParseFault {
  // The parser's own check for repeated keys compares each key with every other.
  const document = parseDocument(text, { prettyErrors: false, logLevel: "silent", uniqueKeys: false });
  const lineAt = lineFinder(text);
  const [error] = document.errors;
  if (document.errors.some(({ code }) => code === "RESOURCE_EXHAUSTION")) throw new RangeError("Too deep");
  if (error) return { fault: error.message, line: lineAt(error.pos[0]) };
  let aliases = 0;
  let repeatedAt: number | undefined;
  const pairs = new Map<unknown, Map<unknown, Pair>>();
  visit(document, {
    Alias: () => void aliases++,
    Map(_, map) {
      const byKey = new Map<unknown, Pair>();
      pairs.set(map, byKey);
      for (const pair of map.items) {
        if (!isScalar(pair.key)) continue;
        if (byKey.has(pair.key.value)) repeatedAt ??= pair.key.range?.[0];
        byKey.set(pair.key.value, pair);
      }
    },
    Scalar(_, node) {
      // `version: 1.10` must not become 1.1.
      if (typeof node.value === "number" && node.source !== String(node.value)) node.value = node.source;
    },
  });
  if (repeatedAt !== undefined) return { fault: "Map keys must be unique", line: lineAt(repeatedAt) };
  enforceLimit(limits, "yamlAliases", "The YAML", aliases);
  const lineOf = (key: KeyPath) => {
    let node: unknown = document.contents;
    let offset = 0;
    for (const part of key) {
      const pair = pairs.get(node)?.get(part);
      node = isSeq(node) ? node.items[Number(part)] : pair?.value;
      const marker = pair?.key ?? node;
      if (isNode(marker)) offset = marker.range?.[0] ?? offset;
    }
    return lineAt(offset);
  };
  try {
    return { value: document.toJS({ maxAliasCount: limits.yamlAliases }), lineOf };
  } catch (fault) {
    if (!messageOf(fault).includes("Excessive alias count")) throw fault;
    throw limitExceeded(limits, "yamlAliases", "The expanded YAML", limits.yamlAliases + 1);
  }
}

const READERS = { json: readJson, toml: readToml, yaml: readYaml };

/** Parses JSON with comments, TOML or YAML into plain JSON data. Never throws on bad text. */
export function parseData(text: string, format: DataFormat, limits: Limits): Parsed | ParseFault {
  try {
    const parsed = READERS[format](text, limits);
    // A fault may quote the text, and so half of a character.
    if ("fault" in parsed) return { ...parsed, fault: storable(parsed.fault) };
    return { ...parsed, value: toPlain(parsed.value, limits) };
  } catch (error) {
    if (error instanceof RangeError) {
      const { message } = limitExceeded(limits, "nesting", "The nesting", limits.nesting + 1);
      return { fault: message, line: 1, overLimit: true };
    }
    return { fault: storable(messageOf(error)), line: 1, overLimit: isAppError(error) };
  }
}

/** TOML has no null. Its writer leaves one out of a table, but fails on one in a list. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== null).map(withoutNulls);
  return isRecord(value) ? mapValues(value, withoutNulls) : value;
}

/** As a block, a text of nothing but blank lines would lose its spaces. */
function quotingBlanks(_key: unknown, value: unknown): unknown {
  const isBlank = typeof value === "string" && value.includes("\n") && value.trim() === "";
  return isBlank ? Object.assign(new Scalar(value), { type: Scalar.QUOTE_DOUBLE }) : value;
}

export function stringifyData(value: unknown, format: DataFormat): string {
  if (format === "json") return `${JSON.stringify(value, null, 2)}\n`;
  if (format === "toml") return `${stringifyToml(withoutNulls(value)).trimEnd()}\n`;
  // Many harnesses still read YAML 1.1, where a bare `yes` or date is not a string.
  const style = {
    lineWidth: 0,
    doubleQuotedMinMultiLineLength: Number.POSITIVE_INFINITY,
    compat: "yaml-1.1",
    aliasDuplicateObjects: false,
  } as const;
  const text = stringifyYaml(value, quotingBlanks, style);
  // At the very start, this character of a key would be read as a byte order mark.
  return text.startsWith("\ufeff")
    ? stringifyYaml(value, quotingBlanks, { ...style, defaultKeyType: "QUOTE_DOUBLE" })
    : text;
}
