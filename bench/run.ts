import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { HubOptions, HubProcess } from "@/test/hub-process";
import type { Benchmark, Section } from "./benchmark";
import { startBenchHub } from "./hub";
import { type Memory, peakMemory } from "./memory";

export interface BenchResult extends Section {
  /** One for each hub that the benchmark started. */
  readonly peaks: readonly Memory[];
}

/** Runs a benchmark, and clears up after it. */
export async function runBenchmark(benchmark: Benchmark): Promise<BenchResult> {
  const scratch = await mkdtemp(join(tmpdir(), "skillcrib-bench-"));
  const hubs: HubProcess[] = [];
  const peaks: Promise<Memory>[] = [];
  const startHub = async (options?: HubOptions) => {
    const hub = await startBenchHub(options);
    hubs.push(hub);
    peaks.push(peakMemory(hub.pid));
    return hub;
  };
  const say = (step: string) => void process.stderr.write(`${step}\n`);

  const section = await benchmark({ scratch, startHub, say }).finally(async () => {
    await Promise.all(hubs.map((hub) => hub.stop()));
    await rm(scratch, { recursive: true, force: true });
  });
  return { ...section, peaks: await Promise.all(peaks) };
}
