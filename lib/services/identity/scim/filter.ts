import { and, not, or, type SQL, sql } from "drizzle-orm";
import { type Compare, type Filter, parse } from "scim2-parse-filter";
import { likeLiteral } from "@/lib/services/platform/input";
import { scimError, Text } from "./protocol";

/** In quotes, or after an operator without them, as in Entra's examples. */
const STRING =
  /"(?:[^"\\]|\\.)*"|(?<=\s(?:eq|ne|co|sw|ew) )(?!(?:true|false|null)(?![^\s)\]]))[^\s"()[\]]+/gi;
const CORE_PREFIX = /^urn:ietf:params:scim:schemas:core:2\.0:(User|Group):/i;

export function withoutCorePrefix(path: string): string {
  return path.replace(CORE_PREFIX, "");
}

function withStrings(filter: Filter, strings: readonly string[]): Filter {
  if ("filters" in filter)
    return { ...filter, filters: filter.filters.map((each) => withStrings(each, strings)) };
  if (filter.op === "not") return { ...filter, filter: withStrings(filter.filter, strings) };
  if (filter.op === "[]") return { ...filter, valFilter: withStrings(filter.valFilter, strings) };
  if (filter.op === "pr" || typeof filter.compValue !== "string") return filter;
  return { ...filter, compValue: strings[Number(filter.compValue)] ?? "" };
}

/** Strings are read here and passed by number, because the parser misreads the escapes in `DOMAIN\\user`. */
export function parseFilter(text: string): Filter {
  const strings: string[] = [];
  try {
    const numbered = text.replace(
      STRING,
      (literal) =>
        `"${strings.push(Text.parse(literal.startsWith('"') ? JSON.parse(literal) : literal)) - 1}"`,
    );
    return withStrings(parse(numbered.replace(/\b(true|false)\b/gi, (word) => word.toLowerCase())), strings);
  } catch {
    throw scimError("invalidFilter", `This filter cannot be read: ${text}`);
  }
}

export interface Searchable {
  readonly text: SQL;
  readonly caseExact?: boolean;
  /** For an attribute with many values: makes a test of one into a test of any. */
  readonly any?: (test: SQL) => SQL;
}

/** By path in lower case. */
export type Searchables = ReadonlyMap<string, Searchable>;

function comparison({ text, caseExact }: Searchable, { op, compValue }: Compare): SQL {
  const folded = (value: SQL | string) => (caseExact ? sql`${value}` : sql`lower(${value})`);
  const like = (before: string, after: string) =>
    sql`${folded(text)} like ${folded(before + likeLiteral(String(compValue)) + after)}`;
  switch (op) {
    case "eq":
      return sql`${folded(text)} = ${folded(String(compValue))}`;
    case "ne":
      return sql`${folded(text)} is distinct from ${folded(String(compValue))}`;
    case "co":
      return like("%", "%");
    case "sw":
      return like("", "%");
    case "ew":
      return like("%", "");
    default:
      throw scimError("invalidFilter", `The operator ${op} is not supported.`);
  }
}

function conditionOf(filter: Filter, searchables: Searchables, parent = ""): SQL {
  if ("filters" in filter) {
    const parts = filter.filters.map((each) => conditionOf(each, searchables, parent));
    return (filter.op === "and" ? and(...parts) : or(...parts)) ?? sql`true`;
  }
  if (filter.op === "not")
    return not(sql`coalesce(${conditionOf(filter.filter, searchables, parent)}, false)`);
  const path = parent + withoutCorePrefix(filter.attrPath);
  if (filter.op === "[]") return conditionOf(filter.valFilter, searchables, `${path}.`);
  const searchable = searchables.get(path.toLowerCase());
  if (!searchable) throw scimError("invalidFilter", `Filtering by ${path} is not supported.`);
  const test = filter.op === "pr" ? sql`${searchable.text} is not null` : comparison(searchable, filter);
  return searchable.any?.(test) ?? test;
}

export function whereOf(filter: string | undefined, searchables: Searchables): SQL | undefined {
  return filter?.trim() ? conditionOf(parseFilter(filter), searchables) : undefined;
}
