import { crc32 } from "node:zlib";
import { CAN_WAIT, EVERYTHING } from "@/lib/services/platform/events/change-log";

/** Time alone also changes a catalog: emptied names expire, and a failed rendering is tried again. */
const MAX_AGE_MS = 15 * 60_000;

/** How long a change that takes nothing back may wait. */
export const MAX_WAIT_MS = 5 * 60_000;

/** A reading that itself makes more changes than this is read again. */
const MAX_OWN_CHANGES = 8;

/** A tenth of the size of an id. Where two concerns share one, more is read again than need be, and never less. */
const hashOf = (concern: string) => crc32(concern) | 0;

interface Noted {
  readonly clock: number;
  readonly at: number;
  readonly canWait: boolean;
}

/** Knows what each recent change concerned, and so which readings of the database still hold. */
export class Freshness {
  /** Counts the changes that this replica has heard of. */
  #clock = 0;
  /** The last few changes to each concern, the longest unchanged first. */
  readonly #changed = new Map<number, readonly Noted[]>();

  get clock(): number {
    return this.#clock;
  }

  note(concerns: readonly string[]): void {
    const noted = { clock: ++this.#clock, at: performance.now(), canWait: concerns.includes(CAN_WAIT) };
    for (const concern of new Set(concerns.map(hashOf))) {
      const earlier = this.#changed.get(concern)?.slice(-MAX_OWN_CHANGES) ?? [];
      this.#changed.delete(concern);
      this.#changed.set(concern, [...earlier, noted]);
    }
    // No reading from before these is left.
    for (const [concern, changes] of this.#changed) {
      if (changes.some(({ at }) => noted.at - at <= MAX_AGE_MS)) break;
      this.#changed.delete(concern);
    }
  }

  /** Whether one of the reading's concerns has changed since it began, other than by its own work or as `excuses` allows. */
  hasOutdated(
    { beganAt, expiresAt, concerns, ownChanges }: ReadingRecord,
    excuses?: (change: Noted) => boolean,
  ) {
    const hasChanged = (concern: number) => {
      const since = this.#changed.get(concern)?.filter(({ clock }) => clock > beganAt);
      if (!since) return false;
      const mayBeMore = since.length > MAX_OWN_CHANGES;
      return (
        mayBeMore || since.filter((change) => !excuses?.(change)).length > (ownChanges?.get(concern) ?? 0)
      );
    };
    return performance.now() > expiresAt || concerns.some(hasChanged);
  }
}

/** A reading as plain data, which means something only in the thread that made it. */
export interface ReadingRecord {
  readonly beganAt: number;
  expiresAt: number;
  concerns: readonly number[];
  /** How often its own work has changed each concern. */
  ownChanges?: Map<number, number>;
}

/** What a cached value was read from. Make it before the first query, so that a change during the reading counts. */
export class Reading {
  readonly #record: ReadingRecord;
  #heldAt: number;

  constructor(
    private readonly freshness: Freshness,
    ...concerns: string[]
  ) {
    this.#record = {
      beganAt: freshness.clock,
      // Spread out, so that what was read together is not all read again together.
      expiresAt: performance.now() + MAX_AGE_MS * (0.5 + Math.random() / 2),
      concerns: [EVERYTHING, ...concerns].map(hashOf),
    };
    this.#heldAt = freshness.clock;
  }

  get record(): Readonly<ReadingRecord> {
    return this.#record;
  }

  /** The last moment on the clock at which it was seen to hold. */
  get heldAt(): number {
    return this.#heldAt;
  }

  dependOn(concerns: readonly string[]): void {
    this.#add(concerns.map(hashOf));
  }

  /** Whether what another reading gave still holds. If so, this one from now on ends when that one would. */
  takeOver(other: ReadingRecord): boolean {
    if (this.freshness.hasOutdated(other)) return false;
    this.#add(other.concerns);
    this.#record.expiresAt = Math.min(this.#record.expiresAt, other.expiresAt);
    return true;
  }

  /** Call it after a committed change that the value already reflects, which then does not outdate it. */
  madeChangeTo(concern: string): void {
    const [hash, own] = [hashOf(concern), this.#record.ownChanges ?? new Map<number, number>()];
    this.#record.ownChanges = own.set(hash, Math.min((own.get(hash) ?? 0) + 1, MAX_OWN_CHANGES));
  }

  holds(): boolean {
    const { freshness } = this;
    if (this.#heldAt === freshness.clock) return performance.now() <= this.#record.expiresAt;
    if (freshness.hasOutdated(this.#record)) return false;
    this.#heldAt = freshness.clock;
    return true;
  }

  /** Whether it holds but for recent changes that take nothing back. */
  canWait(): boolean {
    const since = performance.now() - MAX_WAIT_MS;
    return !this.freshness.hasOutdated(this.#record, ({ canWait, at }) => canWait && at > since);
  }

  #add(concerns: readonly number[]): void {
    this.#record.concerns = [...new Set([...this.#record.concerns, ...concerns])];
    this.#heldAt = this.#record.beganAt;
  }
}
