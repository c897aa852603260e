// Connect and a collection's page, for a small collection and a large one.
import { ADMIN } from "@/test/hub-process";
import { signIn } from "@/test/sign-in";
import type { BenchContext, Section } from "../benchmark";
import { realPlugins, releaseReal } from "../corpus";
import { openPage, post, TEAM, untilIdle } from "../hub";
import { copyPackages } from "../records";
import { duration, table, whole } from "../report";
import { median, timed } from "../timing";

const FULL = { few: 100, many: 1500, rounds: 20 };
const SMALL = { few: 10, many: 40, rounds: 3 };
const LARGE_TEAM = "large";
const AIM_TIMES = 2;

const PAGES = [
  { title: "Connect", pathOf: (team: string) => `connect?collection=${team}/all` },
  { title: "A collection's page", pathOf: (team: string) => `collections/${team}/all` },
];

interface Timings {
  readonly title: string;
  /** Seconds. The first of each is the view that worked things out. */
  readonly few: number[];
  readonly many: number[];
}

function sectionOf(size: typeof FULL, timings: readonly Timings[]): Section {
  const rows = timings.map(({ title, few, many }) => {
    const [small, large] = [median(few.slice(1)), median(many.slice(1))];
    return { title, times: [small, large, many[0] ?? 0], ratio: large / small };
  });
  const figures = table(
    [
      "Page",
      `Median at ${size.few} packages`,
      `Median at ${whole(size.many)}`,
      `First view at ${whole(size.many)}`,
      "Times",
    ],
    rows.map(({ title, times, ratio }) => [title, ...times.map(duration), ratio.toFixed(1)]),
  );
  return {
    aims: rows.map(({ title, ratio }) => ({
      measure: `${title} at ${whole(size.many)} packages`,
      aim: `at most ${AIM_TIMES} times its time at ${size.few}`,
      measured: `${ratio.toFixed(1)} times`,
      held: ratio <= AIM_TIMES,
    })),
    markdown: `## A collection's pages as it grows

${figures}

- One team has ${size.few} real plugins, published through the API. Another team on the same hub has ${whole(size.many)} copies of their database
  records under new names, which share their files. The pages are those of each team's collection \`all\`.
- A time is one request as a signed-in browser makes it, to its last byte. The four pages take turns for ${size.rounds} rounds,
  after a first view that is not in the median. Connect is viewed first. Nothing changes in between.`,
  };
}

export async function benchCollectionPages({ startHub, say, small }: BenchContext): Promise<Section> {
  const size = small ? SMALL : FULL;
  const hub = await startHub();
  say(`Publishing ${size.few} plugins, and copying them`);
  await releaseReal(hub, await realPlugins(size.few));
  const cookie = await signIn(hub.url, ADMIN.email, ADMIN.password);
  const view = async (path: string, team: string) =>
    (await timed(() => openPage(hub, cookie, path, `${team}-all`))).seconds;
  // Whatever these pages convert is then copied with the packages.
  for (const { pathOf } of PAGES) await view(pathOf(TEAM), TEAM);
  await post(hub, "teams", { slug: LARGE_TEAM });
  await copyPackages(
    hub,
    Array.from({ length: size.many }, (_, at) => `copy-${at + 1}`),
    LARGE_TEAM,
  );
  await untilIdle(hub);

  say("Opening pages");
  const timings = PAGES.map((page) => ({ ...page, few: [] as number[], many: [] as number[] }));
  for (let round = 0; round <= size.rounds; round++) {
    for (const { pathOf, few, many } of timings) {
      few.push(await view(pathOf(TEAM), TEAM));
      many.push(await view(pathOf(LARGE_TEAM), LARGE_TEAM));
    }
  }
  return sectionOf(size, timings);
}
