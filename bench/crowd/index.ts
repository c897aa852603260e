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
import {
  addCollections,
  addKeys,
  collectionNames,
  collectionsHolding,
  readCatalogs,
  type Subscriber,
} from "./company";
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
/** The first has no room for the indexes. The second is the least that the setting takes, and has none for most catalogs. */
const SMALL_CACHES_MB = [8, 2];

interface Crowd extends Tally {
  readonly collections: number;
  readonly cache: string;
  readonly subscribers: readonly Subscriber[];
}

const secondsOf = (times: Tally["times"]) => times.map(({ seconds }) => seconds);

async function submitElsewhere(hub: HubProcess, count: number) {
  await post(hub, "teams", { slug: OTHER_TEAM });
  return [
    ...(await post<Receipt>(hub, `teams/${OTHER_TEAM}/uploads`, await zipOf(generateSkills(count)))).packages,
  ];
}

function aimsOf(few: Crowd, many: Crowd): Aim[] {
  const p99 = percentile(secondsOf(many.times), 99);
  const ratio = p99 / percentile(secondsOf(few.times), 99);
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
    crowds.map(({ collections, cache, times, errors }) => [
      whole(collections),
      cache,
      ...latencies(secondsOf(times)),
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
  For each other row, the hub is restarted with that \`SKILLCRIB_CACHE_MB\`, and the same steps are repeated.`;
}

function markdownOfChange({ times, errors }: Tally, holding: ReadonlySet<string>, size: typeof FULL): string {
  const row = (title: string, holds: boolean) => [
    title,
    ...latencies(secondsOf(times.filter(({ collection }) => holding.has(collection) === holds))),
  ];
  const figures = table(
    ["Collections", ...LATENCY_COLUMNS],
    [
      row(`The ${holding.size} that hold it`, true),
      row(`The other ${size.collections - holding.size}`, false),
    ],
  );
  return `### After a change to a package that most collections hold

${figures}

The traffic is that of the second row, for ${size.seconds} seconds. Just before it, the package is marked as deprecated. As after an approval,
each collection that holds it is built again at its next request. There were ${whole(errors.length)} errors.`;
}

const patch = (hub: HubProcess, path: string, body: object) =>
  request(`${hub.url}/api/v1/${path}`, hub.adminToken, { method: "PATCH", body: JSON.stringify(body) });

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
  const plugins = await realPlugins(size.packages);
  await releaseReal(first, plugins);
  const pending = await submitElsewhere(
    first,
    ((2 + SMALL_CACHES_MB.length) * ROUNDS + 1) * (WARM_UP_SECONDS + size.seconds + 1),
  );
  await addCollections(first, size);
  await patch(first, `teams/${TEAM}`, { countUses: true });
  const crowdOf = async (collections: number, cache = "default"): Promise<Crowd> => {
    const subscribers = await addKeys(first, collectionNames(collections), size.keys);
    return { collections, cache, subscribers, times: [], errors: [], reports: 0 };
  };
  const [few, many] = [await crowdOf(size.few), await crowdOf(size.collections)];
  const cramped = new Map<number, Crowd>();
  for (const megabytes of SMALL_CACHES_MB)
    cramped.set(megabytes, await crowdOf(size.collections, `${megabytes} MiB`));

  async function measure(hub: HubProcess, crowds: readonly Crowd[]) {
    say(`Reading ${size.collections} collections for the first time`);
    const firstReads = await timed(() => readCatalogs(hub, collectionNames(size.collections)));
    const company = { hub, issuer, catalogs: firstReads.result, pending, roll: diceFrom(1) };
    const usesBefore = await usesCounted(hub);
    for (let round = 1; round <= ROUNDS; round++) {
      for (const crowd of crowds) {
        const { collections, subscribers, times, errors } = crowd;
        say(`Starting harnesses on ${collections} collections, round ${round} of ${ROUNDS}`);
        await untilIdle(hub);
        const warmUp = await runTraffic(company, subscribers, { ...size, seconds: WARM_UP_SECONDS });
        const counted = await runTraffic(company, subscribers, size);
        times.push(...counted.times);
        crowd.reports += warmUp.reports + counted.reports;
        errors.push(...warmUp.errors, ...counted.errors);
      }
    }
    const reported = crowds.reduce((sum, { reports }) => sum + reports, 0);
    const uses = (await usesCounted(hub)) - usesBefore;
    if (uses !== reported) crowds.at(-1)?.errors.push(`${reported} uses were reported, and ${uses} counted`);
    return { company, firstReads: firstReads.seconds };
  }

  const { company, firstReads } = await measure(first, [few, many]);

  say("Changing a package that most collections hold");
  const popular = plugins[0]?.name ?? "";
  const holding = await collectionsHolding(first, popular);
  await patch(first, `packages/${TEAM}/${popular}`, { deprecation: "Use another." });
  const afterChange = await runTraffic(company, many.subscribers, size);
  await first.stop();

  for (const [megabytes, crowd] of cramped) {
    const hub = await startHub({
      dataDir,
      env: { ...issuer.settings, SKILLCRIB_CACHE_MB: String(megabytes) },
    });
    await measure(hub, [crowd]);
    await hub.stop();
  }
  const crowds = [few, many, ...cramped.values()];
  for (const error of new Set([...crowds, afterChange].flatMap(({ errors }) => errors))) say(error);
  const markdown = `${markdownOf(size, crowds, firstReads)}\n\n${markdownOfChange(afterChange, holding, size)}`;
  return { aims: aimsOf(few, many), markdown };
}
