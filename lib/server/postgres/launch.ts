import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { createInterface } from "node:readline";
import type { SystemAccount } from "./account";

/** A folder of database files, and the means to run programs on it. */
export interface Cluster {
  readonly folder: string;
  readonly bin: string;
  readonly account?: SystemAccount;
}

export interface Launched {
  readonly child: ChildProcess;
  /** The exit code, once the program has ended. */
  readonly ended: Promise<number | null>;
  /** The last lines that it wrote to stderr about itself. */
  readonly lastLines: readonly string[];
}

const KEPT_LINES = 20;
/** Written for each client that connects while the server starts or stops. It is never the cause of a failure. */
const CLIENT_TURNED_AWAY = /^FATAL: +the database system is /;

/**
 * The cluster's folder as its programs see it. Another account may be barred from a parent folder,
 * such as root's home, so it gets the folder already open, as descriptor 3.
 */
export function folderArgument({ folder, account }: Cluster): string {
  return account ? "/proc/self/fd/3" : folder;
}

export function launch(
  cluster: Cluster,
  command: string,
  args: readonly string[],
  onLine?: (line: string) => void,
): Launched {
  const descriptor = openSync(cluster.folder, "r");
  const child = spawn(command, args, {
    ...cluster.account,
    cwd: "/",
    env: { PATH: "/usr/bin:/bin", LC_ALL: "C", TZ: "UTC" } as unknown as NodeJS.ProcessEnv,
    stdio: ["pipe", "ignore", "pipe", descriptor],
    // Ctrl-C must reach the hub alone, which stops Postgres after its last request.
    detached: true,
  });
  closeSync(descriptor);

  const lastLines: string[] = [];
  const record = (line: string) => {
    if (!CLIENT_TURNED_AWAY.test(line) && lastLines.push(line) > KEPT_LINES) lastLines.shift();
    onLine?.(line);
  };
  if (child.stderr) createInterface({ input: child.stderr }).on("line", record);
  child.on("error", (error) => record(error.message));
  // A program that ended before reading its input is reported through its exit code.
  child.stdin?.on("error", () => {});
  return { child, lastLines, ended: new Promise((resolve) => child.once("close", resolve)) };
}

/** The line that best says why a program failed. */
export function failureOf({ lastLines }: Launched): string {
  const line = lastLines.find((text) => /FATAL|PANIC|error/.test(text)) ?? lastLines.at(-1);
  return line?.trim() ?? "it gave no reason";
}
