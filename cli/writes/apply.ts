import { constants, copyFileSync, mkdirSync, renameSync, rmSync, unlinkSync } from "node:fs";
import { dirname } from "node:path";
import { AppError, isAppError, messageOf } from "@/lib/core/errors";
import { changedMeanwhile, codeOf, removeIfEmpty, retrying, signatureOf, statOf } from "./disk";
import { fileAt } from "./install-root";
import { closeJournal, PARTIAL, recover, stagedFile, writeJournal } from "./journal";
import type { KeepLock } from "./lock";
import type { StagedStep, Step } from "./path-plan";
import type { Plan } from "./plan";
import { stage } from "./stage";

function moveAcrossDisks(staged: string, file: string): void {
  copyFileSync(staged, file + PARTIAL, constants.COPYFILE_EXCL);
  retrying(() => renameSync(file + PARTIAL, file));
  rmSync(staged);
}

class Swapper {
  private readonly madeFolders = new Set<string>();
  /** By new folder, whether it went in whole. */
  private readonly arrived = new Map<string, boolean>();

  constructor(private readonly plan: Plan) {}

  swap({ path, write, seen, within, name }: StagedStep): void {
    if (within && !this.arrived.has(within)) {
      const staged = name.slice(0, name.length - (path.length - within.length));
      this.arrived.set(within, this.swapFolder(within, staged));
    }
    if (within && this.arrived.get(within)) return;
    const [staged, file] = [stagedFile(this.plan.root, name), fileAt(this.plan.root, path)];
    if (write.kind === "remove") {
      retrying(() => unlinkSync(file));
      return;
    }
    if (!seen) this.makeRoom(path, file);
    try {
      retrying(() => renameSync(staged, file));
    } catch (error) {
      if (codeOf(error) !== "EXDEV" || write.kind !== "file") throw error;
      moveAcrossDisks(staged, file);
    }
  }

  /** Where the folder has appeared meanwhile, is on another disk or is held open, its files go one by one. */
  private swapFolder(path: string, name: string): boolean {
    const { root } = this.plan;
    const folder = fileAt(root, path);
    this.makeFolderFor(folder);
    if (statOf(folder)) return false;
    try {
      renameSync(stagedFile(root, name), folder);
      return true;
    } catch {
      return false;
    }
  }

  private makeFolderFor(file: string): void {
    if (!this.madeFolders.has(dirname(file))) mkdirSync(dirname(file), { recursive: true });
    this.madeFolders.add(dirname(file));
  }

  private makeRoom(path: string, file: string): void {
    this.makeFolderFor(file);
    const stats = statOf(file);
    if (!stats) return;
    if (!stats.isDirectory()) throw changedMeanwhile(path);
    const emptied = this.plan.installRecord.folders.filter((folder) => `${folder}/`.startsWith(`${path}/`));
    for (const folder of emptied.sort().reverse()) removeIfEmpty(fileAt(this.plan.root, folder));
  }
}

/** Stages every write, then swaps them in. The caller has held the lock since before it planned. */
export async function applyPlan(plan: Plan, keepLock: KeepLock): Promise<void> {
  const { root, steps, installRecord } = plan;
  const checkUnchanged = ({ path, seen }: Step) => {
    if (seen && seen !== signatureOf(statOf(fileAt(root, path)))) throw changedMeanwhile(path);
  };
  let outlook = "Nothing was changed.";
  try {
    const staged = await stage(root, steps, keepLock);
    steps.forEach(checkUnchanged);
    await keepLock();
    if (steps.length > 0) writeJournal(root, installRecord, staged);

    outlook = 'Once that is put right, "skillcrib sync" finishes the work.';
    const swapper = new Swapper(plan);
    for (const step of staged) {
      await keepLock();
      checkUnchanged(step);
      swapper.swap(step);
    }
  } catch (error) {
    // Without the lock, the stage and the journal are the next run's to clear up.
    await keepLock();
    recover(root);
    if (isAppError(error)) throw error;
    throw new AppError(
      "unavailable",
      "write_failed",
      `A file cannot be written: ${messageOf(error)}. ${outlook}`,
    );
  }
  closeJournal(root, installRecord);
}
