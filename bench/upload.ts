// How a large upload bears on the harnesses that poll meanwhile.
import { randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { Agent, get } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { zipSync } from "fflate";
import type { HubProcess } from "@/test/hub-process";
import type { BenchContext, Section } from "./benchmark";
import { release, TEAM, untilIdle } from "./hub";
import { duration, table } from "./report";
import { generateSkills, writerFrom } from "./skills";
import { median, percentile, timed, timeProcess } from "./timing";

const CATALOG_SKILLS = 300;
const ROUNDS = 3;
const POLL_EVERY_MS = 4;
const IDLE_MS = 3000;
const PACKAGES = 50;
const PAGES_EACH = 30;
const UPLOAD_BYTES = 100e6;
const LARGEST_ASSET_BYTES = 25e6;
const AIM_TIMES = 5;
const AIM_SECONDS = 0.05;

/** Text, which is scanned, and assets that do not compress. Each round's bytes are new to the hub. */
function largeUpload(round: number): Uint8Array {
  const write = writerFrom(1000 + round);
  const files: Parameters<typeof zipSync>[0] = {};
  for (let number = 0; number < PACKAGES; number++) {
    const name = `large-${round}-${number}`;
    files[`${name}/SKILL.md`] = Buffer.from(write.skillFile(name));
    for (let page = 0; page < PAGES_EACH; page++)
      files[`${name}/references/${page}.md`] = Buffer.from(write.page());
    const size = number === 0 ? LARGEST_ASSET_BYTES : (UPLOAD_BYTES - LARGEST_ASSET_BYTES) / (PACKAGES - 1);
    files[`${name}/assets/data.bin`] = [randomBytes(Math.ceil(size)), { level: 0 }];
  }
  return zipSync(files);
}

/** Sent by a process of its own, so that sending it does not delay the polls that are timed. */
const SENDER = `
const [url, file] = process.argv.slice(1);
const headers = { authorization: "Bearer " + process.env.TOKEN };
const request = require("node:http").request(url, { method: "POST", headers }, (answer) => answer.pipe(process.stdout));
require("node:fs").createReadStream(file).pipe(request);`;

async function send(hub: HubProcess, file: string, cwd: string): Promise<number> {
  const args = ["-e", SENDER, `${hub.url}/api/v1/teams/${TEAM}/uploads`, file];
  const { seconds, stdout } = await timeProcess({
    args,
    cwd,
    env: { TOKEN: hub.adminToken },
  });
  const { packages = [] } = JSON.parse(stdout) as { packages?: { created: boolean }[] };
  if (packages.filter(({ created }) => created).length !== PACKAGES)
    throw new Error(`The upload gave ${stdout}`);
  return seconds;
}

function catalogReader(hub: HubProcess, agent: Agent) {
  const url = `${hub.url}/c/${TEAM}/all/skills/index.json`;
  const headers = { authorization: `Bearer ${hub.adminToken}` };
  return () =>
    new Promise<Buffer>((resolve, reject) => {
      get(url, { agent, headers }, (answer) => {
        if (answer.statusCode === 200) resolve(buffer(answer));
        else reject(new Error(`The catalog gave ${answer.statusCode}.`));
      }).on("error", reject);
    });
}

/** Asks on a fixed beat, whether or not earlier answers have come, so that a stall counts for all who would wait. */
async function pollDuring(work: Promise<unknown>, poll: () => Promise<void>): Promise<number[]> {
  const polls: ReturnType<typeof timed<void>>[] = [];
  const beat = setInterval(() => polls.push(timed(poll)), POLL_EVERY_MS);
  await work.finally(() => clearInterval(beat));
  return (await Promise.all(polls)).map(({ seconds }) => seconds);
}

function sectionOf(idle: readonly number[], busy: readonly number[], uploads: readonly number[]): Section {
  const [idleP99, busyP99] = [percentile(idle, 99), percentile(busy, 99)];
  const row = (title: string, samples: readonly number[]) => [
    title,
    samples.length.toLocaleString("en-GB"),
    ...[50, 99, 100].map((percent) => duration(percentile(samples, percent))),
  ];
  const figures = table(
    ["The hub is", "Requests", "Median", "p99", "Slowest"],
    [row("Idle", idle), row("Taking the upload", busy)],
  );
  const aim = {
    measure: "Catalog p99 during a 100 MB upload",
    aim: `at most ${AIM_TIMES} times its idle p99, or ${AIM_SECONDS * 1000} ms`,
    measured: `${duration(busyP99)}, ${(busyP99 / idleP99).toFixed(1)} times`,
    held: busyP99 <= Math.max(AIM_TIMES * idleP99, AIM_SECONDS),
  };
  const markdown = `## A catalog during a large upload

This shows whether harnesses have to wait while the hub takes a large upload.

${figures}

- The catalog is \`skills/index.json\` of ${CATALOG_SKILLS} skills. It is asked for every ${POLL_EVERY_MS} ms, without waiting for earlier answers.
- The upload is a zip of ${PACKAGES} new packages: ${PACKAGES * (PAGES_EACH + 1)} Markdown files, and ${UPLOAD_BYTES / 1e6} MB of assets of which the largest has
  ${LARGEST_ASSET_BYTES / 1e6} MB. Sending, analysing and storing it took ${duration(median(uploads))} (median), and all of that time counts.
- Idle periods and uploads take turns for ${ROUNDS} rounds.`;
  return { aims: [aim], markdown };
}

export async function benchUpload({ scratch, startHub, say }: BenchContext): Promise<Section> {
  const hub = await startHub();
  say(`Publishing ${CATALOG_SKILLS} skills`);
  await release(hub, generateSkills(CATALOG_SKILLS));
  await untilIdle(hub);
  const agent = new Agent({ keepAlive: true });
  const read = catalogReader(hub, agent);
  const catalog = await read();
  const poll = async () => {
    if (!catalog.equals(await read())) throw new Error("The catalog changed, though nothing was approved.");
  };

  const [idle, busy, uploads]: [number[], number[], number[]] = [[], [], []];
  for (let round = 1; round <= ROUNDS; round++) {
    say(`Uploading, round ${round} of ${ROUNDS}`);
    const file = join(scratch, "large.zip");
    await writeFile(file, largeUpload(round), { flush: true });
    await untilIdle(hub);
    idle.push(...(await pollDuring(sleep(IDLE_MS), poll)));
    const sent = send(hub, file, scratch);
    busy.push(...(await pollDuring(sent, poll)));
    uploads.push(await sent);
  }
  agent.destroy();
  return sectionOf(idle, busy, uploads);
}
