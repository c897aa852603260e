import { availableParallelism, cpus, totalmem, type } from "node:os";
import type { Aim, Section } from "./benchmark";
import { median } from "./timing";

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

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function summary(aims: readonly Aim[]): string {
  return table(
    ["Measure", "Aim", "Measured", "Verdict"],
    aims.map(({ measure, aim, measured, held }) => [measure, aim, measured, held ? "Held" : "**Missed**"]),
  );
}

/** The whole of docs/performance.md. */
export function page(sections: readonly Section[], loadBefore: number): string {
  const processor = `${availableParallelism()} cores (${cpus()[0]?.model.trim()})`;
  const memory = `${Math.round(totalmem() / GIB)} GiB of memory`;
  const opening = `# Performance

This page says how fast the hub and the client are, and how much memory the hub needs. The first table sets each result
against its aim. Most aims are ratios to another program on the same machine, so they depend little on the hardware.
The sections after it give the figures and say how they were measured.

The median is the middle sample. p95 and p99 are the times within which 95 and 99 in 100 requests were answered. Where
several things are compared, they take turns, so that a busy moment on the machine slows all of them alike.

\`npm run bench\` measures every figure here in one run, and writes this page. It needs npm and \`micromamba\`, to install
its [pinned programs](contributors/testing.md#outside-programs). \`npm run bench -- NAME\` prints one benchmark and writes nothing.

The machine had ${processor} and ${memory}, and ran ${type()} on ${process.arch}.
Its load average before the run was ${loadBefore.toFixed(2)}. The hub, its Postgres and the timed programs all ran on that
machine, so no network delay is included.`;
  const parts = [
    opening,
    summary(sections.flatMap(({ aims }) => aims)),
    ...sections.map(({ markdown }) => markdown),
  ];
  return `${parts.join("\n\n")}\n`;
}
