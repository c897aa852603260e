import { execFile } from "node:child_process";
import { promisify } from "node:util";

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

export interface Invocation {
  readonly args: readonly string[];
  readonly cwd: string;
  /** The whole environment. Nothing is inherited. */
  readonly env: Readonly<Record<string, string>>;
}

export async function timed<T>(work: () => Promise<T>): Promise<{ seconds: number; result: T }> {
  const start = performance.now();
  const result = await work();
  return { seconds: (performance.now() - start) / 1000, result };
}

/** Wall-clock time from a Node process's start to its exit. It throws if the process fails. */
export async function timeProcess({ args, cwd, env }: Invocation) {
  const options = { cwd, env: env as NodeJS.ProcessEnv, maxBuffer: MAX_OUTPUT_BYTES };
  const { seconds, result } = await timed(() => promisify(execFile)(process.execPath, args, options));
  return { seconds, ...result };
}

export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const [lower, upper] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  if (lower === undefined || upper === undefined) throw new Error("Nothing was measured.");
  return (lower + upper) / 2;
}

/** The least sample that `percent` of all samples do not exceed. */
export function percentile(samples: readonly number[], percent: number): number {
  const found = samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
  if (found === undefined) throw new Error("Nothing was measured.");
  return found;
}
