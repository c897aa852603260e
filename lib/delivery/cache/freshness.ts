import { EVERYTHING } from "@/lib/services/platform/events/change-log";

/** Time alone also changes a catalog: emptied names expire, and a failed rendering is tried again. */
const MAX_AGE_MS = 15 * 60_000;

/** Knows what each recent change concerned, and so which readings of the database still hold. */
export class Freshness {
  /** Counts the changes that this replica has heard of. */
  #clock = 0;
  /** The last change to each concern, the oldest first. */
  readonly #changed = new Map<string, { readonly clock: number; readonly at: number }>();

  get clock(): number {
    return this.#clock;
  }

  note(concerns: readonly string[]): void {
    const change = { clock: ++this.#clock, at: performance.now() };
    for (const concern of concerns) {
      this.#changed.delete(concern);
      this.#changed.set(concern, change);
    }
    // No reading from before these is left.
    for (const [concern, { at }] of this.#changed) {
      if (change.at - at <= MAX_AGE_MS) break;
      this.#changed.delete(concern);
    }
  }

  changedSince(clock: number, concern: string): boolean {
    return (this.#changed.get(concern)?.clock ?? 0) > clock;
  }
}

/** What a cached value was read from. Make it before the first query, so that a change during the reading counts. */
export class Reading {
  readonly beganAt: number;
  /** Spread out, so that what was read together is not all read again together. */
  readonly #expiresAt = performance.now() + MAX_AGE_MS * (0.5 + Math.random() / 2);
  #concerns: readonly string[];
  #heldAt: number;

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

  holds(): boolean {
    const { freshness } = this;
    if (performance.now() > this.#expiresAt) return false;
    if (this.#heldAt === freshness.clock) return true;
    if (this.#concerns.some((concern) => freshness.changedSince(this.beganAt, concern))) return false;
    this.#heldAt = freshness.clock;
    return true;
  }
}
