// A hub's memory, read from Linux's /proc.
import { readdir, readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

const SAMPLE_MS = 500;

/** In bytes. */
export interface Memory {
  readonly hub: number;
  readonly postgres: number;
}

export const total = ({ hub, postgres }: Memory) => hub + postgres;

export function largest(samples: readonly Memory[]): Memory {
  const [first] = samples.toSorted((a, b) => total(b) - total(a));
  if (!first) throw new Error("No hub's memory was watched.");
  return first;
}

/** A process that has just ended has no files. */
const read = (path: string) => readFile(path, "utf8").catch(() => "");

async function field(pid: number, file: string, name: string): Promise<number> {
  const text = await read(`/proc/${pid}/${file}`);
  const [, kibibytes = 0] = new RegExp(`^${name}:\\s+(\\d+) kB`, "m").exec(text) ?? [];
  return Number(kibibytes) * 1024;
}

async function descendants(pid: number): Promise<number[]> {
  const found: number[] = [];
  for (const thread of await readdir(`/proc/${pid}/task`).catch(() => [])) {
    const children = (await read(`/proc/${pid}/task/${thread}/children`)).split(" ").filter(Boolean);
    for (const child of children.map(Number)) found.push(child, ...(await descendants(child)));
  }
  return found;
}

/** Postgres's processes share their buffers, which the proportional size counts once. */
async function postgresOf(hub: number): Promise<number> {
  const sizes = await Promise.all((await descendants(hub)).map((pid) => field(pid, "smaps_rollup", "Pss")));
  return sizes.reduce((sum, size) => sum + size, 0);
}

export async function memoryNow(pid: number): Promise<Memory> {
  const memory = { hub: await field(pid, "status", "VmRSS"), postgres: await postgresOf(pid) };
  if (!memory.hub || !memory.postgres) throw new Error("/proc does not show the hub and its Postgres.");
  return memory;
}

/** Resolves, once the hub has ended, to the most that each part ever held. */
export async function peakMemory(pid: number): Promise<Memory> {
  const peak = { hub: 0, postgres: 0 };
  for (;;) {
    const highWater = await field(pid, "status", "VmHWM");
    if (!highWater) return peak;
    peak.hub = highWater;
    peak.postgres = Math.max(peak.postgres, await postgresOf(pid));
    await sleep(SAMPLE_MS);
  }
}
