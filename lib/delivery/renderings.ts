import { setTimeout as sleep } from "node:timers/promises";
import { Turns } from "@/lib/core/turns";
import type { MissingBundles } from "@/lib/services/distribution/gate/bundles";
import { MIB } from "./cache/memory";

/** How long a catalog waits for one package to be rendered. A large one is expected to be slow, so it gets less. */
export interface RenderWaits {
  readonly smallMs: number;
  readonly largeMs: number;
}

export const RENDER_WAITS: RenderWaits = { smallMs: 10_000, largeMs: 2000 };

const LARGE_BYTES = 8 * MIB;
/** A slow failure is remembered this long, or each one would start the next. */
const RETRY_MS = 10 * 60_000;

export interface Rendering {
  readonly versionId: string;
  /** The reason for each target that failed. */
  readonly done: Promise<ReadonlyMap<string, string>>;
  /** As `done`, or nothing if that takes too long. */
  readonly inTime: Promise<ReadonlyMap<string, string> | undefined>;
  isOverdue: boolean;
}

/** The renderings that catalogs have asked for. Collections that lack the same bundle share one. */
export class Renderings {
  readonly #known = new Map<string, Rendering>();
  /** One at a time, so that small packages always find a free thread. */
  readonly #large = new Turns(1);
  /** A rendering holds its files from its start, also while it waits for a thread. */
  readonly #small = new Turns(8);

  constructor(private readonly waits: RenderWaits) {}

  start({ key, versionId, bytes, render }: MissingBundles): Rendering {
    const known = this.#known.get(key);
    if (known) return known;
    const isLarge = bytes > LARGE_BYTES;
    const done = (isLarge ? this.#large : this.#small).take(render);
    // Nobody waits for the same version again, for another target.
    const wasSlow = [...this.#known.values()].some((each) => each.versionId === versionId && each.isOverdue);
    const waitMs = wasSlow ? 0 : this.waits[isLarge ? "largeMs" : "smallMs"];
    const inTime = Promise.race([done, sleep(waitMs, undefined, { ref: false })]).then((failures) => {
      rendering.isOverdue = !failures;
      return failures;
    });
    const rendering: Rendering = { versionId, done, inTime, isOverdue: false };
    this.#known.set(key, rendering);

    const forget = () => this.#known.delete(key);
    done.then((failures) => {
      if (failures.size === 0 || !rendering.isOverdue) return forget();
      this.#known.set(key, { ...rendering, inTime: done });
      setTimeout(forget, RETRY_MS).unref();
    }, forget);
    return rendering;
  }
}
