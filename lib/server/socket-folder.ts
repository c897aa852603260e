import { createHash } from "node:crypto";
import { mkdtemp, rm, symlink } from "node:fs/promises";
import { join } from "node:path";

/** A socket's whole path must fit in 103 bytes on macOS; this leaves room for its name. */
const MAX_FOLDER_BYTES = 85;

export interface SocketFolder {
  readonly path: string;
  release(): Promise<void>;
}

/** A name for `folder` under which the Unix sockets in it can be reached, however long its own path is. */
export async function socketFolder(folder: string): Promise<SocketFolder> {
  // Postgres drivers read commas and colons as a list of hosts and ports.
  if (Buffer.byteLength(folder) <= MAX_FOLDER_BYTES && !/[,:]/.test(folder)) {
    return { path: folder, release: async () => {} };
  }
  // Not TMPDIR, which may be just as long.
  const parent = await mkdtemp("/tmp/skillcrib-");
  const path = join(parent, "link");
  await symlink(folder, path);
  return { path, release: () => rm(parent, { recursive: true, force: true }) };
}

/** The address of a socket in `folder`, or on Windows of a pipe that stands for it. */
export async function socketIn(folder: string, name: string): Promise<SocketFolder> {
  if (process.platform === "win32") {
    const hash = createHash("sha256").update(join(folder, name)).digest("hex");
    return { path: `\\\\.\\pipe\\skillcrib-${hash}`, release: async () => {} };
  }
  const { path, release } = await socketFolder(folder);
  return { path: join(path, name), release };
}
