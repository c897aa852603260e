import { isRecord, type KeyPath, own } from "@/lib/core/text/data-formats";

/** A container that was made, or opened up, only to hold our entries. */
export interface CreatedParent {
  readonly key: readonly string[];
  /** How it was written while empty. Absent if it did not exist. */
  readonly was?: string;
}

export interface Insertion {
  readonly key: readonly string[];
  readonly value: unknown;
  /** Add the value to the list at the key, rather than set the key. */
  readonly append: boolean;
}

export interface Inserted {
  readonly text: string;
  readonly createdParent?: CreatedParent;
}

/** A parsed settings file. Each method returns the changed text, in which every other byte is kept. */
export interface Syntax {
  readonly data: unknown;
  insert(insertion: Insertion): Inserted;
  remove(key: KeyPath): string;
  /** Removes a created parent. Returns nothing while it still holds something. */
  removeCreatedParent(createdParent: CreatedParent): string | undefined;
}

export class SyntaxFault extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export function valueAt(data: unknown, key: KeyPath): unknown {
  return key.reduce((value, part) => {
    if (Array.isArray(value)) return typeof part === "number" ? value[part] : undefined;
    return isRecord(value) ? own(value, String(part)) : undefined;
  }, data);
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  return typeof value === "object" && Object.keys(value).length === 0;
}

/** What to add to the container that the first `depth` parts of the key name. A list's item has no name. */
export function memberAt(
  { key, value, append }: Insertion,
  depth: number,
): { name?: string; value: unknown } {
  const [name, ...inner] = key.slice(depth);
  if (name === undefined) return { value };
  return { name, value: inner.reduceRight((held, part) => ({ [part]: held }), append ? [value] : value) };
}

/** How many parts of the key exist already. */
export function existingDepth(data: unknown, key: readonly string[]): number {
  const missing = key.findIndex((_, index) => valueAt(data, key.slice(0, index + 1)) === undefined);
  return missing < 0 ? key.length : missing;
}
