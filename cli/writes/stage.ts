// The stage holds each write under its step's number, and each new folder under that of its first step.
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { LARGEST_SHARED_BYTES, type NewFile, writeAll } from "./bulk";
import { statOf } from "./disk";
import { STAGE } from "./journal";
import { fileAt, type Place, stateFile } from "./place";
import type { Step } from "./plan";

export interface Staged {
  readonly step: Step;
  /** Its name in the stage. */
  readonly name: string;
}

export function withNames(steps: readonly Step[]): Staged[] {
  const numbers = new Map<string, number>();
  return steps.map((step, index) => {
    const { path, within } = step;
    if (!within) return { step, name: String(index) };
    if (!numbers.has(within)) numbers.set(within, index);
    return { step, name: numbers.get(within) + path.slice(within.length) };
  });
}

function put(place: Place, { path, write }: Step, staged: string): void {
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

/** Puts every write into the stage. `meanwhile` is work that can be done while another thread writes. */
export function fillStage(place: Place, staged: readonly Staged[], meanwhile: () => void): Promise<void> {
  const stage = stateFile(place, STAGE);
  mkdirSync(stage);
  const plain: NewFile[] = [];
  for (const { step, name } of staged) {
    const { write } = step;
    const file = `${stage}/${name}`;
    const isPlain = write.kind === "file" && !write.precious && write.bytes.length <= LARGEST_SHARED_BYTES;
    if (isPlain) plain.push({ file, bytes: write.bytes, mode: write.mode });
    else put(place, step, file);
  }
  // So each thread works in folders of its own, and they do not wait for each other's locks.
  plain.sort((a, b) => (a.file < b.file ? -1 : 1));
  return writeAll(plain, meanwhile);
}
