import type { Saved } from "@/cli/writes";
import type { Wanted } from "@/cli/writes/wanted";

/** One value of a JSON file. Without a value the key is removed. */
export interface Setting {
  readonly key: readonly string[];
  readonly value?: unknown;
}

/** What a command changes in the project's source, in the same step as the sync. */
export interface ProjectIntent {
  readonly config?: readonly Setting[];
  readonly local?: readonly Setting[];
  readonly saved?: readonly Saved[];
  /** Entries of the harnesses' files that the source now defines, as they stand. They become ours. */
  readonly adopted?: readonly Wanted[];
  /** Rules in `.gitignore` that hide a whole folder of a harness give way to exact ones. */
  readonly mendsIgnoreRules?: boolean;
  /** A server that the user has just typed, and need not agree to again. */
  readonly typed?: string;
  /** The user has agreed to record the folder as trusted. */
  readonly trust?: boolean;
}
