import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { AppError } from "@/lib/core/errors";
import { Turns } from "@/lib/core/turns";
import type { RunTask } from "@/lib/services/platform/tasks";
import { codeOf } from "../startup-error";
import { resultOf, type TaskReply, type TaskRequest } from "./messages";

export interface PoolOptions {
  /** The bundled worker.ts. */
  readonly workerFile: string;
  /** How many tasks run at once. */
  readonly size?: number;
  /** Tasks that take turns only among themselves, so that no other waits behind them. As many again run at once. */
  readonly apart?: readonly string[];
  readonly taskSeconds: number;
  readonly heapMegabytes?: number;
  /** A thread that has had no task for this long is ended, which gives its memory back. */
  readonly idleSeconds?: number;
}

/** A quarter of V8's own choice, for which each thread would hold 36 MB more. */
const YOUNG_HEAP_MEGABYTES = 12;

/** Threads start when needed. Each runs one task at a time, so one that must be ended takes no other with it. */
export class WorkerPool {
  private readonly workers = new Set<Worker>();
  /** Each idle thread has a timer that will end it. */
  private readonly idle = new Map<Worker, NodeJS.Timeout>();
  private readonly turns: Turns;
  private readonly turnsApart: Turns;
  private closed = false;

  constructor(private readonly options: PoolOptions) {
    const size = options.size ?? Math.min(4, Math.max(2, availableParallelism()));
    this.turns = new Turns(size);
    this.turnsApart = new Turns(size);
  }

  readonly run = (async (name: string, input: unknown) => {
    const turns = this.options.apart?.includes(name) ? this.turnsApart : this.turns;
    return resultOf(await turns.take(() => this.ask({ name, input })));
  }) as RunTask;

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.workers].map((worker) => worker.terminate()));
  }

  private async ask(request: TaskRequest): Promise<TaskReply> {
    if (this.closed) throw stopping();
    // Reusing the most recent thread lets the others stay idle long enough to end.
    const worker = [...this.idle.keys()].at(-1) ?? this.spawn();
    this.rouse(worker);
    try {
      worker.postMessage(request);
      const reply = await nextReply(worker, this.options.taskSeconds);
      this.rest(worker);
      return reply;
    } catch (error) {
      void worker.terminate();
      if (this.closed) throw stopping();
      throw codeOf(error) === "ERR_WORKER_OUT_OF_MEMORY" ? outOfMemory() : error;
    }
  }

  private rest(worker: Worker): void {
    const retire = () => {
      this.idle.delete(worker);
      void worker.terminate();
    };
    this.idle.set(worker, setTimeout(retire, (this.options.idleSeconds ?? 45) * 1000).unref());
  }

  private rouse(worker: Worker): void {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
  }

  private spawn(): Worker {
    const { workerFile, heapMegabytes = 2048 } = this.options;
    const worker = new Worker(workerFile, {
      resourceLimits: {
        maxOldGenerationSizeMb: heapMegabytes,
        maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES,
      },
    });
    const forget = () => {
      this.workers.delete(worker);
      this.rouse(worker);
    };
    this.workers.add(worker);
    return worker.on("error", forget).on("exit", forget);
  }
}

function nextReply(worker: Worker, seconds: number): Promise<TaskReply> {
  const listening = new AbortController();
  return new Promise<TaskReply>((resolve, reject) => {
    const onExit = (code: number) => reject(new Error(`A worker thread ended with code ${code}.`));
    const timer = setTimeout(() => reject(tookTooLong(seconds)), seconds * 1000);
    worker.on("message", resolve).on("error", reject).on("exit", onExit);
    listening.signal.addEventListener("abort", () => {
      clearTimeout(timer);
      worker.off("message", resolve).off("error", reject).off("exit", onExit);
    });
  }).finally(() => listening.abort());
}

function tookTooLong(limit: number): AppError {
  const setting = "SKILLCRIB_MAX_TASK_SECONDS";
  const message = `Working through these files took longer than the limit of ${limit} seconds (${setting}).`;
  return new AppError("too_large", "task_timeout", message, { limit, setting });
}

function outOfMemory(): AppError {
  const message = "Working through these files needs more memory than the hub gives one task.";
  return new AppError("too_large", "task_out_of_memory", message);
}

function stopping(): AppError {
  return new AppError("unavailable", "shutting_down", "The hub is shutting down. Try again shortly.");
}
