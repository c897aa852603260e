import { createHash } from "node:crypto";
import { AppError } from "@/lib/core/errors";

export const ID_BYTES = 20;

/** How a pack starts: its signature and version 2. The number of objects follows. */
export const PACK_SIGNATURE = "PACK\0\0\0\x02";
/** A pack numbers the types from 1, in this order. */
export const OBJECT_TYPES = ["commit", "tree", "blob", "tag"] as const;

export interface GitObject {
  readonly type: (typeof OBJECT_TYPES)[number];
  /** SHA-1, in hex. */
  readonly id: string;
  readonly bytes: Buffer;
}

export function objectOf(type: GitObject["type"], bytes: Buffer): GitObject {
  const id = createHash("sha1").update(`${type} ${bytes.length}\0`).update(bytes).digest("hex");
  return { type, id, bytes };
}

export function damagedRepository(cause: string): AppError {
  return new AppError("invalid", "repository_damaged", `What the git server sent cannot be read: ${cause}.`);
}
