// With no argument, runs every benchmark and writes docs/performance.md. With names, prints those alone.
import { writeFile } from "node:fs/promises";
import { loadavg } from "node:os";
import { join } from "node:path";
import { CHECKOUT } from "@/test/hub-process";
import type { Benchmark } from "./benchmark";
import { benchBrowse } from "./browse";
import { benchClient } from "./client";
import { benchClone } from "./delivery/clone";
import { benchRebuild } from "./delivery/rebuild";
import { benchServing } from "./delivery/serving";
import { benchIdle, peakSection } from "./footprint";
import { benchPublish } from "./publish";
import { page } from "./report";
import { type BenchResult, runBenchmark } from "./run";
import { benchUpload } from "./upload";

const BENCHMARKS = new Map<string, Benchmark>([
  ["serving", benchServing],
  ["clone", benchClone],
  ["publish", benchPublish],
  ["browse", benchBrowse],
  ["rebuild", benchRebuild],
  ["upload", benchUpload],
  ["client", benchClient],
  ["idle", benchIdle],
]);

const chosen = process.argv.slice(2);
const unknown = chosen.filter((name) => !BENCHMARKS.has(name));
if (unknown.length > 0) {
  const known = [...BENCHMARKS.keys()].join(", ");
  process.stderr.write(`There is no benchmark named ${unknown.join(" or ")}. There are: ${known}.\n`);
  process.exit(2);
}

const [loadBefore = 0] = loadavg();
const results = new Map<string, BenchResult>();
for (const [name, benchmark] of BENCHMARKS) {
  if (chosen.length === 0 || chosen.includes(name)) results.set(name, await runBenchmark(benchmark));
}
const text = page([...results.values(), peakSection(results)], loadBefore);
if (chosen.length === 0) await writeFile(join(CHECKOUT, "docs/performance.md"), text);
process.stdout.write(text);
