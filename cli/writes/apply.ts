import {
  chmodSync,
  constants,
  copyFileSync,
  mkdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, relative } from "node:path";
import { AppError, isAppError, messageOf } from "@/lib/core/errors";
import { parentOf } from "@/lib/core/file-set";
import { pathError } from "@/lib/core/paths";
import { codeOf, removeIfEmpty, retrying, signatureOf, statOf } from "./disk";
import { closeJournal, PARTIAL, recover, STAGE, stagedFile, writeJournal } from "./journal";
import { fileAt, type Place, stateFile } from "./place";
import type { Plan, Step } from "./plan";
import { dropStamp } from "./stamp";

/** Holds each write under its step's number, and each new folder under that of its first step. */
class Stage {
  private readonly numbers = new Map<string, string>();
  private readonly madeFolders = new Set([""]);

  constructor(private readonly place: Place) {
    mkdirSync(stateFile(place, STAGE));
  }

  /** Returns the write's name in the stage. */
  add(step: Step, index: number): string {
    const { path, within } = step;
    if (within && !this.numbers.has(within)) this.numbers.set(within, String(index));
    const name = within ? this.numbers.get(within) + path.slice(within.length) : String(index);
    this.makeFolder(parentOf(name));
    put(this.place, step, stagedFile(this.place, name));
    return name;
  }

  private makeFolder(name: string): void {
    if (this.madeFolders.has(name)) return;
    this.makeFolder(parentOf(name));
    // It may be there in another case.
    mkdirSync(stagedFile(this.place, name), { recursive: true });
    this.madeFolders.add(name);
  }
}

function put(place: Place, { path, write }: Step, staged: string): void {
  if (write.kind === "link") {
    const target = fileAt(place, write.to);
    symlinkSync(
      relative(dirname(fileAt(place, path)), target),
      staged,
      statOf(target)?.isFile() ? "file" : "dir",
    );
  } else if (write.kind === "file") {
    writeFileSync(staged, write.bytes, { mode: write.mode, flag: "wx", flush: write.precious });
    if (write.precious) chmodSync(staged, write.mode);
  }
}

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

  swap({ path, write, seen, within }: Step, name: string): void {
    if (within && !this.arrived.has(within)) this.arrived.set(within, this.swapFolder(within, name));
    if (within && this.arrived.get(within)) return;
    const [staged, file] = [stagedFile(this.plan.place, name), fileAt(this.plan.place, path)];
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
  private swapFolder(path: string, firstName: string): boolean {
    const { place } = this.plan;
    const folder = fileAt(place, path);
    this.makeFolderFor(folder);
    if (statOf(folder)) return false;
    try {
      renameSync(stagedFile(place, firstName.slice(0, firstName.indexOf("/"))), folder);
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
    const emptied = this.plan.ledger.folders.filter((folder) => `${folder}/`.startsWith(`${path}/`));
    for (const folder of emptied.sort().reverse()) removeIfEmpty(fileAt(this.plan.place, folder));
  }
}

function changedMeanwhile(path: string): AppError {
  return pathError("changed_meanwhile", path, "was changed by another program just now. Run this again.");
}

/** Stages every write, then swaps them in. The caller has held the lock since before it planned. */
export function applyPlan(plan: Plan): void {
  const { place, steps, ledger } = plan;
  const checkUnchanged = ({ path, seen }: Step) => {
    if (seen && seen !== signatureOf(statOf(fileAt(place, path)))) throw changedMeanwhile(path);
  };
  recover(place);
  dropStamp(place);
  let outlook = "Nothing was changed.";
  try {
    const stage = new Stage(place);
    const staged = steps.map((step, index) => ({ step, name: stage.add(step, index) }));
    steps.forEach(checkUnchanged);
    const journal = staged.map(({ step: { path, write, within }, name }) => ({
      path,
      removes: write.kind === "remove",
      staged: within && name,
    }));
    if (steps.length > 0) writeJournal(place, ledger, journal);

    outlook = 'Once that is put right, "skillcrib sync" finishes the work.';
    const swapper = new Swapper(plan);
    for (const { step, name } of staged) {
      checkUnchanged(step);
      swapper.swap(step, name);
    }
  } catch (error) {
    recover(place);
    if (isAppError(error)) throw error;
    throw new AppError(
      "unavailable",
      "write_failed",
      `A file cannot be written: ${messageOf(error)}. ${outlook}`,
    );
  }
  closeJournal(place, ledger);
}
