// Writing thousands of small files is mostly the kernel's work. A second thread does it while this one goes on.
import * as fs from "node:fs";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";

/** For fewer files than one batch, a thread takes longer to start than it saves. */
export const BATCH_FILES = 200;

export interface NewFile {
  /** Absolute, with `/` before the file's name. Its folders are made. */
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly mode: number;
}

interface Batch {
  readonly files: readonly { file: string; mode: number; start: number; end: number }[];
  readonly contents: Uint8Array;
  /** How many of the files the two threads have begun. */
  readonly begun: Int32Array;
}

/** Writes a batch's files until none is left to begin. The second thread gets this as text, so it uses nothing around it. */
function writeShare(disk: typeof fs, { files, contents, begun }: Batch): void {
  let made: string | undefined;
  for (let next = files[Atomics.add(begun, 0, 1)]; next; next = files[Atomics.add(begun, 0, 1)]) {
    const { file, mode, start, end } = next;
    const folder = file.slice(0, file.lastIndexOf("/"));
    if (folder !== made) disk.mkdirSync(folder, { recursive: true });
    made = folder;
    const descriptor = disk.openSync(file, "wx", mode);
    try {
      for (let at = start; at < end; ) at += disk.writeSync(descriptor, contents, at, end - at);
    } finally {
      disk.closeSync(descriptor);
    }
  }
}

const SECOND_THREAD = `const { parentPort } = require("node:worker_threads");
const write = ${writeShare};
parentPort.on("message", (batch) => {
  if (batch) return write(require("node:fs"), batch);
  parentPort.postMessage("done");
  parentPort.close();
});`;

/** With V8's usual reserve for code, a limit on address space would abort the whole process. */
const THREAD_OPTIONS = {
  eval: true,
  execArgv: [],
  trackUnmanagedFds: false,
  resourceLimits: { codeRangeSizeMb: 8 },
};

function batchOf(given: readonly NewFile[]): Batch {
  const starts = new Map<Uint8Array, number>();
  let size = 0;
  const files = given.map(({ file, bytes, mode }) => {
    if (!starts.has(bytes)) {
      starts.set(bytes, size);
      size += bytes.length;
    }
    const start = starts.get(bytes) ?? 0;
    return { file, mode, start, end: start + bytes.length };
  });
  const contents = new Uint8Array(new SharedArrayBuffer(size));
  starts.forEach((start, bytes) => {
    contents.set(bytes, start);
  });
  return { files, contents, begun: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
}

/** A thread that cannot be started is no fault: it leaves all the work to this one. */
function startThread(): { worker: Worker; fault: Promise<unknown> } | undefined {
  if (availableParallelism() < 2) return undefined;
  try {
    const worker = new Worker(SECOND_THREAD, THREAD_OPTIONS);
    const fault = new Promise((resolve) => {
      for (const end of ["message", "exit"]) worker.once(end, () => resolve(undefined));
      worker.on("error", () => {});
      worker.once("online", () => worker.once("error", resolve));
    });
    return { worker, fault };
  } catch {
    return undefined;
  }
}

/** V8's optimiser would take the second thread's core, and an install is over too soon to gain by it. */
function setOptimiser(isOn: boolean): void {
  setFlagsFromString(isOn ? "--opt" : "--no-opt");
}

/** Takes files that must not exist yet. `finish` or `abandon` has to follow, and nothing is written after either. */
export class BulkWriter {
  private readonly batches: Batch[] = [];
  private waiting: NewFile[] = [];
  private second: ReturnType<typeof startThread>;

  constructor(private readonly beforeWriting: () => void) {}

  /** Starts the second thread before it is known to be needed, since that takes as long as two batches. */
  prepare(): void {
    this.second ??= startThread();
  }

  add(file: NewFile): void {
    if (this.waiting.push(file) < BATCH_FILES) return;
    if (this.batches.length === 0) {
      this.beforeWriting();
      this.prepare();
      if (this.second) {
        setOptimiser(false);
        void this.second.fault.then(() => setOptimiser(true));
      }
    }
    const batch = batchOf(this.waiting.splice(0));
    this.batches.push(batch);
    this.second?.worker.postMessage(batch);
  }

  async finish(): Promise<void> {
    this.second?.worker.postMessage(null);
    try {
      // From the other end than the second thread, until they meet.
      for (const batch of [batchOf(this.waiting), ...this.batches.toReversed()]) writeShare(fs, batch);
    } catch (error) {
      await this.abandon();
      throw error;
    }
    const fault = await this.second?.fault;
    if (fault) throw fault;
  }

  async abandon(): Promise<void> {
    for (const { begun, files } of this.batches) Atomics.store(begun, 0, files.length);
    this.second?.worker.postMessage(null);
    await this.second?.fault;
  }
}
