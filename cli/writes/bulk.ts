// Writes many new files at once. Most of that time is the kernel's, so a second thread takes a share.
import * as fs from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

/** With fewer, a thread takes longer to start than it saves. */
export const FEWEST_SHARED = 400;
/** The second thread gets a copy of the contents, which for larger files is not worth the memory. */
export const LARGEST_SHARED_BYTES = 256 * 1024;

export interface NewFile {
  /** Absolute, with `/` before the file's name. Its folders are made. */
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly mode: number;
}

/** In columns, which cross to another thread several times faster than objects do. */
interface Batch {
  readonly files: readonly string[];
  readonly contents: Uint8Array;
  /** For each file its start and end in `contents`, and its mode. */
  readonly numbers: Float64Array;
  /** How many files the two threads have begun. */
  readonly begun: Int32Array;
}

/** Writes files from one end of the batch until the two threads meet. It is sent as text, so it uses nothing around it. */
function writeShare(disk: typeof fs, { files, contents, numbers, begun }: Batch, fromEnd: boolean): void {
  const made = new Set<string>();
  try {
    for (let turn = 0; Atomics.add(begun, 0, 1) < files.length; turn++) {
      const index = fromEnd ? files.length - 1 - turn : turn;
      const file = files[index] ?? "";
      const folder = file.slice(0, file.lastIndexOf("/"));
      if (!made.has(folder)) disk.mkdirSync(folder, { recursive: true });
      made.add(folder);
      const bytes = contents.subarray(numbers[index * 3], numbers[index * 3 + 1]);
      disk.writeFileSync(file, bytes, { mode: numbers[index * 3 + 2], flag: "wx" });
    }
  } finally {
    // After a fault, the other thread stops too.
    Atomics.store(begun, 0, files.length);
  }
}

const SECOND_THREAD = `require("node:worker_threads").parentPort.once("message", (batch) => {
  (${writeShare})(require("node:fs"), batch, true);
});`;

class SecondThread {
  private readonly worker = new Worker(SECOND_THREAD, { eval: true, execArgv: [], trackUnmanagedFds: false });
  private readonly ended = new Promise<void>((resolve, reject) => {
    this.worker.once("error", reject).once("exit", () => resolve());
  });

  constructor() {
    this.worker.unref();
    this.ended.catch(() => {});
  }

  take(batch: Batch): Promise<void> {
    this.worker.ref();
    this.worker.postMessage(batch);
    return this.ended;
  }
}

let waiting: SecondThread | undefined;

/** Starts the second thread ahead of the work, if that many files are worth one. */
export function expectFiles(count: number): void {
  if (count >= FEWEST_SHARED && availableParallelism() > 1) waiting ??= new SecondThread();
}

function batchOf(files: readonly NewFile[]): Batch {
  const starts = new Map<Uint8Array, number>();
  const numbers = new Float64Array(files.length * 3);
  let size = 0;
  files.forEach(({ bytes, mode }, index) => {
    const start = starts.get(bytes) ?? size;
    if (!starts.has(bytes)) size += bytes.length;
    starts.set(bytes, start);
    numbers[index * 3] = start;
    numbers[index * 3 + 1] = start + bytes.length;
    numbers[index * 3 + 2] = mode;
  });
  const contents = new Uint8Array(new SharedArrayBuffer(size));
  starts.forEach((start, bytes) => {
    contents.set(bytes, start);
  });
  const begun = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  return { files: files.map(({ file }) => file), contents, numbers, begun };
}

/** Runs `meanwhile` as the second thread begins. Whatever happens, nothing is being written once this has settled. */
export async function writeAll(files: readonly NewFile[], meanwhile: () => void): Promise<void> {
  expectFiles(files.length);
  const batch = batchOf(files);
  const theirs = waiting?.take(batch);
  waiting = undefined;
  try {
    meanwhile();
    writeShare(fs, batch, false);
  } finally {
    await theirs;
  }
}
