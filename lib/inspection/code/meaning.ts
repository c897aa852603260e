import { isRecord } from "@/lib/core/text/data-formats";
import type { Facts } from "./facts";
import { COMPUTED, either, UNKNOWN, type Values } from "./values";

/** What is known about an expression. */
export interface Meaning {
  readonly values: Values;
  /** Where it comes from, such as `subprocess.run`, whatever it was imported as. */
  readonly name?: string;
  /** The elements of a list. */
  readonly items?: readonly Meaning[];
  /** The entries of a dictionary, an object or a module. */
  readonly fields?: ReadonlyMap<string, Meaning>;
  /** It is the content of the file at this path, or a handle to it. */
  readonly contentOf?: Values;
  /** For a function of the package: notes what it does with these arguments, and gives its result. */
  readonly invoke?: (args: readonly Argument[], facts: Facts) => Meaning | undefined;
}

export type Argument = Meaning & { readonly keyword?: string };

export const NOTHING: Meaning = { values: UNKNOWN };
const MOST_ITEMS = 200;

export function listOf(items: readonly Meaning[]): Meaning {
  const kept = items.length > MOST_ITEMS ? [...items.slice(0, MOST_ITEMS - 1), NOTHING] : items;
  return { values: UNKNOWN, items: kept };
}

export const itemsOf = (meaning: Meaning) => meaning.items ?? [NOTHING];

export function isInformative({ values, items, fields, contentOf }: Meaning): boolean {
  return Boolean(items ?? fields ?? contentOf) || values.some((value) => value !== COMPUTED);
}

/** What may be either of two things. A part that only one of them has may also be anything else. */
export function merged(first: Meaning, second: Meaning, facts: Facts): Meaning {
  if (first === second) return first;
  const both = (one = NOTHING, other = NOTHING) => merged(one, other, facts);
  const length = Math.max(first.items?.length ?? 0, second.items?.length ?? 0);
  const keys = new Set([...(first.fields?.keys() ?? []), ...(second.fields?.keys() ?? [])]);
  facts.spend(4 * (1 + length + keys.size));
  return {
    values: either(first.values, second.values),
    name: second.name ?? first.name,
    items:
      (first.items ?? second.items) &&
      Array.from({ length }, (_, index) => both(first.items?.[index], second.items?.[index])),
    fields:
      (first.fields ?? second.fields) &&
      new Map([...keys].map((key) => [key, both(first.fields?.get(key), second.fields?.get(key))])),
  };
}

export function anyOf([first = NOTHING, ...rest]: readonly Meaning[], facts: Facts): Meaning {
  return rest.reduce((all, one) => merged(all, one, facts), first);
}

/** A dictionary's entries after `update` is spread into it. One that is not known can replace any of them. */
export function updated(owner: Meaning, update: Meaning, facts: Facts): Meaning {
  const entries = [...(owner.fields ?? [])];
  facts.spend(4 * (entries.length + (update.fields?.size ?? 0)));
  const replacing = update.fields ?? entries.map(([key, one]) => [key, merged(one, NOTHING, facts)] as const);
  return { values: owner.values, fields: new Map([...entries, ...replacing]) };
}

function ofData(data: unknown, facts: Facts): Meaning {
  facts.spend(8);
  if (Array.isArray(data)) return listOf(data.map((item) => ofData(item, facts)));
  if (!isRecord(data)) return { values: [String(data)] };
  const entries = Object.entries(data).map(([key, value]) => [key, ofData(value, facts)] as const);
  return { values: UNKNOWN, fields: new Map(entries) };
}

/** What a data file holds, if one of these paths leads to one in the package. */
export function dataAt(paths: Values, facts: Facts): Meaning {
  const meanings = paths.flatMap((value) => {
    const found = facts.locate(value).map((path) => facts.surroundings.configs.data(path));
    return found.length === 0
      ? NOTHING
      : found.map((data) => (data === undefined ? NOTHING : ofData(data, facts)));
  });
  return anyOf(meanings, facts);
}

/** One entry of a dictionary or a list. With a computed key, it may be any of them. */
export function entryOf({ fields, items }: Meaning, key: string, facts: Facts): Meaning | undefined {
  if (key === COMPUTED && (fields ?? items))
    return anyOf([...(fields?.values() ?? items ?? []), NOTHING].slice(-MOST_ITEMS), facts);
  return fields?.get(key) ?? (/^\d+$/.test(key) ? items?.[Number(key)] : undefined);
}
