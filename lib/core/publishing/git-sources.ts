import type { Skipped } from "../files/tree";

/** A marketplace's entry for a plugin that lives elsewhere. Without a `url`, it is not in a git repository. */
export interface RemoteEntry {
  readonly name: string;
  readonly url?: string;
  readonly ref?: string;
  readonly path?: string;
}

/** A package that a git source holds, or once held. */
export interface SourcePackage {
  readonly name: string;
  readonly root: string;
  readonly outcome: "submitted" | "unchanged" | "refused" | "removed";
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
