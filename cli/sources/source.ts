import type { Context } from "../terminal/context";
import type { InstallRoot, Saved, Wanted } from "../writes";

export interface SyncOptions {
  readonly user?: boolean;
  readonly yes?: boolean;
  readonly force?: boolean;
  readonly dryRun?: boolean;
  readonly check?: boolean;
  readonly offline?: boolean;
  /** Fail rather than change the lockfile. */
  readonly frozen?: boolean;
  /** At a harness's start: ask nothing, wait little, and do what can be done. */
  readonly unattended?: boolean;
  /** For this run, in place of the active profile. */
  readonly profile?: string;
  readonly json?: boolean;
  readonly verbose?: boolean;
}

export interface SyncRun {
  readonly context: Context;
  readonly root: InstallRoot;
  readonly options: SyncOptions;
}

export interface Notice {
  /** A `failure` lets the run go on, and makes its exit code 1. */
  readonly level: "info" | "warning" | "failure";
  readonly code: string;
  readonly message: string;
  /** What was asked for and did not arrive, in a few words. */
  readonly withheld?: string;
}

export const info = (code: string, message: string): Notice => ({ level: "info", code, message });
export const warning = (code: string, message: string): Notice => ({ level: "warning", code, message });

/** Something that will run or be granted. The user agrees to it once on each machine. */
export interface Runnable {
  readonly owner: string;
  /** Changes whenever what runs does. */
  readonly digest: string;
  readonly kind: string;
  readonly command: string;
  readonly when: string;
  /** The user typed it in this very command. */
  readonly isAgreed?: boolean;
  /** It is this client's own code. Whoever agreed to it once is not asked again when a newer client changes it. */
  readonly isClientsOwn?: boolean;
}

/** All that one source adds to a sync. */
export interface Contribution {
  readonly wanted: readonly Wanted[];
  /** What a clone may have brought along. Where it is found unchanged, it counts as ours. */
  readonly formerly?: readonly Wanted[];
  /** A key for each install in `wanted`. The install record keeps them, to tell later which installs came with a clone. */
  readonly seen?: readonly string[];
  /** Paths that were ours, and are the user's from now on. */
  readonly released?: readonly string[];
  /** Paths that it read. If one changes, the next run is a full one. */
  readonly watched?: readonly string[];
  readonly saved?: readonly Saved[];
  readonly runs?: readonly Runnable[];
  readonly notices?: readonly Notice[];
  onApplied?(): Promise<void>;
  /** What `Source.fingerprint` will give once this is applied. Without it, the next run is a full one. */
  readonly fingerprint?: string;
}

/** One origin of what a sync installs: the hub's packages, or the project's own `.agents/`. */
export interface SyncSource {
  /** Quick, and changes whenever `collect` would give something else. Nothing means "collect in any case". */
  fingerprint(run: SyncRun): Promise<string | undefined>;
  /** Everything that this source wants. `earlier` is what the sources before it want. */
  collect(run: SyncRun, earlier: readonly Wanted[]): Promise<Contribution>;
}
