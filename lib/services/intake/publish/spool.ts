import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { enforceLimit } from "@/lib/core/limits";
import type { HubConfig } from "@/lib/services/platform/config";

export interface UploadBody {
  readonly chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** The size that the sender declared, so that a huge upload is refused before it is read. */
  readonly size?: number;
}

/** Puts the body in a file for as long as `read` runs. A zip's index is at its end, so it cannot be streamed. */
export async function withSpooled<T>(
  config: HubConfig,
  body: UploadBody,
  read: (path: string) => Promise<T>,
) {
  const check = (size: number) => enforceLimit(config.limits, "uploadBytes", "The upload", size);
  check(body.size ?? 0);
  async function* counted() {
    let size = 0;
    for await (const chunk of body.chunks) {
      size += chunk.length;
      check(size);
      yield chunk;
    }
  }
  const path = join(config.spoolDir, randomUUID());
  const file = createWriteStream(path, { mode: 0o600 });
  try {
    await pipeline(counted, file);
    return await read(path);
  } finally {
    // A refusal can come before the file is even open.
    if (!file.closed) await new Promise<void>((resolve) => file.once("close", resolve));
    await rm(path, { force: true });
  }
}
