import { makeFile, type TreeFile } from "../files/tree";
import { groupBy } from "../lists";
import { canonicalJson, type DataRecord, formatOf, isRecord, own, stringifyData } from "../text/data-formats";

/** A change to one key of a JSON, TOML or YAML file, whose format follows from its extension. */
export interface KeyEdit {
  /** `set` owns the key, `append` adds one item to the list there, and `default` fills the key only if it is absent. */
  readonly op: "set" | "append" | "default";
  readonly file: string;
  readonly key: readonly string[];
  readonly value: unknown;
}

/** A marked stretch of a Markdown file. */
export interface SectionEdit {
  readonly op: "section";
  readonly file: string;
  /** `<package>/<component>`. */
  readonly id: string;
  readonly text: string;
}

/** A change to a file that the user and other packages also write to. */
export type ConfigEdit = KeyEdit | SectionEdit;

export function sectionMarkers(id: string): { start: string; end: string } {
  return { start: `<!-- skillcrib:start ${id} -->`, end: `<!-- skillcrib:end ${id} -->` };
}

function renderSection({ id, text }: SectionEdit): string {
  const { start, end } = sectionMarkers(id);
  // A marker inside the text would end this section early, or pose as another package's.
  return `${start}\n${text.trim().replaceAll("<!-- skillcrib:", "<!-- skillcrib ")}\n${end}\n`;
}

/** A copy of the data with the edits made. Each record or list is copied once, however many edits it gets. */
export function applyKeyEdits(data: DataRecord, edits: readonly KeyEdit[]): DataRecord {
  const records = new Set<unknown>();
  const lists = new Map<unknown, Set<string>>();
  const writable = (value: unknown): DataRecord => {
    const record = isRecord(value) && records.has(value) ? value : { ...(isRecord(value) && value) };
    records.add(record);
    return record;
  };
  const appended = (value: unknown, item: unknown): unknown[] => {
    const items: unknown[] = Array.isArray(value) ? value : [];
    const list = lists.has(items) ? items : [...items];
    const present = lists.get(list) ?? new Set(list.map(canonicalJson));
    const identity = canonicalJson(item);
    if (!present.has(identity)) list.push(item);
    lists.set(list, present.add(identity));
    return list;
  };
  const apply = (value: unknown, edit: KeyEdit, depth: number): unknown => {
    const key = edit.key[depth];
    if (key === undefined) {
      if (edit.op === "append") return appended(value, edit.value);
      return edit.op === "set" ? edit.value : (value ?? edit.value);
    }
    const record = writable(value);
    const changed = apply(own(record, key), edit, depth + 1);
    // Not an assignment, which would take the key `__proto__` for the prototype.
    return Object.defineProperty(record, key, {
      value: changed,
      enumerable: true,
      writable: true,
      configurable: true,
    });
  };
  const top = writable(data);
  for (const edit of edits) if (edit.key.length > 0) apply(top, edit, 0);
  return top;
}

/** The files that the edits make where none existed before. */
export function filesFromEdits(edits: readonly ConfigEdit[]): TreeFile[] {
  const sections = groupBy(
    edits.filter((edit) => edit.op === "section"),
    ({ file }) => file,
  );
  const keys = groupBy(
    edits.filter((edit) => edit.op !== "section"),
    ({ file }) => file,
  );
  return [
    ...Array.from(sections, ([file, group]) => makeFile(file, group.map(renderSection).join("\n"))),
    ...Array.from(keys, ([file, group]) =>
      makeFile(file, stringifyData(applyKeyEdits({}, group), formatOf(file))),
    ),
  ];
}
