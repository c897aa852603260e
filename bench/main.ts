import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Argument, Option, program } from "commander";
import { CHECKOUT } from "@/test/hub-process";
import type { Benchmark, BenchOptions } from "./benchmark";
import { benchBrowse } from "./browse";
import { benchCollectionPages } from "./browse/collection-pages";
import { benchSearch } from "./browse/search";
import { benchClient } from "./client";
import { benchCrowd } from "./crowd";
import { benchClone } from "./delivery/clone";
import { benchGitea } from "./delivery/gitea";
import { benchRebuild } from "./delivery/rebuild";
import { benchServing } from "./delivery/serving";
import { benchIdle, peakSection } from "./footprint";
import { benchIsolation } from "./isolation";
import { benchPublish } from "./publish";
import { page } from "./report";
import { record, recorded } from "./results";
import { type BenchResult, runBenchmark } from "./run";

const BENCHMARKS = new Map<string, Benchmark>([
  ["crowd", benchCrowd],
  ["isolation", benchIsolation],
  ["serving", benchServing],
  ["gitea", benchGitea],
  ["clone", benchClone],
  ["publish", benchPublish],
  ["pages", benchCollectionPages],
  ["search", benchSearch],
  ["browse", benchBrowse],
  ["rebuild", benchRebuild],
  ["client", benchClient],
  ["idle", benchIdle],
]);
const NAMES = [...BENCHMARKS.keys()];

const { args: chosen } = program
  .name("npm run bench --")
  .description("Prints the named benchmarks. With no name, runs and records them all.")
  .addArgument(new Argument("[names...]").choices(NAMES))
  .option("--record", "put the results in docs/performance.md, and keep the others there")
  .addOption(new Option("--small", "shrink the larger ones, to see that they run").conflicts("record"))
  .parse();
const options = program.opts<BenchOptions & { record?: boolean }>();
const recording = options.record || (chosen.length === 0 && !options.small);

const pageOf = (results: ReadonlyMap<string, BenchResult>) => page(results, peakSection(results));

const results = new Map<string, BenchResult>();
for (const [name, benchmark] of BENCHMARKS) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const result = await runBenchmark(benchmark, options);
  results.set(name, result);
  if (!recording) continue;
  await record(name, result);
  await writeFile(join(CHECKOUT, "docs/performance.md"), pageOf(await recorded(NAMES)));
}
process.stdout.write(pageOf(results));
