import { LRUCache } from "lru-cache";
import type { Actor } from "@/lib/core/access/permissions";

const DAY_MS = 24 * 60 * 60 * 1000;
/** A harness fetches the skills of a package within this time of each other. */
const ROUND_MS = 60_000;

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
  /** By bundle id and harness, with a space between. */
  readonly byHarness: Map<string, number>;
  /** By scope. */
  readonly refreshes: Map<string, number>;
  /** By package id, harness and skill, with a space between. */
  readonly uses: Map<string, number>;
}

export interface SkillUse {
  readonly packageId: string;
  readonly skill: string;
  readonly harness: string;
}

export interface Fetched {
  /** The bundles whose content was sent. */
  readonly bundleIds?: readonly string[];
  /** The skill, where only one of a bundle's was sent. */
  readonly part?: string;
  /** The transfer or the install may yet fail. A recall must know of it, but it is no pull. */
  readonly isUnfinished?: boolean;
  readonly uses?: readonly SkillUse[];
  /** What the caller now has the current state of. */
  readonly scope?: string;
}

/** The scope of an index that covers every target. */
export const EVERY_TARGET = "*";

/** The scope of one plugin's own repository. A target's whole catalog has the target as its scope. */
export function pluginScope(target: string, packageId: string): string {
  return `${target}/${packageId}`;
}

function increment(counts: Map<string, number>, key: string): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}

/** Counts pulls and uses in memory, so that serving one costs no query. */
export class Tally {
  #usage = new Map<string, Usage>();

  /** How often each credential has lately fetched each skill of a bundle. */
  readonly #rounds = new LRUCache<
    string,
    { readonly counts: Map<string, number>; most: number; lastAt: number }
  >({ max: 20_000 });

  add(actor: Actor, collectionId: string, fetched: Fetched, now = Date.now(), harness?: string): void {
    const { bundleIds = [], part, isUnfinished, uses = [], scope } = fetched;
    const usage = this.#usageOf(actor, collectionId, now);
    usage.lastAt = Math.max(usage.lastAt, now);
    for (const bundleId of bundleIds) {
      const counts =
        !isUnfinished &&
        (!part || this.#startsPull(`${usage.credential} ${collectionId} ${bundleId} ${harness}`, part, now));
      usage.pulls.set(bundleId, {
        count: (usage.pulls.get(bundleId)?.count ?? 0) + Number(counts),
        lastAt: now,
      });
      if (counts && harness) increment(usage.byHarness, `${bundleId} ${harness}`);
    }
    for (const use of uses) increment(usage.uses, `${use.packageId} ${use.harness} ${use.skill}`);
    if (scope) usage.refreshes.set(scope, now);
  }

  /** Hands over what was counted, and starts again. */
  take(): Usage[] {
    const taken = [...this.#usage.values()];
    this.#usage = new Map();
    return taken;
  }

  /** A package is pulled as often as its most fetched skill, so that machines which share a key still count apart. */
  #startsPull(key: string, part: string, now: number): boolean {
    const known = this.#rounds.get(key);
    const round =
      known && now - known.lastAt < ROUND_MS
        ? known
        : { counts: new Map<string, number>(), most: 0, lastAt: now };
    this.#rounds.set(key, round);
    round.lastAt = now;
    if (increment(round.counts, part) <= round.most) return false;
    round.most++;
    return true;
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
      byHarness: new Map(),
      refreshes: new Map(),
      uses: new Map(),
    };
    this.#usage.set(key, usage);
    return usage;
  }
}
