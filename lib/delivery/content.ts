import { inTurnsIfLarge, MAX_IN_MEMORY } from "@/lib/services/platform/large-answers";
import type { DiskBody, MemoryBody } from "./body";
import type { Caches } from "./cache";
import { bytesHeldBy, kindIn, RECORD_BYTES } from "./cache/memory";

const CONTENT = kindIn<MemoryBody | DiskBody>("answers", (body) =>
  "file" in body ? RECORD_BYTES : bytesHeldBy(body.bytes),
);

async function keep({ disk }: Caches, build: () => Promise<MemoryBody>): Promise<MemoryBody | DiskBody> {
  const body = await build();
  if (body.bytes.length <= MAX_IN_MEMORY) return body;
  const { bytes, type, sha256 } = body;
  return { type, sha256, file: await disk.keep(sha256, bytes, bytesFrom(build)) };
}

const bytesFrom = (build: () => Promise<MemoryBody>) => async () => (await build()).bytes;

/** A file or a zip, by a key that is made of the hashes of what goes into it. `size` is a guess, where there is one. */
export function contentOf(caches: Caches, key: string, build: () => Promise<MemoryBody>, size = 0) {
  return caches.memory.get(CONTENT, key, () => inTurnsIfLarge(size, () => keep(caches, build)));
}
