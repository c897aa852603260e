// Before the first swap, the journal holds the install record as it will be, and each step. A step has happened
// if its staged file has left, so whoever comes next can tell what is ours without repeating anything.
import { readdirSync, rmSync } from "node:fs";
import { z } from "zod";
import { unlessRefused } from "@/lib/core/errors";
import { parentOf } from "@/lib/core/files/file-set";
import { readIfThere, removeIfEmpty, replaceFile, statOf } from "./disk";
import {
  fromStored,
  type InstallRecord,
  readSavedInstallRecord,
  readState,
  StoredInstallRecord,
  saveInstallRecord,
  toStored,
} from "./install-record";
import {
  checkStateFolder,
  fileAt,
  type InstallRoot,
  isInHome,
  LinkResolver,
  STATE,
  stateFile,
  stateFolderId,
} from "./install-root";
import type { StagedStep } from "./path-plan";

const JOURNAL = "journal.json";
const STAGE = "stage";
/** Ends the name of a copy that waits beside its target, where the stage is on another disk. */
export const PARTIAL = ".skillcrib-partial";

const Journal = z.object({
  next: StoredInstallRecord,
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

export const stagedFile = (root: InstallRoot, name: string) => fileAt(root, `${STATE}/${STAGE}/${name}`);

export function writeJournal(root: InstallRoot, next: InstallRecord, staged: readonly StagedStep[]): void {
  const steps: Steps = staged.map(({ path, write, name }) => ({
    path,
    removes: write.kind === "remove",
    staged: name,
  }));
  replaceFile(stateFile(root, JOURNAL), JSON.stringify({ next: toStored(root, next), steps }), {
    flush: true,
  });
}

function hasHappened(root: InstallRoot, step: Steps[number], index: number): boolean {
  const { path, removes, staged: name = String(index) } = step;
  const target = statOf(fileAt(root, path));
  if (removes) return !target;
  const staged = statOf(stagedFile(root, name));
  if (!staged?.isFile() || !target?.isFile()) return !staged;
  const [ours, there] = [stagedFile(root, name), fileAt(root, path)].map(readIfThere);
  return Boolean(ours && there?.equals(ours));
}

/** What is ours in an install root, counting what an interrupted run got done. It writes nothing. */
export function readInstallRecord(root: InstallRoot): InstallRecord {
  checkStateFolder(root);
  const saved = readSavedInstallRecord(root);
  const journal = readState(root, JOURNAL, Journal);
  if (!journal) return saved;
  const next = fromStored(root, journal.next);
  const paths = new Map(next.paths);
  journal.steps.forEach((step, index) => {
    if (hasHappened(root, step, index)) return;
    const earlier = saved.paths.get(step.path);
    if (earlier) paths.set(step.path, earlier);
    else paths.delete(step.path);
  });
  return { ...next, paths };
}

/** Whether a path from a state file is still what it says, with no link along it. */
function isDirect(resolver: LinkResolver, path: string): boolean {
  return unlessRefused(() => resolver.resolveFolders(path)) === path;
}

/** Removes the folders that we made and that are empty now. Returns the others. */
function pruneFolders(root: InstallRoot, { paths, folders }: InstallRecord): string[] {
  const inUse = new Set<string>();
  for (const path of paths.keys()) {
    for (let folder = parentOf(path); folder && !inUse.has(folder); folder = parentOf(folder))
      inUse.add(folder);
  }
  const resolver = new LinkResolver(root);
  const stays = (folder: string) =>
    inUse.has(folder) || (isDirect(resolver, folder) && !removeIfEmpty(fileAt(root, folder)));
  return folders.toSorted().reverse().filter(stays);
}

/** Ends a run, whether it finished or not. */
export function closeJournal(root: InstallRoot, installRecord: InstallRecord): void {
  saveInstallRecord(root, { ...installRecord, folders: pruneFolders(root, installRecord) });
  rmSync(stateFile(root, JOURNAL), { force: true });
  rmSync(stateFile(root, STAGE), { recursive: true, force: true });
}

/** Clears up after an interrupted run. The caller holds the lock. */
export function recover(root: InstallRoot): void {
  const journal = readState(root, JOURNAL, Journal);
  if (journal) {
    const resolver = new LinkResolver(root);
    for (const { path } of journal.steps) {
      const isBelieved = journal.next.seal === stateFolderId(root) || !isInHome(path);
      const partial = fileAt(root, path + PARTIAL);
      if (isBelieved && isDirect(resolver, path) && statOf(partial)) rmSync(partial);
    }
    closeJournal(root, readInstallRecord(root));
  }
  for (const name of readdirSync(stateFile(root))) {
    // `lock.*` are the lock files of release 0.1.0.
    const isLeftOver = name === STAGE || name.endsWith(".partial") || name.startsWith("lock.");
    if (isLeftOver) rmSync(stateFile(root, name), { recursive: true, force: true });
  }
}
