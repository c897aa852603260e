import { randomUUID } from "node:crypto";
import { access, constants, mkdir, open, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { blobMissing, keyOf, unavailable, verified } from "./integrity";
import type { BlobStore } from "./store";

/** A partial file this old belongs to no running write, even one of another process. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

async function syncFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and journals its names by itself.
  if (process.platform === "win32") return;
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}

async function writeSynced(path: string, bytes: Uint8Array): Promise<void> {
  const file = await open(path, "wx", 0o600);
  try {
    await file.writeFile(bytes);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A new folder survives a power cut only once the folder that lists it is synced. */
async function makeFolder(path: string): Promise<void> {
  const firstMade = await mkdir(path, { recursive: true, mode: 0o700 });
  const top = dirname(firstMade ?? path);
  for (let at = path; at.length > top.length; at = dirname(at)) await syncFolder(dirname(at));
}

async function removeAbandoned(incoming: string): Promise<void> {
  for (const name of await readdir(incoming)) {
    const path = join(incoming, name);
    const info = await stat(path).catch(() => undefined);
    if (info && Date.now() - info.mtimeMs > ABANDONED_AFTER_MS) await rm(path, { force: true });
  }
}

/** Blobs as files under `dir`, which is made if need be. */
export async function openDiskStore(dir: string): Promise<BlobStore> {
  const root = resolve(dir);
  const incoming = join(root, "incoming");
  const syncedFolders = new Set<string>();
  for (const folder of [incoming, join(root, "sha256")]) await makeFolder(folder).catch(unavailable);
  await removeAbandoned(incoming).catch(unavailable);

  /** Always writes afresh, which also mends a damaged copy. */
  async function write(path: string, bytes: Uint8Array): Promise<void> {
    const partial = join(incoming, randomUUID());
    const folder = dirname(path);
    try {
      await writeSynced(partial, bytes);
      if (!syncedFolders.has(folder)) await makeFolder(folder);
      syncedFolders.add(folder);
      await rename(partial, path);
      await syncFolder(folder);
    } catch (error) {
      syncedFolders.delete(folder);
      await rm(partial, { force: true }).catch(() => undefined);
      unavailable(error);
    }
  }

  const ping = () => access(incoming, constants.W_OK).catch(unavailable);

  return {
    async put(sha256, bytes) {
      await write(join(root, keyOf(sha256)), await verified(sha256, bytes));
    },
    async get(sha256) {
      const bytes = await readFile(join(root, keyOf(sha256))).catch(async (error: NodeJS.ErrnoException) => {
        if (error.code !== "ENOENT") unavailable(error);
        // An unmounted volume is an outage, not a lost blob.
        await ping();
        throw blobMissing(sha256);
      });
      return verified(sha256, bytes);
    },
    async delete(sha256) {
      const path = join(root, keyOf(sha256));
      try {
        await rm(path);
        // Purged bytes must not come back after a power cut.
        await syncFolder(dirname(path));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOENT") unavailable(error);
        await ping();
      }
    },
    ping,
    close() {},
  };
}
