// Each benchmark's last recorded result. docs/performance.md is made from these, so one can be measured again alone.
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CHECKOUT } from "@/test/hub-process";
import type { BenchResult } from "./run";

const fileOf = (name: string) => join(CHECKOUT, "bench/results", `${name}.json`);

export function record(name: string, result: BenchResult): Promise<void> {
  return writeFile(fileOf(name), `${JSON.stringify(result, null, 2)}\n`);
}

export async function recorded(names: readonly string[]): Promise<Map<string, BenchResult>> {
  const results = new Map<string, BenchResult>();
  for (const name of names) {
    if (existsSync(fileOf(name))) results.set(name, JSON.parse(await readFile(fileOf(name), "utf8")));
  }
  return results;
}
