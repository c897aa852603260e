import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gzip, gzipSync } from "node:zlib";
import type { DiskFile } from "./cache/disk";

interface Described {
  readonly type: string;
  /** SHA-256 of the bytes, in hex. */
  readonly sha256: string;
}

export type MemoryBody = Described & { readonly bytes: Uint8Array };
export type DiskBody = Described & { readonly file: DiskFile };
/** Nearly every harness takes gzip, in which an index needs a quarter of the memory. */
export type GzippedBody = Described & { readonly gzipped: Uint8Array };
/** A response that is ready to send, any number of times. */
export type Body = MemoryBody | DiskBody | GzippedBody;

export const JSON_TYPE = "application/json";
export const ZIP_TYPE = "application/zip";

export function hashOf(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex");
}

export function bodyOf(bytes: Uint8Array, type: string, sha256 = hashOf(bytes)): MemoryBody {
  return { bytes, type, sha256 };
}

/** Up to here, compressing takes the event loop less time than handing it to another thread. */
const GZIP_AT_ONCE_BYTES = 8 * 1024;

/** Copied, to let go of the rest of zlib's buffer. */
export async function gzippedCopy(bytes: Uint8Array): Promise<Uint8Array> {
  return new Uint8Array(bytes.length <= GZIP_AT_ONCE_BYTES ? gzipSync(bytes) : await promisify(gzip)(bytes));
}

export async function jsonBody(value: unknown): Promise<GzippedBody> {
  const bytes = Buffer.from(JSON.stringify(value));
  return { type: JSON_TYPE, sha256: hashOf(bytes), gzipped: await gzippedCopy(bytes) };
}

/** A package's file is text or opaque bytes, never a type that a browser would run. */
export function typeOfFile(path: string, bytes: Uint8Array): string {
  if (!isUtf8(bytes) || bytes.includes(0)) return "application/octet-stream";
  return /\.md$/i.test(path) ? "text/markdown; charset=utf-8" : "text/plain; charset=utf-8";
}
