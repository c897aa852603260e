// An answer that is made in memory must not stay there while a slow reader takes it.

import { randomUUID } from "node:crypto";
import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { Turns } from "@/lib/core/turns";
import type { Hub } from "./hub";

/** Anything larger is streamed from disk. */
export const MAX_IN_MEMORY = 1024 * 1024;

const LARGE = new Turns(2);

/** A large answer is whole in memory until it is on disk, so only a few are made at once. */
export function inTurnsIfLarge<T>(size: number, make: () => Promise<T>): Promise<T> {
  return size > MAX_IN_MEMORY ? LARGE.take(make) : make();
}

/** The bytes as a stream from a file that has no name, and so is gone when the stream closes. */
export async function spooled({ config }: Pick<Hub, "config">, bytes: Uint8Array) {
  const path = join(config.spoolDir, randomUUID());
  const file = await open(path, "wx+", 0o600);
  try {
    await rm(path);
    await file.writeFile(bytes);
    return file.createReadStream({ start: 0, highWaterMark: 256 * 1024 });
  } catch (error) {
    await file.close();
    throw error;
  }
}
