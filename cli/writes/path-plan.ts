import type { Stats } from "node:fs";
import type { PathRecord } from "./install-record";
import type { InstallRoot } from "./install-root";
import type { WantedPath } from "./wanted-paths";

export interface Change {
  readonly action: "add" | "update" | "remove";
  readonly path: string;
  /** The entry or section, in a shared file. */
  readonly part?: string;
  readonly owners: readonly string[];
}

/** Something that the plan leaves alone, and `--force` would not. */
export interface Obstacle extends Change {
  /** `edited`: it was ours and has been changed. `foreign`: it was never ours. */
  readonly reason: "edited" | "foreign";
  /** Other content has to go there, so a run without it would be half an install. */
  readonly blocks: boolean;
}

export type Write =
  | { readonly kind: "remove" }
  | { readonly kind: "link"; readonly to: string }
  | {
      readonly kind: "file";
      readonly bytes: Uint8Array;
      /** Exact permissions, or those that the umask narrows. */
      readonly mode: number;
      /** It holds the user's own content: it keeps its mode, and is flushed to the disk before the swap. */
      readonly isUsersFile?: boolean;
    };

/** One path as the planner finds it. */
export interface PathState {
  readonly root: InstallRoot;
  readonly path: string;
  readonly stats: Stats | undefined;
  readonly wantedHere: WantedPath | undefined;
  readonly record: PathRecord | undefined;
  /** What an earlier install, perhaps on another machine, wanted here. */
  readonly former: WantedPath | undefined;
  readonly force: boolean;
  isPaused(owners: readonly string[]): boolean;
}

/** What becomes of one path. */
export interface PathPlan {
  readonly write?: Write;
  readonly record?: PathRecord;
  readonly changes?: readonly Change[];
  readonly obstacles?: readonly Obstacle[];
}

export interface Step {
  readonly path: string;
  readonly write: Write;
  /** The path's signature when it was planned, if it was there. */
  readonly seen?: string;
  /** The new folder that it arrives in, together with every other file there. */
  readonly within?: string;
}

export interface StagedStep extends Step {
  /** Its name in the stage: the step's number, or its path below that of a new folder. */
  readonly name: string;
}
