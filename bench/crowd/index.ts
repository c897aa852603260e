// A whole company's harnesses starting, while its people keep changing things.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { HubProcess } from "@/test/hub-process";
import type { Aim, BenchContext, Section } from "../benchmark";
import { realPlugins, releaseReal } from "../corpus";
import { post, type Receipt, request, TEAM, untilIdle, zipOf } from "../hub";
import { duration, LATENCY_COLUMNS, latencies, table, whole } from "../report";
import { diceFrom, generateSkills } from "../skills";
import { percentile, timed } from "../timing";
import { addCollections, addKeys, collectionNames, readCatalogs, type Subscriber } from "./company";
import { startIssuer } from "./issuer";
import { FILES_A_START, runTraffic, type Tally } from "./traffic";

const FULL = {
  packages: 400,
  collections: 200,
  few: 10,
  packagesEach: 300,
  keys: 5000,
  starts: 100,
  reports: 200,
  seconds: 12,
};
const SMALL = {
  packages: 20,
  collections: 4,
  few: 2,
  packagesEach: 15,
  keys: 100,
  starts: 20,
  reports: 20,
  seconds: 2,
};
const ROUNDS = 2;
const WARM_UP_SECONDS = 3;
/** Longer than the hub keeps counts in memory. */
const SAVE_MS = 3000;
const OTHER_TEAM = "elsewhere";
const AIM_SECONDS = 0.1;
const AIM_TIMES = 3;
/** The least that the setting takes. The indexes alone need more. */
const SMALL_CACHE_MB = 8;

interface Crowd extends Tally {
  readonly collections: number;
  readonly cache: string;
  readonly subscribers: readonly Subscriber[];
}

async function submitElsewhere(hub: HubProcess, count: number) {
  await post(hub, "teams", { slug: OTHER_TEAM });
  return [
    ...(await post<Receipt>(hub, `teams/${OTHER_TEAM}/uploads`, await zipOf(generateSkills(count)))).packages,
  ];
}

function aimsOf(few: Crowd, many: Crowd): Aim[] {
  const p99 = percentile(many.seconds, 99);
  const ratio = p99 / percentile(few.seconds, 99);
  const errors = few.errors.length + many.errors.length;
  const measure = `Harnesses starting on ${many.collections} collections`;
  return [
    {
      measure,
      aim: `no error, and p99 under ${AIM_SECONDS * 1000} ms`,
      measured: `${whole(errors)} errors, ${duration(p99)}`,
      held: errors === 0 && p99 < AIM_SECONDS,
    },
    {
      measure,
      aim: `at most ${AIM_TIMES} times the p99 on ${few.collections}`,
      measured: `${ratio.toFixed(1)} times`,
      held: ratio <= AIM_TIMES,
    },
  ];
}

function markdownOf(size: typeof FULL, crowds: readonly Crowd[], firstReads: number): string {
  const figures = table(
    ["Collections in use", "Cache", ...LATENCY_COLUMNS, "Errors"],
    crowds.map(({ collections, cache, seconds, errors }) => [
      whole(collections),
      cache,
      ...latencies(seconds),
      whole(errors.length),
    ]),
  );
  return `## A company's harnesses starting

${figures}

- The hub holds ${size.packages} real plugins, published through the API. Each collection holds another ${size.packagesEach} of them. Each row has
  ${whole(size.keys)} keys of its own, all of one person. The entries and the keys are written straight to the database.
- ${size.starts} harnesses start each second, each with a random key and a new connection, without waiting for earlier ones. Two in
  three read \`skills/index.json\` and then ${FILES_A_START} random files. The third reads git's refs. A time is one request, to its last byte.
- Each second brings ${size.reports} reports of a skill's use, each as the reporter sends it: on a new connection, after reading the list of
  names. They are not timed. One that fails or is not counted is an error.
- Each second also brings a new key for one of these collections, a single sign-on, and an approval in another team, with
  its rendering for every harness. A failure of any of these is an error, as is an index or a list of refs
  that differs from its first reading.
- Each collection's index and refs are read once beforehand. That took ${duration(firstReads)} in all, with the plugins' conversion.
  Keys and files are not read beforehand.
- The first two rows take turns on one hub for ${ROUNDS} rounds of ${size.seconds} seconds, each after ${WARM_UP_SECONDS} seconds in which only errors count.
  For the last row, the hub is restarted with the smallest \`SKILLCRIB_CACHE_MB\`, and the same steps are repeated.`;
}

async function usesCounted(hub: HubProcess): Promise<number> {
  await sleep(SAVE_MS);
  const answer = await request(`${hub.url}/api/v1/teams/${TEAM}/usage/skills`, hub.adminToken);
  const { items } = (await answer.json()) as { items: { uses: number }[] };
  return items.reduce((sum, each) => sum + each.uses, 0);
}

export async function benchCrowd({ scratch, startHub, say, small }: BenchContext): Promise<Section> {
  const size = small ? SMALL : FULL;
  const issuer = await startIssuer();
  const dataDir = join(scratch, "hub");
  const first = await startHub({ dataDir, env: issuer.settings });
  say(`Publishing ${size.packages} plugins`);
  await releaseReal(first, await realPlugins(size.packages));
  const pending = await submitElsewhere(first, 3 * ROUNDS * (WARM_UP_SECONDS + size.seconds + 1));
  await addCollections(first, size);
  await request(`${first.url}/api/v1/teams/${TEAM}`, first.adminToken, {
    method: "PATCH",
    body: JSON.stringify({ countUses: true }),
  });
  const crowdOf = async (collections: number, cache = "default"): Promise<Crowd> => {
    const subscribers = await addKeys(first, collectionNames(collections), size.keys);
    return { collections, cache, subscribers, seconds: [], errors: [], reports: 0 };
  };
  const [few, many] = [await crowdOf(size.few), await crowdOf(size.collections)];
  const cramped = await crowdOf(size.collections, `${SMALL_CACHE_MB} MiB`);

  /** Gives the time of the first readings. */
  async function measure(hub: HubProcess, crowds: readonly Crowd[]): Promise<number> {
    say(`Reading ${size.collections} collections for the first time`);
    const firstReads = await timed(() => readCatalogs(hub, collectionNames(size.collections)));
    const company = { hub, issuer, catalogs: firstReads.result, pending, roll: diceFrom(1) };
    const usesBefore = await usesCounted(hub);
    for (let round = 1; round <= ROUNDS; round++) {
      for (const crowd of crowds) {
        const { collections, subscribers, seconds, errors } = crowd;
        say(`Starting harnesses on ${collections} collections, round ${round} of ${ROUNDS}`);
        await untilIdle(hub);
        const warmUp = await runTraffic(company, subscribers, { ...size, seconds: WARM_UP_SECONDS });
        const counted = await runTraffic(company, subscribers, size);
        seconds.push(...counted.seconds);
        crowd.reports += warmUp.reports + counted.reports;
        errors.push(...warmUp.errors, ...counted.errors);
      }
    }
    const reported = crowds.reduce((sum, { reports }) => sum + reports, 0);
    const uses = (await usesCounted(hub)) - usesBefore;
    if (uses !== reported) crowds.at(-1)?.errors.push(`${reported} uses were reported, and ${uses} counted`);
    return firstReads.seconds;
  }

  const firstReads = await measure(first, [few, many]);
  await first.stop();
  const env = { ...issuer.settings, SKILLCRIB_CACHE_MB: String(SMALL_CACHE_MB) };
  await measure(await startHub({ dataDir, env }), [cramped]);
  const crowds = [few, many, cramped];
  for (const error of new Set(crowds.flatMap(({ errors }) => errors))) say(error);
  return { aims: aimsOf(few, many), markdown: markdownOf(size, crowds, firstReads) };
}
