import type { Skipped } from "../files/tree";
import type { Offer } from "./offers";

/** A marketplace's entry for a plugin that lives elsewhere. Without a `url`, it is not in a git repository. */
export interface RemoteEntry {
  readonly name: string;
  readonly description?: string;
  readonly url?: string;
  readonly ref?: string;
  readonly path?: string;
}

/** `offered`: it is not followed. `withdrawn`: the hub that this source follows has emptied it. */
export const SOURCE_OUTCOMES = [
  "submitted",
  "unchanged",
  "refused",
  "removed",
  "offered",
  "withdrawn",
] as const;

/** Which packages a source follows where nobody has chosen: those that an upload would submit, those that are probably meant, or none. */
export const NEW_PACKAGES = ["submit", "suggested", "offer"] as const;
export type NewPackages = (typeof NEW_PACKAGES)[number];

/** What a hub serves in place of a plugin that it has withdrawn. */
export const EMPTIED_PLUGIN = {
  version: "0.0.0",
  description: "Withdrawn from the hub. It is empty, and can be uninstalled.",
};

/** A package that a git source holds, or once held. */
export interface SourcePackage {
  readonly name: string;
  readonly root: string;
  /** Its root, and more where packages share that. The first release did not record it. */
  readonly place?: string;
  readonly outcome: (typeof SOURCE_OUTCOMES)[number];
  readonly description?: string;
  readonly offer?: Offer;
  /** The digest of the last tree that the hub took from this source. */
  readonly digest?: string;
  readonly version?: string;
  readonly refusal?: {
    readonly code: string;
    readonly message: string;
    readonly details: Readonly<Record<string, unknown>>;
  };
}

/** What the last commit that could be read held. */
export interface SourceContents {
  readonly packages: readonly SourcePackage[];
  readonly skipped: readonly Skipped[];
  readonly remoteEntries: readonly RemoteEntry[];
}

export const COMMIT_ID = /^[0-9a-f]{40}$/;
