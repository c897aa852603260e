import { availableParallelism, cpus, totalmem, type } from "node:os";
import type { Aim, Section } from "./benchmark";
import { median, percentile } from "./timing";

const GIB = 1024 ** 3;

export function duration(seconds: number): string {
  if (seconds < 0.1) return `${(seconds * 1000).toFixed(1)} ms`;
  return seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(2)} s`;
}

/** The cells under "Median" and "Range". */
export function spread(samples: readonly number[]): string[] {
  return [
    duration(median(samples)),
    `${duration(Math.min(...samples))} to ${duration(Math.max(...samples))}`,
  ];
}

export const whole = (value: number) => Math.round(value).toLocaleString("en");

export const LATENCY_COLUMNS = ["Requests", "Median", "p99", "Slowest"];

export function latencies(samples: readonly number[]): string[] {
  return [whole(samples.length), ...[50, 99, 100].map((percent) => duration(percentile(samples, percent)))];
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function summary(aims: readonly Aim[]): string {
  return table(
    ["Measure", "Aim", "Measured", "Verdict"],
    aims.map(({ measure, aim, measured, held }) => [measure, aim, measured, held ? "Held" : "**Missed**"]),
  );
}

export function describeMachine(): string {
  const processor = `${availableParallelism()} cores (${cpus()[0]?.model.trim()})`;
  return `${processor}, ${Math.round(totalmem() / GIB)} GiB, ${type()} on ${process.arch}`;
}

type Results = ReadonlyMap<string, Section & { readonly machine: string; readonly load: number }>;

function howToMeasure(results: Results): string {
  const runs = table(
    ["Benchmark", "Machine", "Load average before it"],
    [...results].map(([name, { machine, load }]) => [`\`${name}\``, machine, load.toFixed(2)]),
  );
  return `## How to measure

| Command | Does |
| --- | --- |
| \`npm run bench\` | Measures every figure here, and writes this page |
| \`npm run bench -- NAME…\` | Prints those benchmarks, and writes nothing |
| \`npm run bench -- --record NAME…\` | Replaces their figures on this page. The others come from \`bench/results/\` |
| \`npm run bench -- --small NAME…\` | Shrinks those on real packages, to see that they run |

They need npm and \`micromamba\`, to install their [pinned programs](contributors/testing.md#outside-programs). *Real* plugins
and skills come from the [corpus](contributors/testing.md), which \`SKILLCRIB_CORPUS\` names. To have more than it holds,
plugins are copied under new names, with a new line in each Markdown file. They are converted for a harness when first
asked for, and not ahead. The hub's limit on writes is raised, so that one token can fill it.

The hub, its Postgres and the timed programs all ran on one machine, so no network delay is included.

${runs}`;
}

/** What is known of each measure that has missed its aim, by the start of its name. */
const WHY_MISSED = {
  "Serving: a 4 kB file":
    "The aim is the ratio of the first release, and the difference is within the range of the rounds. In a profile, the hub's own code takes about an eighth of the time. The rest is Node's HTTP server and the kernel.",
  "Clone of a 300-plugin marketplace": "The difference is within the range of the rounds.",
  "Client: `add`":
    "In a profile, writing the files takes a fifth of the time, and waiting for the hub another fifth. The rest is many small steps, such as loading the client, checking names for clashes and writing the journal.",
  "After one of 1,000 packages changes":
    "Only the changed package is read again, but the gate still runs for every package, and the whole index is written and compressed.",
  "Memory at its peak":
    "The peak comes when one person sends two uploads of 100 MB and opens 100 pages at once. So that nobody waits, delivery, the pages and up to four busy workers each have a thread with a heap of its own, and together they hold about 450 MB. An upload is unpacked in memory on top of that, and the C library keeps much of the memory after it is freed. Importing from disk would make all of the import code asynchronous, and it also runs in the browser.",
};

function misses(aims: readonly Aim[]): string[] {
  const reasons = aims.flatMap(({ measure, held }) => {
    const [, why] = Object.entries(WHY_MISSED).find(([start]) => measure.startsWith(start)) ?? [];
    return held || !why ? [] : `- **${measure}.** ${why}`;
  });
  return reasons.length > 0 ? ["## Why aims are missed", reasons.join("\n")] : [];
}

/** The whole of docs/performance.md. */
export function page(results: Results, memory: Section): string {
  const sections = [...results.values(), memory];
  const aims = sections.flatMap((section) => section.aims);
  const opening = `# Performance

This page says how fast the hub and the client are, and how much memory the hub needs. The first table sets each result
against its aim. Most aims are ratios to another program on the same machine, so they depend little on the hardware.
The sections after it give the figures and say how they were measured.

The median is the middle sample. p95 and p99 are the times within which 95 and 99 in 100 requests were answered. Where
several things are compared, they take turns, so that a busy moment on the machine slows all of them alike.`;
  const parts = [
    opening,
    summary(aims),
    ...misses(aims),
    ...sections.map(({ markdown }) => markdown),
    howToMeasure(results),
  ];
  return `${parts.join("\n\n")}\n`;
}
