// A change to a package that many collections hold outdates all their catalogs together. Built side by side, they would
// fill the event loop and the database's connections, and requests that need no building would wait behind them.

import { setTimeout as sleep } from "node:timers/promises";
import { Turns } from "@/lib/core/turns";

/** A build that takes longer is waiting for something, such as a conversion. It goes on beside the next one. */
const TURN_MS = 250;
const MAX_REST_MS = 1000;
/** So many catalogs in line start a rush. It ends once no build has had to be put off for a while. */
const RUSH = { catalogs: 10, endsAfterMs: 1000 };

interface Queued {
  readonly collection: { readonly teamId: string };
}

interface Turn {
  readonly begun: Promise<void>;
  readonly ended: AbortController;
  builds: number;
}

/** Lets one catalog build at a time. Teams take turns, so that none waits for all of another's collections. */
export class BuildQueue {
  readonly #all = new Turns(1);
  readonly #teams = new Map<string, Turns>();
  readonly #turns = new Map<Queued, Turn>();
  /** How many catalogs wait for their turn, or have it. */
  #inLine = 0;
  #rushEndsAt = 0;
  #restEndsAt = 0;

  /** All builds of one catalog share a turn, since one may need another. */
  async run<T>(catalog: Queued, build: () => Promise<T>): Promise<T> {
    const turn = this.#turns.get(catalog) ?? this.#lineUp(catalog);
    turn.builds++;
    try {
      await turn.begun;
      return await build();
    } finally {
      if (--turn.builds === 0) {
        this.#turns.delete(catalog);
        turn.ended.abort();
      }
    }
  }

  /** Whether a build that can wait should. In a rush, builds get half of the time, and answering gets the rest. */
  isBusy(): boolean {
    const now = performance.now();
    const isRush = this.#inLine >= RUSH.catalogs || now < this.#rushEndsAt;
    if (!isRush || (this.#inLine === 0 && now >= this.#restEndsAt)) return false;
    this.#rushEndsAt = now + RUSH.endsAfterMs;
    return true;
  }

  #lineUp(catalog: Queued): Turn {
    const { teamId } = catalog.collection;
    const ofTeam = this.#teams.get(teamId) ?? new Turns(1);
    this.#teams.set(teamId, ofTeam);
    const ended = new AbortController();
    const begun = new Promise<void>((begin) => {
      const hold = async () => {
        const began = performance.now();
        begin();
        await sleep(TURN_MS, undefined, { signal: ended.signal }).catch(() => {});
        const now = performance.now();
        this.#inLine--;
        this.#restEndsAt = Math.min(Math.max(this.#restEndsAt, began) + 2 * (now - began), now + MAX_REST_MS);
      };
      this.#inLine++;
      void ofTeam.take(() => this.#all.take(hold));
    });
    const turn = { begun, ended, builds: 0 };
    this.#turns.set(catalog, turn);
    return turn;
  }
}
