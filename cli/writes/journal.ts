// Before the first swap, the journal records the ledger as it will be, and each step. A step has happened
// if its staged file has left, so whoever comes next can tell what is ours without repeating anything.
import { readdirSync, rmSync } from "node:fs";
import { z } from "zod";
import { isAppError } from "@/lib/core/errors";
import { parentOf } from "@/lib/core/files/file-set";
import { readIfThere, removeIfEmpty, replaceFile, statOf } from "./disk";
import {
  fromStored,
  type Ledger,
  LedgerShape,
  readSavedLedger,
  readState,
  saveLedger,
  toStored,
} from "./install-record";
import {
  checkStateFolder,
  fileAt,
  isInHome,
  type Place,
  Resolver,
  STATE,
  sealOf,
  stateFile,
} from "./install-root";
import type { StagedStep } from "./path-plan";

const JOURNAL = "journal.json";
const STAGE = "stage";
/** Ends the name of a copy that waits beside its target, where the stage is on another disk. */
export const PARTIAL = ".skillcrib-partial";

const Journal = z.object({
  next: LedgerShape,
  steps: z.array(
    z.object({
      path: z.string(),
      removes: z.boolean(),
      /** Its name in the stage. By default, its number. */
      staged: z.string().optional(),
    }),
  ),
});
type Steps = z.infer<typeof Journal>["steps"];

export const stagedFile = (place: Place, name: string) => fileAt(place, `${STATE}/${STAGE}/${name}`);

export function writeJournal(place: Place, next: Ledger, staged: readonly StagedStep[]): void {
  const steps: Steps = staged.map(({ path, write, name }) => ({
    path,
    removes: write.kind === "remove",
    staged: name,
  }));
  replaceFile(stateFile(place, JOURNAL), JSON.stringify({ next: toStored(place, next), steps }), {
    flush: true,
  });
}

function hasHappened(place: Place, step: Steps[number], index: number): boolean {
  const { path, removes, staged: name = String(index) } = step;
  const target = statOf(fileAt(place, path));
  if (removes) return !target;
  const staged = statOf(stagedFile(place, name));
  if (!staged?.isFile() || !target?.isFile()) return !staged;
  const [ours, there] = [stagedFile(place, name), fileAt(place, path)].map(readIfThere);
  return Boolean(ours && there?.equals(ours));
}

/** What is ours in a place, counting what an interrupted run got done. It writes nothing. */
export function readLedger(place: Place): Ledger {
  checkStateFolder(place);
  const saved = readSavedLedger(place);
  const journal = readState(place, JOURNAL, Journal);
  if (!journal) return saved;
  const next = fromStored(place, journal.next);
  const paths = new Map(next.paths);
  journal.steps.forEach((step, index) => {
    if (hasHappened(place, step, index)) return;
    const earlier = saved.paths.get(step.path);
    if (earlier) paths.set(step.path, earlier);
    else paths.delete(step.path);
  });
  return { ...next, paths };
}

/** Whether a path from a state file is still what it says, with no link along it. */
function isDirect(resolver: Resolver, path: string): boolean {
  try {
    return resolver.beside(path) === path;
  } catch (error) {
    if (isAppError(error)) return false;
    throw error;
  }
}

/** Removes the folders that we made and that are empty now. Returns the others. */
function pruneFolders(place: Place, { paths, folders }: Ledger): string[] {
  const inUse = new Set<string>();
  for (const path of paths.keys()) {
    for (let folder = parentOf(path); folder && !inUse.has(folder); folder = parentOf(folder))
      inUse.add(folder);
  }
  const resolver = new Resolver(place);
  const stays = (folder: string) =>
    inUse.has(folder) || (isDirect(resolver, folder) && !removeIfEmpty(fileAt(place, folder)));
  return folders.toSorted().reverse().filter(stays);
}

/** Ends a run, whether it finished or not. */
export function closeJournal(place: Place, ledger: Ledger): void {
  saveLedger(place, { ...ledger, folders: pruneFolders(place, ledger) });
  rmSync(stateFile(place, JOURNAL), { force: true });
  rmSync(stateFile(place, STAGE), { recursive: true, force: true });
}

/** Clears up after an interrupted run. The caller holds the lock. */
export function recover(place: Place): void {
  const journal = readState(place, JOURNAL, Journal);
  if (journal) {
    const resolver = new Resolver(place);
    for (const { path } of journal.steps) {
      const isBelieved = journal.next.seal === sealOf(place) || !isInHome(path);
      const partial = fileAt(place, path + PARTIAL);
      if (isBelieved && isDirect(resolver, path) && statOf(partial)) rmSync(partial);
    }
    closeJournal(place, readLedger(place));
  }
  for (const name of readdirSync(stateFile(place))) {
    // `lock.*` are the lock files of release 0.1.0.
    const isLeftOver = name === STAGE || name.endsWith(".partial") || name.startsWith("lock.");
    if (isLeftOver) rmSync(stateFile(place, name), { recursive: true, force: true });
  }
}
