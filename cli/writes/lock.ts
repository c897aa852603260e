import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { AppError } from "@/lib/core/errors";
import { codeOf, removeIfEmpty, sha256, statOf, unless } from "./disk";
import { checkStateFolder, type Place, STATE, stateFile } from "./install-root";

const CLAIM = /^lock\.(\d+)\.(\w+)\.\w+$/;
/** A process on another machine cannot be asked whether it lives, and a process id may be used again. */
const ABANDONED_MS = 15 * 60_000;

const machine = () => sha256(hostname()).slice(0, 8);

function isHeld(place: Place, name: string): boolean {
  const [, pid, host] = CLAIM.exec(name) ?? [];
  if (Date.now() - (statOf(stateFile(place, name))?.mtimeMs ?? 0) > ABANDONED_MS) return false;
  try {
    return host !== machine() || process.kill(Number(pid), 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Each contender puts down a claim and then looks for others, so two can never both go ahead. */
function claim(place: Place, mine: string): boolean {
  // A run that is leaving may take the empty folder with it.
  const names = unless(["ENOENT"], () => {
    mkdirSync(stateFile(place), { recursive: true });
    writeFileSync(stateFile(place, mine), "", { flag: "wx" });
    return readdirSync(stateFile(place));
  });
  if (!names) return false;
  for (const name of names.filter((other) => other !== mine && CLAIM.test(other))) {
    const held = isHeld(place, name);
    rmSync(stateFile(place, held ? mine : name), { force: true });
    if (held) return false;
  }
  return true;
}

function release(place: Place, mine: string): void {
  const isUnused = !statOf(stateFile(place, "ledger.json")) && !statOf(stateFile(place, "journal.json"));
  for (const name of isUnused ? ["stamp.json", ".gitignore", mine] : [mine]) {
    rmSync(stateFile(place, name), { force: true });
  }
  if (isUnused && removeIfEmpty(stateFile(place))) removeIfEmpty(dirname(stateFile(place)));
}

/** Runs `work` as the only writer of a place. A place where nothing is ours is left without a trace. */
export async function withLock<T>(place: Place, work: () => Promise<T> | T, waitMs = 30_000): Promise<T> {
  checkStateFolder(place);
  const mine = `lock.${process.pid}.${machine()}.${randomBytes(4).toString("hex")}`;
  const deadline = Date.now() + waitMs;
  while (!claim(place, mine)) {
    if (Date.now() >= deadline) {
      const message = `Another skillcrib is changing ${place.root}. Wait for it, or if there is none, delete ${STATE}/lock.*.`;
      throw new AppError("conflict", "place_locked", message);
    }
    await pause(20 + Math.random() * 80);
  }
  try {
    if (!statOf(stateFile(place, ".gitignore"))?.size) writeFileSync(stateFile(place, ".gitignore"), "*\n");
    return await work();
  } finally {
    release(place, mine);
  }
}
