import { AppError } from "@/lib/core/errors";
import {
  type Change,
  changesFrom,
  EVERYTHING,
  onChange,
  readChanges,
} from "@/lib/services/platform/events/change-log";
import type { Hub } from "@/lib/services/platform/hub";
import type { Caches } from "./cache";

export interface Timing {
  readonly pollMs: number;
  /** How long the caches may answer without hearing from the database. */
  readonly patienceMs: number;
}

export const TIMING: Timing = { pollMs: 500, patienceMs: 5000 };

function databaseUnreachable(): AppError {
  const message = "The hub cannot reach its database, so it cannot tell what is approved. Try again shortly.";
  return new AppError("unavailable", "database_unavailable", message);
}

/** Tells the caches of every change, and knows when it may have missed one. */
export class ChangeWatcher {
  /** Every change up to this one has been applied. */
  #applied?: number;
  /** This replica's own changes after that one, which were applied at once. */
  readonly #appliedEarly = new Set<number>();
  #erasedAt = 0;
  #confirmedAt = Number.NEGATIVE_INFINITY;
  /** Silence is counted in ticks and not by the clock, so that a pause of our own is never blamed on the database. */
  #silentTicks = 0;
  #poll?: { readonly done: Promise<void>; ticks: number };
  /** Requests that wait on the database, to be refused if it stays silent. */
  readonly #waiting = new Set<(error: AppError) => void>();
  readonly #closing = new AbortController();
  readonly #timer: NodeJS.Timeout;

  constructor(
    private readonly hub: Hub,
    private readonly caches: Caches,
    private readonly timing: Timing,
  ) {
    onChange(hub.signals, (change) => this.#applyOwn(change), this.#closing.signal);
    this.#timer = setInterval(() => this.#tick(), timing.pollMs).unref();
    void this.#startPoll();
  }

  /** Whether it has heard from the database so lately that the caches may answer. */
  isUpToDate(): boolean {
    return performance.now() - this.#confirmedAt <= this.timing.patienceMs;
  }

  isReachable(): boolean {
    return this.#applied !== undefined && !this.#isTooLong(this.#silentTicks);
  }

  /** Waits, if need be, until the caches may answer. */
  async confirm(): Promise<void> {
    while (!this.isUpToDate()) {
      if (this.#isTooLong(this.#silentTicks)) throw databaseUnreachable();
      await this.catchUp();
    }
  }

  /** Asks for other replicas' changes now. */
  catchUp(): Promise<void> {
    return this.#poll?.done ?? this.#startPoll();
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
    this.#closing.abort();
  }

  #isTooLong(ticks: number): boolean {
    return ticks * this.timing.pollMs >= this.timing.patienceMs;
  }

  #tick(): void {
    if (this.#isTooLong(++this.#silentTicks)) {
      for (const refuse of this.#waiting) refuse(databaseUnreachable());
      this.#waiting.clear();
      // They may be stuck on connections that will never answer.
      this.caches.memory.abandonBuilds();
    }
    if (!this.#poll || this.#isTooLong(++this.#poll.ticks)) void this.#startPoll();
  }

  #startPoll(): Promise<void> {
    const wasUpToDate = this.isUpToDate();
    const done = this.#readLog()
      .catch((err) => {
        if (wasUpToDate) this.hub.log.warn({ err }, "delivery cannot check for changes");
        throw databaseUnreachable();
      })
      .finally(() => {
        if (this.#poll?.done === done) this.#poll = undefined;
      });
    // Most polls have nobody waiting for them.
    done.catch(() => {});
    this.#poll = { done, ticks: 0 };
    return done;
  }

  async #readLog(): Promise<void> {
    const askedAt = performance.now();
    const from = this.#applied;
    const changes = from === undefined ? [] : await changesFrom(this.hub, from);
    // Without the last one that we applied, we have fallen too far behind, or the database has gone back in time.
    const isUnbroken =
      from === 0 ? (changes[0]?.number ?? 1) === 1 : changes[0] && changes[0].number === from;
    if (isUnbroken) for (const change of changes) this.#applyLogged(change);
    else await this.#startOver();
    this.#confirmedAt = Math.max(this.#confirmedAt, askedAt);
    this.#silentTicks = 0;
  }

  async #startOver(): Promise<void> {
    const { count, erasedAt } = await readChanges(this.hub);
    this.#erasedAt = Math.min(this.#erasedAt, count);
    this.#apply({ concerns: [EVERYTHING], erasedAt });
    this.#applied = count;
    this.#appliedEarly.clear();
  }

  #applyLogged(change: Change): void {
    if (change.number <= (this.#applied ?? 0)) return;
    if (!this.#appliedEarly.delete(change.number)) this.#apply(change);
    this.#applied = change.number;
  }

  #applyOwn(change: Change): void {
    this.#apply(change);
    if (change.number > (this.#applied ?? 0)) this.#appliedEarly.add(change.number);
  }

  #apply({ concerns, erasedAt }: Omit<Change, "number">): void {
    this.caches.freshness.note(concerns);
    if (erasedAt <= this.#erasedAt) return;
    this.#erasedAt = erasedAt;
    this.caches.erase();
  }
}
