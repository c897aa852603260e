import {
  findNodeAtLocation,
  getNodeValue,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { parse as parseToml, stringify as stringifyToml, TomlError } from "smol-toml";
import { isMap, isNode, isScalar, isSeq, parseDocument, stringify as stringifyYaml, visit } from "yaml";
import { isAppError, messageOf } from "./errors";
import { enforceLimit, type Limits, limitExceeded } from "./limits";
import { lineFinder } from "./text";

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

/** Deep equality of JSON data, whatever the order of keys. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameData(item, b[index]));
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => sameData(own(a, key), own(b, key)));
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
  return plain;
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
  const lineOf = (key: KeyPath): number => {
    const node = findNodeAtLocation(root, [...key]);
    return node ? lineAt(node.offset) : lineOf(key.slice(0, -1));
  };
  return { value: getNodeValue(root), lineOf };
}

function readToml(text: string): Parsed | ParseFault {
  const lineAt = lineFinder(text);
  // The parser keeps no positions, so each key is looked for after the one that holds it.
  const lineOf = (key: KeyPath) => {
    let offset = 0;
    for (const part of key) {
      if (typeof part === "string") offset = Math.max(offset, text.indexOf(part, offset));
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
  const document = parseDocument(text, { prettyErrors: false, logLevel: "silent" });
  const lineAt = lineFinder(text);
  const [error] = document.errors;
  if (document.errors.some(({ code }) => code === "RESOURCE_EXHAUSTION")) throw new RangeError("Too deep");
  if (error) return { fault: error.message, line: lineAt(error.pos[0]) };
  let aliases = 0;
  visit(document, {
    Alias: () => void aliases++,
    Scalar(_, node) {
      // `version: 1.10` must not become 1.1.
      if (typeof node.value === "number" && node.source !== String(node.value)) node.value = node.source;
    },
  });
  enforceLimit(limits, "yamlAliases", "The YAML", aliases);
  const lineOf = (key: KeyPath) => {
    let node: unknown = document.contents;
    let offset = 0;
    for (const part of key) {
      const pair = isMap(node)
        ? node.items.find((it) => isScalar(it.key) && it.key.value === part)
        : undefined;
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
    return "fault" in parsed ? parsed : { ...parsed, value: toPlain(parsed.value, limits) };
  } catch (error) {
    if (error instanceof RangeError) {
      const { message } = limitExceeded(limits, "nesting", "The nesting", limits.nesting + 1);
      return { fault: message, line: 1, overLimit: true };
    }
    return { fault: messageOf(error), line: 1, overLimit: isAppError(error) };
  }
}

export function stringifyData(value: unknown, format: DataFormat): string {
  if (format === "json") return `${JSON.stringify(value, null, 2)}\n`;
  if (format === "toml") return `${stringifyToml(value).trimEnd()}\n`;
  // Many harnesses still read YAML 1.1, where a bare `yes` or date is not a string.
  return stringifyYaml(value, {
    lineWidth: 0,
    doubleQuotedMinMultiLineLength: Number.POSITIVE_INFINITY,
    compat: "yaml-1.1",
    aliasDuplicateObjects: false,
  });
}
