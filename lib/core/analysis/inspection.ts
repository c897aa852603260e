import type { Finding, Run } from "./report";

/** What a command and the scripts behind it were seen to touch. Facts, never a judgement. */
export interface Reach {
  readonly programs: readonly string[];
  /** Those that it contacts, or whose address it hands to a program or a library. */
  readonly hosts: readonly string[];
  readonly variables: readonly string[];
  /** Paths outside the package. */
  readonly paths: readonly string[];
  /** What it downloads and runs without a pinned version. */
  readonly unpinned: readonly string[];
}

/** One value for each aspect of a reach. */
export function byAspect<T>(make: (aspect: keyof Reach) => T): Record<keyof Reach, T> {
  return {
    programs: make("programs"),
    hosts: make("hosts"),
    variables: make("variables"),
    paths: make("paths"),
    unpinned: make("unpinned"),
  };
}

export interface ReachedScript {
  readonly path: string;
  /** The file that calls or loads it. */
  readonly from: string;
  /** Why it was not analysed, such as "minified". */
  readonly notAnalysed?: string;
}

export type Aspect = keyof Reach | "mentionedHosts";

export interface Place {
  readonly path: string;
  readonly line?: number;
}

/** Where an entry of an item's reach, or a host that it mentions, was seen. */
export interface Sighting extends Place {
  /** An `Aspect`, or one that a later hub adds. */
  readonly aspect: string;
  readonly value: string;
}

/** A place that analysis could not follow. Whatever lies behind it is unknown, not clean. */
export interface BlindSpot extends Place {
  readonly why: string;
}

/** One thing that runs or grants, as a reviewer needs to see it. Secrets in it are masked. */
export interface InventoryItem extends Run {
  /** Names the item across versions, whatever its command or line. */
  readonly key: string;
  /** Changes when its command, its settings or any script that it reaches changes. */
  readonly fingerprint: string;
  /** A hook's event, in the model's words. */
  readonly event?: string;
  readonly tools?: readonly string[];
  readonly canBlock: boolean;
  readonly canRewrite: boolean;
  readonly scripts: readonly ReachedScript[];
  /** Other files of the package that it names, such as data. They count towards the fingerprint. */
  readonly reads?: readonly string[];
  readonly reach: Reach;
  /** Hosts that only stand in its text or data, and that it was not seen to contact. */
  readonly mentionedHosts?: readonly string[];
  /** The first few for each entry. */
  readonly sightings?: readonly Sighting[];
  readonly blindSpots: readonly BlindSpot[];
}

/** A deny rule, a tool limit, a manual-only flag: something whose removal loosens the package. */
export interface Restriction {
  readonly key: string;
  readonly path: string;
  readonly what: string;
}

/** Where a secret stands, so that it can be masked. Offsets count UTF-16 units of the decoded file. */
export interface SecretSpan {
  readonly path: string;
  readonly line: number;
  readonly start: number;
  readonly end: number;
  /** Such as "GitHub token". */
  readonly kind: string;
  /** A short hash of the secret. A publisher names it to mark the secret as an example. */
  readonly id: string;
}

export interface Inspection {
  readonly items: readonly InventoryItem[];
  /** The key is older than the word "restriction", and is stored and released. */
  readonly restraints: readonly Restriction[];
  readonly findings: readonly Finding[];
  readonly secrets: readonly SecretSpan[];
  /** Tests and documents that no harness loads, and that nothing else in the package names. */
  readonly unusedFiles?: readonly string[];
}

/** Nothing in it runs, grants or restricts anything. */
export function isTextOnly({ items, restraints }: Inspection): boolean {
  return items.length === 0 && restraints.length === 0;
}
