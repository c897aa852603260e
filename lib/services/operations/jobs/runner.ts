import { setMaxListeners } from "node:events";
import { messageOf } from "@/lib/core/errors";
import type { Hub } from "@/lib/services/platform/hub";
import {
  claimJob,
  completeJob,
  extendLease,
  failJob,
  type Job,
  type JobKind,
  LEASE_SECONDS,
  releaseJob,
  schedule,
} from "@/lib/services/platform/job-queue";
import { HANDLERS, type JobHandler } from "./handlers";

const IDLE_MS = 1000;

type Handlers = Readonly<Record<string, JobHandler>>;

async function runJob(hub: Hub, job: Job, signal: AbortSignal, handlers: Handlers): Promise<void> {
  const log = hub.log.child({ job: job.id, kind: job.kind });
  const keepLease = () =>
    extendLease(hub.db, job).catch((err) => log.warn({ err }, "Could not extend a job's lease"));
  const heartbeat = setInterval(keepLease, (LEASE_SECONDS * 1000) / 3);
  try {
    await handlers[job.kind]?.run(hub, job.payload, signal);
    await completeJob(hub.db, job);
  } catch (err) {
    if (signal.aborted) await releaseJob(hub.db, job);
    else {
      log.warn({ err, attempt: job.attempts }, "A job failed");
      await failJob(hub.db, job, messageOf(err).replaceAll("\0", "").slice(0, 2000));
    }
  } finally {
    clearInterval(heartbeat);
  }
}

/** Runs one due job, and tells whether there was one. */
export async function runNextJob(
  hub: Hub,
  signal: AbortSignal,
  handlers: Handlers = HANDLERS,
): Promise<boolean> {
  const job = await claimJob(hub.db, Object.keys(handlers));
  if (job) await runJob(hub, job, signal, handlers);
  return job !== undefined;
}

/** Runs one job of each lane at a time, so that a slow receiver holds up only its own deliveries. */
class Runner {
  readonly #running = new Map<Job, Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #done: Promise<void>;
  #wake = () => {};
  #wasReached = true;

  constructor(
    private readonly hub: Hub,
    private readonly handlers: Handlers,
  ) {
    // Each running job listens for shutdown.
    setMaxListeners(0, this.#stopping.signal);
    this.#done = this.#work();
  }

  stop(): Promise<void> {
    this.#stopping.abort();
    this.#wake();
    return this.#done;
  }

  async #work(): Promise<void> {
    let scheduled = false;
    while (!this.#stopping.signal.aborted) {
      // Made before the claim, so that a job that ends meanwhile cuts the pause short.
      const woken = new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      try {
        if (!scheduled) await this.#scheduleRepeating();
        scheduled = true;
        if (await this.#startNext()) continue;
      } catch (err) {
        this.#unreachable(err);
      }
      const timer = setTimeout(this.#wake, IDLE_MS);
      await woken;
      clearTimeout(timer);
    }
    await Promise.all(this.#running.values());
  }

  async #scheduleRepeating(): Promise<void> {
    for (const [kind, { everySeconds, lane }] of Object.entries(this.handlers)) {
      if (everySeconds) await schedule(this.hub.db, kind as JobKind, everySeconds, lane);
    }
  }

  async #startNext(): Promise<boolean> {
    const running = [...this.#running.keys()];
    const hasRoom = (kind: string) =>
      running.filter((job) => job.kind === kind).length < (this.handlers[kind]?.atOnce ?? 1);
    const busyLanes = running.map((job) => job.lane);
    const job = await claimJob(this.hub.db, Object.keys(this.handlers).filter(hasRoom), busyLanes);
    this.#wasReached = true;
    if (!job) return false;
    const ended = runJob(this.hub, job, this.#stopping.signal, this.handlers)
      .catch((err) => this.#unreachable(err))
      .finally(() => {
        this.#running.delete(job);
        this.#wake();
      });
    this.#running.set(job, ended);
    return true;
  }

  /** Says so once for each outage, which may well be a full disk. */
  #unreachable(err: unknown): void {
    if (this.#wasReached) this.hub.log.warn({ err }, "Could not reach the job queue");
    this.#wasReached = false;
  }
}

export function startJobRunner(hub: Hub, handlers: Handlers = HANDLERS): { stop(): Promise<void> } {
  return new Runner(hub, handlers);
}
