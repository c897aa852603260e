import { EVERYTHING } from "@/lib/services/platform/events/change-log";

/** Time alone also changes a catalog: emptied names expire, and a failed rendering is tried again. */
const MAX_AGE_MS = 15 * 60_000;

/** A reading that itself makes more changes than this is read again. */
const MAX_OWN_CHANGES = 8;

/** Knows what each recent change concerned, and so which readings of the database still hold. */
export class Freshness {
  /** Counts the changes that this replica has heard of. */
  #clock = 0;
  /** The last few changes to each concern, the longest unchanged first. */
  readonly #changed = new Map<string, { readonly clocks: readonly number[]; readonly at: number }>();

  get clock(): number {
    return this.#clock;
  }

  note(concerns: readonly string[]): void {
    const now = performance.now();
    this.#clock++;
    for (const concern of concerns) {
      const earlier = this.#changed.get(concern)?.clocks.slice(-MAX_OWN_CHANGES) ?? [];
      this.#changed.delete(concern);
      this.#changed.set(concern, { clocks: [...earlier, this.#clock], at: now });
    }
    // No reading from before these is left.
    for (const [concern, { at }] of this.#changed) {
      if (now - at <= MAX_AGE_MS) break;
      this.#changed.delete(concern);
    }
  }

  /** Whether the concern has changed since then, more often than `apartFrom`. */
  changedSince(clock: number, concern: string, apartFrom = 0): boolean {
    return (this.#changed.get(concern)?.clocks.at(-1 - apartFrom) ?? 0) > clock;
  }
}

/** What a cached value was read from. Make it before the first query, so that a change during the reading counts. */
export class Reading {
  readonly beganAt: number;
  /** Spread out, so that what was read together is not all read again together. */
  readonly #expiresAt = performance.now() + MAX_AGE_MS * (0.5 + Math.random() / 2);
  #concerns: readonly string[];
  #heldAt: number;
  /** How often its own work has changed each concern. */
  #ownChanges?: Map<string, number>;

  constructor(
    private readonly freshness: Freshness,
    ...concerns: string[]
  ) {
    this.beganAt = freshness.clock;
    this.#heldAt = this.beganAt;
    this.#concerns = [EVERYTHING, ...concerns];
  }

  /** The last moment on the clock at which it was seen to hold. */
  get heldAt(): number {
    return this.#heldAt;
  }

  dependOn(concerns: readonly string[]): void {
    this.#concerns = [...new Set([...this.#concerns, ...concerns])];
    this.#heldAt = this.beganAt;
  }

  /** Call it after a committed change that the value already reflects, which then does not outdate it. */
  madeChangeTo(concern: string): void {
    this.#ownChanges ??= new Map();
    this.#ownChanges.set(concern, Math.min((this.#ownChanges.get(concern) ?? 0) + 1, MAX_OWN_CHANGES));
  }

  holds(): boolean {
    const { freshness } = this;
    if (performance.now() > this.#expiresAt) return false;
    if (this.#heldAt === freshness.clock) return true;
    const hasChanged = (concern: string) =>
      freshness.changedSince(this.beganAt, concern, this.#ownChanges?.get(concern));
    if (this.#concerns.some(hasChanged)) return false;
    this.#heldAt = freshness.clock;
    return true;
  }
}
