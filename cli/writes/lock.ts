import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { AppError } from "@/lib/core/errors";
import { ignoringCodes, removeIfEmpty, statOf } from "./disk";
import { checkStateFolder, type InstallRoot, stateFile } from "./install-root";
import { recover } from "./journal";

const HEARTBEAT_MS = 1000;
/** A lock that has had no heartbeat for this long belongs to a run that was killed, and is taken over. */
const STALE_MS = 10_000;

/** Await this before each write. It lets the heartbeat run between synchronous calls, and throws if the lock is lost. */
export type KeepLock = () => Promise<void>;

/** Gives the function that releases the lock. */
async function acquire(root: InstallRoot, waitMs: number, onCompromised: () => void): Promise<() => void> {
  // Loaded only by runs that write, since loading it installs signal handlers.
  const { default: lockfile } = await import("proper-lockfile");
  const lockfilePath = stateFile(root, "lock");
  const options = { lockfilePath, realpath: false, update: HEARTBEAT_MS, stale: STALE_MS, onCompromised };
  const deadline = Date.now() + waitMs;
  for (;;) {
    // ENOENT: a run that is leaving has taken the empty folder with it.
    const release = ignoringCodes(["ELOCKED", "ENOENT"], () => {
      mkdirSync(stateFile(root), { recursive: true });
      return lockfile.lockSync(stateFile(root), options);
    });
    if (release) return release;
    if (Date.now() >= deadline) {
      const message = `Another skillcrib is changing ${root.folder}. Run this again when it has finished.`;
      throw new AppError("conflict", "place_locked", message);
    }
    await pause(20 + Math.random() * 80);
  }
}

/** Where nothing is installed, the state folder goes too. */
function leave(root: InstallRoot, release: () => void): void {
  const isUnused = !statOf(stateFile(root, "ledger.json")) && !statOf(stateFile(root, "journal.json"));
  if (isUnused)
    for (const name of ["stamp.json", ".gitignore"]) rmSync(stateFile(root, name), { force: true });
  release();
  if (isUnused && removeIfEmpty(stateFile(root))) removeIfEmpty(dirname(stateFile(root)));
}

/** Runs `work` as the only writer, after clearing up what an interrupted run left. */
export async function withLock<T>(
  root: InstallRoot,
  work: (keepLock: KeepLock) => Promise<T> | T,
  waitMs = 30_000,
): Promise<T> {
  checkStateFolder(root);
  let isLost = false;
  const release = await acquire(root, waitMs, () => {
    isLost = true;
  });
  let pausedAt = Date.now();
  async function keepLock() {
    if (Date.now() - pausedAt >= HEARTBEAT_MS) {
      await pause(0);
      pausedAt = Date.now();
    }
    if (!isLost) return;
    const message = `This run's lock on ${root.folder} was taken over or deleted, so it stopped. Run it again.`;
    throw new AppError("conflict", "place_locked", message);
  }
  try {
    if (!statOf(stateFile(root, ".gitignore"))?.size) writeFileSync(stateFile(root, ".gitignore"), "*\n");
    recover(root);
    return await work(keepLock);
  } finally {
    // A lock that has gone to another run is not ours to release.
    await keepLock().catch(() => {});
    if (!isLost) leave(root, release);
  }
}
