import type { DataRecord } from "@/lib/core/text/data-formats";
import type { CreatedParent } from "./syntax";

/** Something of ours in a file that others write to as well. It holds no value, which may be a secret. */
export interface Part {
  readonly op: "set" | "append" | "default" | "block";
  /** For a block, its id. */
  readonly key: readonly string[];
  readonly digest: string;
}

/** A shared file while it is being changed in memory. */
export interface EditableFile {
  readonly text: string;
  readonly createdParents: readonly CreatedParent[];
  /** The digest of what stands in the part's place. */
  found(part: Part): string | undefined;
  /** The keys that others have added to the part, if it is there and otherwise unchanged. */
  additionsTo?(part: Part): DataRecord | undefined;
  insert(part: Part, value: unknown): void;
  remove(part: Part): void;
  /** Removes the created parents that are empty now. */
  removeEmptyParents(): void;
}

/** Two parts with one identity stand in the same place. */
export function identityOf({ op, key, digest }: Part): string {
  return JSON.stringify(op === "append" ? [key, digest] : [key]);
}

export function describePart({ op, key }: Part): string {
  if (op === "block") return `the section ${key[0]}`;
  return op === "append" ? `an item of ${key.join(".")}` : key.join(".");
}
