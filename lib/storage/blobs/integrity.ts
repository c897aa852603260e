import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { AppError, messageOf } from "@/lib/core/errors";

/** A few milliseconds of hashing. Other requests are answered between slices. */
const SLICE_BYTES = 1024 * 1024;

async function hashOf(bytes: Uint8Array): Promise<string> {
  const hash = createHash("sha256");
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    if (at > 0) await nextTurn();
    hash.update(bytes.subarray(at, at + SLICE_BYTES));
  }
  return hash.digest("hex");
}

/** Where a blob lives within its store. This is a stored format: both stores use it, so one can be copied to the other. */
export function keyOf(sha256: string): string {
  if (!/^[0-9a-f]{64}$/.test(sha256)) {
    throw new AppError("invalid", "blob_hash_invalid", "A blob's name must be a SHA-256 in lower-case hex.");
  }
  return `sha256/${sha256.slice(0, 2)}/${sha256}`;
}

/** The bytes, if they have this hash. */
export async function verified(sha256: string, bytes: Uint8Array): Promise<Uint8Array> {
  if ((await hashOf(bytes)) === sha256) return bytes;
  throw new AppError("unavailable", "blob_corrupt", `The bytes of blob ${sha256} do not match its hash.`, {
    sha256,
  });
}

export function blobMissing(sha256: string): AppError {
  return new AppError("unavailable", "blob_missing", `Blob ${sha256} is missing from the store.`, { sha256 });
}

/** Recognises the error codes of the system and of MinIO. */
export function isDiskFull({ code, name }: NodeJS.ErrnoException): boolean {
  return code === "ENOSPC" || code === "EDQUOT" || name === "XMinioStorageFull";
}

function complaintOf(cause: unknown): string {
  if (!(cause instanceof Error)) return `cannot be used (${messageOf(cause)})`;
  if (isDiskFull(cause)) return "cannot be written to, because its disk is full";
  if (cause.name === "TimeoutError" || cause.name === "AbortError") return "does not answer";
  return `cannot be used (${(cause as NodeJS.ErrnoException).code ?? cause.name})`;
}

/** The message may reach any caller, so it gives only the fault's name. Paths and hosts stay in `cause`, for logs. */
export function unavailable(cause: unknown): never {
  const error = new AppError("unavailable", "storage_unavailable", `The file store ${complaintOf(cause)}.`);
  error.cause = cause;
  throw error;
}
