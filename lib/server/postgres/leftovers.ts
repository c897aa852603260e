import { readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { codeOf } from "../startup-error";

const LOCK_FILES = ["postmaster.pid", ".s.PGSQL.5432.lock"];

/** A setting that names the hub in its server's command line. */
export const OWNER_SETTING = `cluster_name=skillcrib-${process.pid}`;
const OWNER = /\0cluster_name=skillcrib-(\d+)\0/;

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}

/** Who holds a lock file: nobody, a server whose hub has died, or someone who must be left alone. */
async function holderOf(pid: number, folder: string): Promise<"none" | "orphan" | "other"> {
  if (!(pid > 0 && exists(pid))) return "none";
  const status = await readFile(`/proc/${pid}/stat`, "utf8").catch(() => undefined);
  // Only Linux can tell more.
  if (!status) return "other";
  const parent = /^\d+ \(post(?:gres|master)\) [^Z] (\d+)/.exec(status)?.[1];
  if (!parent) return "none";

  // A server works in its cluster's folder.
  const [own, its] = await Promise.all([stat(folder), stat(`/proc/${pid}/cwd`).catch(() => undefined)]);
  if (!its) return "other";
  if (its.dev !== own.dev || its.ino !== own.ino) return "none";
  const owner = OWNER.exec(await readFile(`/proc/${pid}/cmdline`, "utf8").catch(() => ""))?.[1];
  return owner && owner !== parent ? "orphan" : "other";
}

/**
 * Clears what a crash left, for a caller that has the cluster to itself. Postgres trusts the process id in a lock
 * file, but after a reboot or in a new container that id is often another program's. Workers that outlived their
 * server still keep a new one out, through their shared memory.
 */
export async function clearLeftovers(folder: string, signal: "SIGINT" | "SIGQUIT"): Promise<void> {
  for (const name of LOCK_FILES) {
    const path = join(folder, name);
    const text = await readFile(path, "utf8").catch(() => undefined);
    if (text === undefined) continue;
    const pid = Number.parseInt(text, 10);
    // A negative id is that of a server in single-user mode.
    const holder = await holderOf(Math.abs(pid), folder);
    if (holder === "none") await rm(path, { force: true });
    if (holder === "orphan") askToStop(pid, signal);
  }
}

function askToStop(pid: number, signal: string): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has just ended, or the start will report that it has not.
  }
}
