import type { HookDialect } from "@/lib/harnesses/kit/hook-dialect";

export type Major = 1 | 2;

/** OpenCode 1, OpenCode 2 and Kilo share one design. This is what sets one of their layouts apart. */
export interface Variant {
  /** The generation of the config format. */
  readonly major: Major;
  /** The folders that hold `skills/`, `agents/` and so on. Exports go to the first. */
  readonly folders: readonly [string, ...string[]];
  readonly configFiles: readonly [string, ...string[]];
  readonly contextFile: string;
  /** `{env:NAME}` in these config files stops the program. */
  readonly refusesVariables?: true;
  readonly hooks: HookDialect;
  /** The generated hook plugin's code, where OpenCode 1's would not load. */
  readonly hookEntry?: string;
}

/** Whether something was written with these harnesses' own names for tools and models. */
export function isOfFamily({ harness }: { readonly harness: string }): boolean {
  return ["opencode", "opencode_v2", "kilo"].includes(harness);
}

/** Each folder's plural and singular subfolder for one kind of thing. */
export function subfolders({ folders: [first, ...others] }: Variant, noun: string): [string, ...string[]] {
  const both = (folder: string): [string, string] => [`${folder}/${noun}s`, `${folder}/${noun}`];
  return [...both(first), ...others.flatMap(both)];
}
