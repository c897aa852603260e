// How one person's heavy work bears on the harnesses that poll meanwhile.
import { Agent } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { ADMIN } from "@/test/hub-process";
import { signIn } from "@/test/sign-in";
import { ask, onBeat } from "../beat";
import type { Aim, BenchContext, Section } from "../benchmark";
import { realPlugins, releaseReal } from "../corpus";
import { COLLECTION } from "../delivery/collection";
import { post, untilIdle } from "../hub";
import { duration, LATENCY_COLUMNS, latencies, table, whole } from "../report";
import { median, percentile, timed } from "../timing";
import {
  type Action,
  FULL,
  OTHER_TEAM,
  openManyPages,
  openWorstMarkdown,
  recallMany,
  SMALL,
  TEXTS_EACH,
  uploadTwice,
} from "./actions";

const POLLS_A_SECOND = 250;
const IDLE_MS = 3000;
const AIM_TIMES = 5;
const AIM_SECONDS = 0.05;

interface Row {
  readonly title: string;
  readonly action: Action;
  /** In seconds. A failed poll counts with its time. */
  readonly polls: number[];
  readonly lasted: number[];
  errors: number;
}

const rowOf = (title: string, action: Action): Row => ({ title, action, polls: [], lasted: [], errors: 0 });

function aimOf({ title, polls, errors }: Row, idle: Row): Aim {
  const [idleP99, p99] = [percentile(idle.polls, 99), percentile(polls, 99)];
  return {
    measure: `Catalog p99 during ${title}`,
    aim: `at most ${AIM_TIMES} times its idle p99, or ${AIM_SECONDS * 1000} ms`,
    measured: `${duration(p99)}, ${(p99 / idleP99).toFixed(1)} times`,
    held: errors === 0 && p99 <= Math.max(AIM_TIMES * idleP99, AIM_SECONDS),
  };
}

function markdownOf(size: typeof FULL, rows: readonly Row[], catalogBytes: number): string {
  const figures = table(
    ["Meanwhile", "Which took", ...LATENCY_COLUMNS, "Errors"],
    rows.map(({ title, lasted, polls, errors }) => [
      title,
      duration(median(lasted)),
      ...latencies(polls),
      whole(errors),
    ]),
  );
  return `## A catalog during other work

This shows whether harnesses have to wait while one person keeps the hub busy.

${figures}

- The catalog is \`skills/index.json\` of ${size.plugins} real plugins, ${whole(catalogBytes / 1000)} kB. It is asked for ${POLLS_A_SECOND} times a second, without waiting
  for earlier answers. An answer with other bytes is an error. The rows take turns for ${size.rounds} rounds.
- The Markdown is a new skill of ${whole(size.lines)} lines like \`src/**/*_1.ts *.x\`, opened for the first time.
- Each upload is a zip of ${size.packages} new packages: ${whole(size.packages * (TEXTS_EACH + 1))} Markdown files, and ${size.assetBytes / 1e6} MB of assets, a quarter of it in one file.
- Three in four pages are those of the plugins, and the rest are searches.
- The recalled versions are database copies of one, each with a digest of its own. They, the Markdown and the uploads
  belong to another team.`;
}

export async function benchIsolation({ scratch, startHub, say, small }: BenchContext): Promise<Section> {
  const size = small ? SMALL : FULL;
  const hub = await startHub();
  say(`Publishing ${size.plugins} plugins`);
  const names = await releaseReal(hub, await realPlugins(size.plugins));
  await post(hub, "teams", { slug: OTHER_TEAM });
  const cookie = await signIn(hub.url, ADMIN.email, ADMIN.password);
  const { key } = await post<{ key: string }>(hub, `${COLLECTION}/keys`, {});
  const agent = new Agent({ keepAlive: true });
  const read = () => ask(`${hub.url}/k/${key}/skills/index.json`, { agent });
  const catalog = await read();
  const poll = () =>
    timed(() =>
      read().then(
        (body) => body.equals(catalog),
        () => false,
      ),
    );

  const idle = rowOf("nothing", async () => () => sleep(IDLE_MS));
  const busy = [
    rowOf("the worst Markdown page", openWorstMarkdown),
    rowOf("two large uploads", uploadTwice),
    rowOf(`${size.pages} page requests at once`, openManyPages),
    rowOf(`a recall of ${size.versions} versions`, recallMany),
  ];
  for (let round = 1; round <= size.rounds; round++) {
    for (const row of [idle, ...busy]) {
      say(`Polling during ${row.title}, round ${round} of ${size.rounds}`);
      const work = await row.action({ hub, scratch, cookie, names, size, round });
      await untilIdle(hub);
      const working = timed(work);
      for (const { seconds, result } of await onBeat(POLLS_A_SECOND, working, poll)) {
        row.polls.push(seconds);
        if (!result) row.errors++;
      }
      row.lasted.push((await working).seconds);
    }
  }
  agent.destroy();
  return {
    aims: busy.map((row) => aimOf(row, idle)),
    markdown: markdownOf(size, [idle, ...busy], catalog.length),
  };
}
