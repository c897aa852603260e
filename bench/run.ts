import { mkdtemp, rm } from "node:fs/promises";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import type { HubOptions, HubProcess } from "@/test/hub-process";
import type { Benchmark, BenchOptions, Section } from "./benchmark";
import { startBenchHub } from "./hub";
import { largest, type Memory, peakMemory } from "./memory";
import { describeMachine } from "./report";

export interface BenchResult extends Section {
  /** Of the largest hub that the benchmark started. */
  readonly peak: Memory;
  readonly machine: string;
  /** The machine's load average before the benchmark. */
  readonly load: number;
}

/** Runs a benchmark, and clears up after it. */
export async function runBenchmark(benchmark: Benchmark, { small }: BenchOptions): Promise<BenchResult> {
  const [load = 0] = loadavg();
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

  const section = await benchmark({ scratch, startHub, say, small }).finally(async () => {
    await Promise.all(hubs.map((hub) => hub.stop()));
    await rm(scratch, { recursive: true, force: true });
  });
  return { ...section, peak: largest(await Promise.all(peaks)), machine: describeMachine(), load };
}
