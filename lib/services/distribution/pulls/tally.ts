import type { Actor } from "@/lib/core/access/permissions";

const DAY_MS = 24 * 60 * 60 * 1000;

/** What one credential fetched from one collection on one day. Times are in epoch milliseconds. */
export interface Usage {
  readonly collectionId: string;
  readonly credential: string;
  readonly userId: string | null;
  readonly keyId: string | null;
  readonly firstAt: number;
  lastAt: number;
  /** By bundle id. */
  readonly pulls: Map<string, { count: number; lastAt: number }>;
  /** By scope. */
  readonly refreshes: Map<string, number>;
}

export interface Fetched {
  /** The bundles whose content was sent. */
  readonly bundleIds?: readonly string[];
  /** What the caller now has the current state of. */
  readonly scope?: string;
}

/** The scope of an index that covers every target. */
export const EVERY_TARGET = "*";

/** The scope of one plugin's own repository. A target's whole catalog has the target as its scope. */
export function pluginScope(target: string, packageId: string): string {
  return `${target}/${packageId}`;
}

/** Counts pulls in memory, so that serving one costs no query. */
export class Tally {
  #usage = new Map<string, Usage>();

  add(actor: Actor, collectionId: string, { bundleIds = [], scope }: Fetched, now = Date.now()): void {
    const usage = this.#usageOf(actor, collectionId, now);
    usage.lastAt = Math.max(usage.lastAt, now);
    for (const bundleId of bundleIds) {
      usage.pulls.set(bundleId, { count: (usage.pulls.get(bundleId)?.count ?? 0) + 1, lastAt: now });
    }
    if (scope) usage.refreshes.set(scope, now);
  }

  /** Hands over what was counted, and starts again. */
  take(): Usage[] {
    const taken = [...this.#usage.values()];
    this.#usage = new Map();
    return taken;
  }

  #usageOf(actor: Actor, collectionId: string, now: number): Usage {
    const credential = actor ? `${actor.credential.kind}:${actor.credential.id}` : "anonymous";
    const key = `${credential} ${collectionId} ${Math.floor(now / DAY_MS)}`;
    const known = this.#usage.get(key);
    if (known) return known;
    const usage: Usage = {
      collectionId,
      credential,
      userId: actor?.id ?? null,
      keyId: actor?.credential.kind === "key" ? actor.credential.id : null,
      firstAt: now,
      lastAt: now,
      pulls: new Map(),
      refreshes: new Map(),
    };
    this.#usage.set(key, usage);
    return usage;
  }
}
