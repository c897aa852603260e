import { AppError } from "@/lib/core/errors";
import { readChanges } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";

export interface Timing {
  readonly pollMs: number;
  /** How long the cache may answer without hearing from the database. */
  readonly patienceMs: number;
  /** Time alone also changes a catalog: emptied names expire, and a failed rendering is tried again. */
  readonly maxAgeMs: number;
}

export const TIMING: Timing = { pollMs: 500, patienceMs: 5000, maxAgeMs: 10 * 60_000 };

/** Everything that was learnt from the database between two changes. */
export interface Generation<State> {
  readonly state: State;
  readonly changeCount: number;
  readonly openedAt: number;
}

function databaseUnreachable(): AppError {
  const message = "The hub cannot reach its database, so it cannot tell what is approved. Try again shortly.";
  return new AppError("unavailable", "database_unavailable", message);
}

/**
 * Holds state for as long as nothing changes. A change drops the whole generation, so a load that began
 * before it can only finish into a generation that no later request sees.
 */
export class ChangeWatcher<State> {
  #current?: Generation<State>;
  #opening?: Promise<Generation<State>>;
  #confirmedAt = Number.NEGATIVE_INFINITY;
  /** When the poll that is still unanswered was sent. */
  #pollingSince?: number;
  /** Requests that wait on the database, to be refused if it stays silent. */
  readonly #waiting = new Set<(error: AppError) => void>();
  readonly #startedAt = performance.now();
  readonly #timer: NodeJS.Timeout;

  constructor(
    private readonly hub: Hub,
    /** `erasedAt` moves when a purge erases content. */
    private readonly newState: (erasedAt: number) => State,
    private readonly timing: Timing,
  ) {
    hub.signals.addEventListener("change", this.#drop);
    this.#timer = setInterval(() => this.#tick(), timing.pollMs).unref();
    this.#tick();
  }

  ready(): boolean {
    return performance.now() - this.#confirmedAt <= this.timing.patienceMs;
  }

  isCurrent(generation: Generation<State>): boolean {
    return generation === this.#current && this.ready();
  }

  current(): Generation<State> | Promise<Generation<State>> {
    if (this.#hasGivenUp()) throw databaseUnreachable();
    if (this.#current) return this.#current;
    this.#opening ??= this.#open();
    return this.#opening;
  }

  /** Settles as `work` does, unless the database stops answering first. */
  whileReachable<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      work.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }

  close(): void {
    clearInterval(this.#timer);
    this.hub.signals.removeEventListener("change", this.#drop);
  }

  #hasGivenUp(): boolean {
    return performance.now() - Math.max(this.#confirmedAt, this.#startedAt) > this.timing.patienceMs;
  }

  readonly #drop = (): void => {
    this.#current = undefined;
    this.#opening = undefined;
  };

  /** The count is read before anything else, so the generation holds nothing older than it. */
  #open(): Promise<Generation<State>> {
    const openedAt = performance.now();
    const opening = readChanges(this.hub).then(
      ({ count: changeCount, erasedAt }) => {
        const generation = { state: this.newState(erasedAt), changeCount, openedAt };
        if (this.#opening === opening) {
          this.#current = generation;
          this.#confirmedAt = Math.max(this.#confirmedAt, openedAt);
        }
        return generation;
      },
      () => {
        if (this.#opening === opening) this.#drop();
        throw databaseUnreachable();
      },
    );
    return opening;
  }

  #tick(): void {
    if (this.#hasGivenUp()) {
      for (const refuse of this.#waiting) refuse(databaseUnreachable());
      this.#waiting.clear();
      // Its loads may be stuck on connections that will never answer.
      this.#drop();
    }
    const waited = performance.now() - (this.#pollingSince ?? Number.NEGATIVE_INFINITY);
    if (waited > this.timing.patienceMs) void this.#poll();
  }

  async #poll(): Promise<void> {
    const askedAt = performance.now();
    const wasReady = this.ready();
    this.#pollingSince = askedAt;
    try {
      const { count: changeCount } = await readChanges(this.hub);
      const current = this.#current;
      // A generation that opened after we asked knows better than this answer.
      if (current && current.openedAt <= askedAt) {
        const isOld = askedAt - current.openedAt > this.timing.maxAgeMs;
        if (isOld || current.changeCount !== changeCount) this.#drop();
      }
      this.#confirmedAt = Math.max(this.#confirmedAt, askedAt);
    } catch (err) {
      if (wasReady) this.hub.log.warn({ err }, "delivery cannot check for changes");
    } finally {
      if (this.#pollingSince === askedAt) this.#pollingSince = undefined;
    }
  }
}
