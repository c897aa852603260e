import type { Environment, Terminal } from "./terminal";

export type Stdin = NodeJS.ReadableStream & { readonly isTTY?: boolean };

/** All that a command knows of the process it runs in. */
export interface Context {
  readonly env: Environment;
  readonly cwd: string;
  readonly platform: NodeJS.Platform;
  /** A function, since merely opening the standard input takes time. */
  stdin(): Stdin;
  /** Results. */
  readonly out: Terminal;
  /** Errors and warnings, so that results can be piped. */
  readonly err: Terminal;
}

export const EXIT = {
  ok: 0,
  /** The command ran, and its answer is no: a failed check, or a package left out. */
  failed: 1,
  /** The command could not run: wrong usage, unreadable input, or a request that the hub refused. */
  error: 2,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
