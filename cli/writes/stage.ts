// Every write waits here, whole, before the first one is swapped in.
import { randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { parentOf } from "@/lib/core/files/file-set";
import { BATCH_FILES, BulkWriter, type NewFile } from "./bulk";
import { changedMeanwhile, statOf } from "./disk";
import { fileAt, type Place, Resolver, STATE, stateFile } from "./install-root";
import { recover, STAGE } from "./journal";
import type { Step } from "./plan";
import { permissionsOf } from "./plan-whole";
import { dropStamp } from "./stamp";
import type { Wanted } from "./wanted";

/** The second thread gets a copy of each file, which for a larger one is not worth the memory. */
const LARGEST_IN_BULK = 256 * 1024;

export interface Staged {
  readonly step: Step;
  /** Its name in the stage: the step's number, or its path below that of a new folder. */
  readonly name: string;
}

interface Foreseen extends NewFile {
  readonly name: string;
  readonly within: string;
}

function putAlone(place: Place, { path, write }: Step, staged: string): void {
  if (write.kind === "remove") return;
  mkdirSync(dirname(staged), { recursive: true });
  if (write.kind === "link") {
    const target = fileAt(place, write.to);
    const to = relative(dirname(fileAt(place, path)), target);
    symlinkSync(to, staged, statOf(target)?.isFile() ? "file" : "dir");
  } else {
    writeFileSync(staged, write.bytes, { mode: write.mode, flag: "wx", flush: write.precious });
    if (write.precious) chmodSync(staged, write.mode);
  }
}

/** For one run, whose caller holds the lock. */
export class Stage {
  private readonly folder: string;
  private readonly resolver: Resolver;
  private writer = new BulkWriter(() => this.open());
  /** Once the stage is open, a file that only this run puts into it. */
  private mark: string | undefined;
  private readonly foreseen = new Map<string, Foreseen>();
  /** By new folder, its name in the stage. */
  private readonly names = new Map<string, string>();
  /** By folder, the outermost missing one that it is or lies in. It is "" for a folder that is there. */
  private readonly missing = new Map([
    ["", ""],
    ["~", ""],
  ]);

  constructor(private readonly place: Place) {
    recover(place);
    this.folder = stateFile(place, STAGE);
    this.resolver = new Resolver(place);
  }

  /** Gets ready for a run that may have to write this many files, or more. */
  prepareFor(count: number): void {
    if (count >= BATCH_FILES) this.writer.prepare();
  }

  /** Begins to write those of the files whose folders are missing, since the plan will hardly say otherwise. */
  foresee(wanted: readonly Wanted[]): void {
    for (const item of wanted) {
      if (item.kind !== "file" || item.secret) continue;
      const { path, within } = this.locate(item.path);
      if (!within || this.foreseen.has(path)) continue;
      const bytes = item.read();
      if (bytes.length > LARGEST_IN_BULK) continue;
      const name = this.nameOf(within) + path.slice(within.length);
      const file = {
        name,
        within,
        file: `${this.folder}/${name}`,
        bytes,
        mode: permissionsOf(item.mode, false),
      };
      this.foreseen.set(path, file);
      this.writer.add(file);
    }
  }

  /** Begins every write that has not begun. They are whole once `filled` has settled. */
  async take(steps: readonly Step[]): Promise<Staged[]> {
    // A folder goes in as it is, so it must hold nothing but what the plan says.
    const isAsPlanned = steps.filter((step) => this.isForeseen(step)).length === this.foreseen.size;
    if (!isAsPlanned || this.wasDeleted()) await this.clear();
    this.open();
    return steps.map((step, index) => ({
      step,
      name: this.foreseen.get(step.path)?.name ?? this.put(step, index),
    }));
  }

  async filled(): Promise<void> {
    await this.writer.finish();
    if (this.wasDeleted()) throw changedMeanwhile(`${STATE}/${STAGE}`);
  }

  /** Ends the writing. What is there stays, since it tells how far a journal's steps have come. */
  stop(): Promise<void> {
    return this.writer.abandon();
  }

  /** Throws away all that was staged. */
  async clear(): Promise<void> {
    await this.stop();
    if (this.mark && statOf(this.folder)) recover(this.place);
    this.mark = undefined;
    this.writer = new BulkWriter(() => this.open());
    this.foreseen.clear();
    this.names.clear();
  }

  private open(): void {
    if (this.mark) return;
    recover(this.place);
    // With a stamp, the run after a kill would end before it had cleared up.
    dropStamp(this.place);
    mkdirSync(this.folder);
    this.mark = `${this.folder}/${randomUUID()}`;
    writeFileSync(this.mark, "");
  }

  /** While a question waits, `git clean` may run, or a sync that takes the lock for abandoned. */
  private wasDeleted(): boolean {
    return this.mark !== undefined && !statOf(this.mark);
  }

  private isForeseen({ path, write, within = path }: Step): boolean {
    const file = this.foreseen.get(path);
    if (!file || write.kind !== "file" || write.precious) return false;
    return write.bytes === file.bytes && write.mode === file.mode && within.length >= file.within.length;
  }

  private put(step: Step, index: number): string {
    const { path, within, write } = step;
    const name = within ? this.nameOf(within) + path.slice(within.length) : String(index);
    const file = `${this.folder}/${name}`;
    const isOrdinary = write.kind === "file" && !write.precious && write.bytes.length <= LARGEST_IN_BULK;
    if (isOrdinary) this.writer.add({ file, bytes: write.bytes, mode: write.mode });
    else putAlone(this.place, step, file);
    return name;
  }

  /** A new folder inside another lies inside it here too. */
  private nameOf(folder: string): string {
    for (let outer = folder; outer !== ""; outer = parentOf(outer)) {
      const name = this.names.get(outer);
      if (name) return name + folder.slice(outer.length);
    }
    const name = `folder-${this.names.size}`;
    this.names.set(folder, name);
    return name;
  }

  /** A file's real path, and the outermost folder of it that is missing. */
  private locate(written: string): { path: string; within?: string } {
    try {
      const path = this.resolver.beside(written);
      return { path, within: this.outermostMissing(parentOf(path)) };
    } catch {
      // The plan meets the same fault, and explains it.
      return { path: written };
    }
  }

  private outermostMissing(folder: string): string {
    let found = this.missing.get(folder);
    found ??= this.outermostMissing(parentOf(folder)) || (this.resolver.statOf(folder) ? "" : folder);
    this.missing.set(folder, found);
    return found;
  }
}
