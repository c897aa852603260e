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

\`npm run bench\` measures every figure here in one run, and writes this page. It needs npm and \`micromamba\`, to install
its [pinned programs](contributors/testing.md#outside-programs). \`npm run bench -- NAME\` prints one benchmark and writes nothing.

The machine had ${processor} and ${memory}, and ran ${type()} on ${process.arch}.
Its load average before the run was ${loadBefore.toFixed(2)}. The hub, its Postgres and the timed programs shared it, and
spoke over loopback.`;
  const parts = [
    opening,
    summary(sections.flatMap(({ aims }) => aims)),
    ...sections.map(({ markdown }) => markdown),
  ];
  return `${parts.join("\n\n")}\n`;
}
