import type { Aim, Section } from "./benchmark";
import { type Memory, total } from "./memory";
import { table } from "./report";
import type { Outcome } from "./stage";

const AIM_PEAK_BYTES = 768e6;

const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

const cells = (memory: Memory) => [memory.hub, memory.postgres, total(memory)].map(megabytes);

function largest(samples: readonly Memory[]): Memory {
  const [first] = samples.toSorted((a, b) => total(b) - total(a));
  if (!first) throw new Error("No hub's memory was watched.");
  return first;
}

function memoryAim(measure: string, memory: Memory, limit: number): Aim {
  const measured = megabytes(total(memory));
  return { measure, aim: `at most ${megabytes(limit)}`, measured, held: total(memory) <= limit };
}

export function peakSection(outcomes: ReadonlyMap<string, Outcome>): Section {
  const peaks = [...outcomes].map(([name, { peaks }]) => ({ name, peak: largest(peaks) }));
  const figures = table(
    ["Benchmark", "Hub", "Postgres", "Together"],
    peaks.map(({ name, peak }) => [`\`${name}\``, ...cells(peak)]),
  );
  const worst = largest(peaks.map(({ peak }) => peak));
  return {
    aims: [memoryAim("Memory at its peak, with Postgres", worst, AIM_PEAK_BYTES)],
    markdown: `## Memory at its peak

${figures}

Each benchmark has its own hubs, watched from their start to their stop, so filling them counts too. The hub's figure is
the kernel's high-water mark of its resident size. Postgres's is the summed proportional size of its processes, sampled
twice a second. The two peaks are added even where they did not coincide.`,
  };
}
