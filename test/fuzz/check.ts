import fc from "fast-check";
import { test } from "vitest";
import { type AppError, isAppError } from "@/lib/core/errors";

// `npm run fuzz` sets both. Without them every run tries the same few inputs.
const SEED = Number(process.env.SKILLCRIB_FUZZ_SEED ?? 1);
const SCALE = Number(process.env.SKILLCRIB_FUZZ_SCALE ?? 1);
/** An input that takes this long has hung, however slow the machine. */
const HANG_MS = 45_000;

/** A test that tries `runs` inputs, times the scale, and reports the smallest one that fails. */
export function fuzz<T>(name: string, runs: number, inputs: fc.Arbitrary<T>, check: (input: T) => unknown) {
  const property = fc.asyncProperty(inputs, async (input) => void (await check(input)));
  const options = { seed: SEED, numRuns: Math.ceil(runs * SCALE), timeout: HANG_MS };
  test(name, { timeout: 300_000 * Math.ceil(SCALE) }, () => fc.assert(property, options));
}

/** The result, or the refusal. Any other error is a crash, and fails the test. */
export async function outcomeOf<T>(read: () => T | Promise<T>): Promise<{ result?: T; refusal?: AppError }> {
  try {
    return { result: await read() };
  } catch (error) {
    if (!isAppError(error)) throw error;
    return { refusal: error };
  }
}

/** Whether Postgres and UTF-8 can hold every text and key in the value. */
export function isStorable(value: unknown): boolean {
  if (typeof value === "string") return value.isWellFormed() && !value.includes("\0");
  if (typeof value !== "object" || value === null) return true;
  return Object.entries(value).every(([key, item]) => isStorable(key) && isStorable(item));
}
