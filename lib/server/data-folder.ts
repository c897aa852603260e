import { once } from "node:events";
import { mkdir, realpath, rm } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { join } from "node:path";
import { isAppError, messageOf } from "@/lib/core/errors";
import { socketIn } from "./socket-folder";
import { cannotStart, codeOf } from "./startup-error";

export interface DataFolder {
  readonly postgres: string;
  readonly blobs: string;
  readonly spool: string;
  readonly cache: string;
  release(): Promise<void>;
}

/** Makes the folder if need be, and keeps other hubs out of it until it is released. */
export async function claimDataFolder(path: string): Promise<DataFolder> {
  try {
    await mkdir(path, { recursive: true, mode: 0o700 });
    const release = await lock(await realpath(path));
    // Uploads that a crash interrupted were never acknowledged.
    const spool = join(path, "upload-spool");
    await rm(spool, { recursive: true, force: true });
    await mkdir(spool, { mode: 0o700 });
    const cache = join(path, "delivery-cache");
    await rm(cache, { recursive: true, force: true });
    return { postgres: join(path, "postgres"), blobs: join(path, "blobs"), spool, cache, release };
  } catch (error) {
    if (isAppError(error)) throw error;
    throw cannotStart(
      "data_folder_unusable",
      `Cannot use ${path} as the data folder (${codeOf(error) ?? messageOf(error)}). Choose another with --data.`,
    );
  }
}

/** The lock is a listening socket. Unlike a process id, it cannot outlive its owner or be reused. */
async function lock(folder: string): Promise<() => Promise<void>> {
  const { path: address, release } = await socketIn(folder, "hub.lock");

  let holder = await listenOn(address);
  if (!holder && !(await answers(address))) {
    await rm(address, { force: true });
    holder = await listenOn(address);
  }
  if (!holder) {
    await release();
    throw cannotStart(
      "data_folder_in_use",
      `The data folder ${folder} is in use by another hub. Stop that one, or choose another folder with --data.`,
    );
  }
  return async () => {
    await once(holder.close(), "close");
    await release();
  };
}

async function listenOn(address: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(address), "listening");
    return server;
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") return undefined;
    throw error;
  }
}

async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    if (codeOf(error) === "ECONNREFUSED" || codeOf(error) === "ENOENT") return false;
    throw error;
  } finally {
    socket.destroy();
  }
}
