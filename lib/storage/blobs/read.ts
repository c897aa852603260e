import { isAppError } from "@/lib/core/errors";
import type { BlobStore } from "./store";

export type ReadBlob = { sha256: string } & (
  | { bytes: Uint8Array }
  | { bytes?: undefined; fault: "missing" | "corrupt" }
);

/** One bad blob is a result. A store that cannot be reached is still an error. */
export async function readBlob(blobs: BlobStore, sha256: string): Promise<ReadBlob> {
  try {
    return { sha256, bytes: await blobs.get(sha256) };
  } catch (error) {
    if (isAppError(error) && error.code === "blob_missing") return { sha256, fault: "missing" };
    if (isAppError(error) && error.code === "blob_corrupt") return { sha256, fault: "corrupt" };
    throw error;
  }
}
