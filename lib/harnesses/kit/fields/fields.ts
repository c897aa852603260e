import { alwaysRestricts, isInert } from "@/lib/core/model/fields";
import { type Component, type Extra, fieldsOf } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, own, sameData } from "@/lib/core/text/data-formats";
import { clip } from "@/lib/core/text/strings";
import { checkKeys } from "../read/near-keys";
import type { Original, Reader } from "../read/reader";
import type { Writer } from "../write/writer";
import { isIdle, onlyDescribes } from "./idle-keys";

/** What `read` returns for a value that it does not understand. */
export const INVALID = Symbol("invalid");

export interface FieldContext {
  readonly out: Writer;
  readonly component: Component;
  readonly field: string;
}

/** How one field of the model is written in one format. `codecs.ts` and `tools.ts` make these. */
export interface Field<V> {
  /** The first key is written; all are read. */
  readonly keys: readonly [string, ...string[]];
  /** Undefined means the default. `plugin` is the name of the plugin being read, if it is one. */
  read(raw: unknown, plugin?: string): V | undefined | typeof INVALID;
  /** Undefined means that the format cannot say this value, which becomes a note. */
  write(value: V, context: FieldContext): unknown;
  /** A value that `read` understands, in the type that the harness documents: `30` for `"30"`. */
  retype?(raw: unknown): unknown;
}

export type FieldTable<C> = { readonly [K in keyof C]?: Field<NonNullable<C[K]>> };

/** The keys of a frontmatter block or config entry. */
export interface RecordFormat<C> {
  readonly fields: FieldTable<C>;
  /** Keys with no neutral meaning that the harness acts on. They are kept from a standalone skill too. */
  readonly understands?: readonly string[];
  /** Keys with no neutral meaning that restrict what the component may do. Losing one weakens. */
  readonly restricting?: readonly string[];
  /** Keys that the harness acts on elsewhere, but not in this layout. */
  readonly ignores?: readonly string[];
  /** Other keys are harmless and some readers act on them, so they stay, with an `unknown` note. */
  readonly keepsOthers?: boolean;
  /** A skill keeps the keys that no harness acts on, since readers of a `SKILL.md` pass over them. */
  readonly keepsIdle?: boolean;
  /** Readers reject other keys and other spellings of a value. */
  readonly strict?: boolean;
  /** The harness itself takes text for a list, and a list for text. */
  readonly takesListsAsText?: boolean;
}

function specsOf<C>(format: RecordFormat<C>): Record<string, Field<unknown>> {
  return format.fields as Record<string, Field<unknown>>;
}

export function fieldNames<C>(format: RecordFormat<C>): string[] {
  return Object.keys(format.fields);
}

/** A record as the author wrote it, but with each value in the type that the harness documents. */
export function withDocumentedTypes<C>(record: DataRecord, format: RecordFormat<C>): DataRecord {
  const typed = { ...record };
  for (const [field, spec] of Object.entries(specsOf(format))) {
    for (const key of spec.keys) {
      const raw = own(record, key) ?? undefined;
      // No harness reads a skill's version, and `1.0` would become "1".
      if (raw === undefined || !spec.retype || field === "version" || spec.read(raw) === INVALID) continue;
      const value = spec.retype(raw);
      if (!format.takesListsAsText || Array.isArray(raw) === Array.isArray(value)) typed[key] = value;
    }
  }
  return typed;
}

export interface ReadFields<C> {
  readonly values: Partial<C>;
  readonly extras: Extra[] | undefined;
  readonly original: Original;
}

/** Reads a record by its table. `handled` are the keys that the caller reads itself; any other key is an extra. */
export function readFields<C extends Component>(
  reader: Reader,
  kind: C["kind"],
  original: Original,
  format: RecordFormat<C>,
  handled: readonly string[] = [],
): ReadFields<C> {
  const { node } = original;
  const values: DataRecord = {};
  const keys: Record<string, string> = {};
  const known = new Set(handled);
  const unreadRestrictions = new Set<string>();
  for (const [field, spec] of Object.entries(specsOf(format))) {
    const [key, ...shadowed] = spec.keys.filter((name) => node.at(name).exists);
    if (key === undefined) continue;
    const value = spec.read(node.at(key).value, reader.pluginName);
    if (value === INVALID) {
      if (alwaysRestricts(kind, field) || field === "rules") unreadRestrictions.add(key);
      const message = `The value of ${key}, ${clip(JSON.stringify(node.at(key).value), 60)}, is not one that ${reader.harness.title} documents.`;
      reader.report(
        "warning",
        "invalid_field",
        node.at(key).source,
        message,
        "Correct the value, or remove it.",
      );
      continue;
    }
    known.add(key);
    if (alwaysRestricts(kind, field)) for (const name of shadowed) unreadRestrictions.add(name);
    if (value === undefined) continue;
    values[field] = value;
    keys[field] = key;
  }
  const documented = [
    ...Object.values(specsOf(format)).flatMap((spec) => spec.keys),
    ...(format.understands ?? []),
  ];
  checkKeys(reader, node, [
    ...handled,
    ...documented,
    ...(format.restricting ?? []),
    ...(format.ignores ?? []),
  ]);
  const extras = node
    .entries()
    .filter(([key, child]) => child.exists && !known.has(key))
    .map(([key, child]): Extra => {
      const restricts = unreadRestrictions.has(key) || format.restricting?.includes(key);
      return { key, line: child.source.line, ...(restricts && { restricts }) };
    });
  return {
    values: values as Partial<C>,
    extras: extras.length > 0 ? extras : undefined,
    original: { ...original, keys },
  };
}

function writeExtras<C>(
  out: Writer,
  component: Component,
  format: RecordFormat<C>,
  record: DataRecord,
): void {
  const source = out.original(component)?.node.record;
  const ownKeys = Object.values(specsOf(format)).flatMap((spec) => spec.keys);
  const isOwn = component.harness === out.harness.id;
  const keepsIdle = format.keepsIdle && component.kind === "skill";
  for (const extra of component.extras ?? []) {
    const { key, line, restricts } = extra;
    const idle = isIdle(component, extra);
    const understood = isOwn || (component.kind === "skill" && format.understands?.includes(key));
    const usable = source !== undefined && !format.strict && !format.ignores?.includes(key);
    const kept =
      usable &&
      !Object.hasOwn(record, key) &&
      (understood || ((format.keepsOthers || (idle && keepsIdle)) && !ownKeys.includes(key)));
    if (kept) record[key] = source[key];
    if (idle) continue;
    if (kept && understood && !(format.keepsOthers && !format.understands?.includes(key))) continue;
    const { title } = out.harness;
    out.note(component, key, {
      code: "extra",
      outcome: kept ? "unknown" : "dropped",
      weakens: restricts,
      describes: onlyDescribes(key),
      why: kept
        ? `${key} stays in the file, but ${title} does not define it.`
        : `${title} does not take ${key}.`,
      line,
    });
  }
}

export interface WrittenFields {
  readonly record: DataRecord;
  /** Fields of the table whose value the format cannot say. Pass them to `loseFields`. */
  readonly unwritten: string[];
}

/** Writes a component by a table, keeping the author's own spelling of a value wherever it means the same. */
export function writeFields<C extends Component>(
  out: Writer,
  component: C,
  format: RecordFormat<C>,
): WrittenFields {
  const original = withDocumentedTypes(out.original(component)?.node.record ?? {}, format);
  const record: DataRecord = {};
  const unwritten: string[] = [];
  for (const [field, value] of fieldsOf(component)) {
    const spec = own(specsOf(format), field);
    if (!spec) continue;
    const [key] = spec.keys;
    const written = spec.write(value, { out, component, field });
    const raw = format.strict ? undefined : original[key];
    const earlier = own(record, key);
    if (written === undefined) unwritten.push(field);
    else if (isRecord(earlier) && isRecord(written)) record[key] = { ...earlier, ...written };
    else if (earlier !== undefined) unwritten.push(field);
    else record[key] = raw !== undefined && sameData(spec.read(raw), spec.read(written)) ? raw : written;
  }
  if (format.keepsOthers) keepUnlistedFields(out, component, format, record);
  if (!format.strict) keepDefaults(original, format, record);
  writeExtras(out, component, format, record);
  return { record, unwritten };
}

/** A key that states a default stays, so that the file need not change. */
function keepDefaults<C>(source: DataRecord, format: RecordFormat<C>, record: DataRecord): void {
  const specs = Object.values(specsOf(format));
  for (const [key, raw] of Object.entries(source)) {
    const readers = specs.filter((spec) => spec.keys[0] === key);
    const isDefault = readers.length > 0 && readers.every((spec) => spec.read(raw) === undefined);
    if (isDefault && raw !== null) record[key] ??= raw;
  }
}

function keepUnlistedFields<C>(
  out: Writer,
  component: Component,
  format: RecordFormat<C>,
  record: DataRecord,
): void {
  const original = out.original(component);
  for (const [field, key] of Object.entries(original?.keys ?? {})) {
    if (own(specsOf(format), field) || Object.hasOwn(record, key)) continue;
    record[key] = original?.node.record[key];
    if (isInert(component.kind, field)) out.carry(component, field);
    else {
      const why = `${key} stays in the file, but ${out.harness.title} does not define it, and may ignore it.`;
      out.lose(component, field, { outcome: "unknown", why });
    }
  }
}

export function loseFields(out: Writer, component: Component, fields: readonly string[]): void {
  for (const field of fields) out.lose(component, field);
}
