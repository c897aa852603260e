import { setTimeout as sleep } from "node:timers/promises";
import { ADMIN, type HubProcess } from "@/test/hub-process";
import { signIn } from "@/test/sign-in";
import type { Aim, BenchContext, Section } from "./benchmark";
import { openPage, release, request, TEAM, untilIdle } from "./hub";
import { largest, type Memory, memoryNow, total } from "./memory";
import { table } from "./report";
import type { BenchResult } from "./run";
import { generateSkills } from "./skills";

const AIM_IDLE_BYTES = 350e6;
const AIM_PEAK_BYTES = 768e6;
const SKILLS = 100;
const SETTLE_SECONDS = 5;
const REST_SECONDS = 75;
const PAGES = ["", `packages/${TEAM}/skill-0001`, `collections/${TEAM}/all`, "review"];
const CATALOGS = ["skills/index.json", "plugins/index.json"];

const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

const cells = (memory: Memory) => [memory.hub, memory.postgres, total(memory)].map(megabytes);

function memoryAim(measure: string, memory: Memory, limit: number): Aim {
  const measured = megabytes(total(memory));
  return { measure, aim: `at most ${megabytes(limit)}`, measured, held: total(memory) <= limit };
}

async function use(hub: HubProcess): Promise<void> {
  await release(hub, generateSkills(SKILLS));
  await untilIdle(hub);
  const cookie = await signIn(hub.url, ADMIN.email, ADMIN.password);
  for (const path of PAGES) await openPage(hub, cookie, path, "</html>");
  for (const path of CATALOGS)
    await (await request(`${hub.url}/c/${TEAM}/all/${path}`, hub.adminToken)).text();
}

export async function benchIdle({ startHub, say }: BenchContext): Promise<Section> {
  const hub = await startHub();
  await sleep(SETTLE_SECONDS * 1000);
  const started = await memoryNow(hub.pid);
  say("Using the hub, then leaving it alone");
  await use(hub);
  await sleep(REST_SECONDS * 1000);
  const rested = await memoryNow(hub.pid);
  const figures = table(
    ["When", "Hub", "Postgres", "Together"],
    [
      [`${SETTLE_SECONDS} s after its first start`, ...cells(started)],
      [`${REST_SECONDS} s after it was last used`, ...cells(rested)],
    ],
  );
  return {
    aims: [memoryAim("Memory when idle, with Postgres", largest([started, rested]), AIM_IDLE_BYTES)],
    markdown: `## Memory when idle

${figures}

In between, ${SKILLS} skills are published and approved, a person signs in and opens ${PAGES.length} pages, and ${CATALOGS.length} catalogs are pulled.
The hub's figure is its resident size. Postgres's is the sum of its processes' proportional set sizes (PSS), so the
memory that they share counts once.`,
  };
}

export function peakSection(results: ReadonlyMap<string, BenchResult>): Section {
  const peaks = [...results].map(([name, { peak }]) => ({ name, peak }));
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
the largest resident size that the kernel recorded for it. Postgres's is sampled twice a second.
The two peaks are added even where they did not coincide.`,
  };
}
