// Search and the package page, on a hub of a thousand packages and on one of ten thousand.
import { ADMIN, type HubProcess } from "@/test/hub-process";
import { signIn } from "@/test/sign-in";
import type { Aim, BenchContext, Section } from "../benchmark";
import { openPage, TEAM } from "../hub";
import { duration, table } from "../report";
import { diceFrom } from "../skills";
import { percentile, timed } from "../timing";
import { fill, PUBLISHED, VERSIONS } from "./fill";
import { searchesWith, timeSearches } from "./queries";
import { anyWord, packageNames, wordOfRank } from "./vocabulary";

const SIZES = [1000, 10_000] as const;
const WARM_UP_ROUNDS = 30;
const ROUNDS = 100;
const AIM_TIMES = 2;

interface Visitor {
  readonly hub: HubProcess;
  readonly names: readonly string[];
  readonly cookie: string;
  /** Seconds, by what was asked for. */
  readonly samples: Map<string, number[]>;
}

const SEARCHES = searchesWith(anyWord, (roll) => wordOfRank(1 + roll(20)));
const PAGE = "The package page";

async function visit(visitor: Visitor, round: number): Promise<void> {
  const roll = diceFrom(round * 104_729);
  const name = visitor.names[roll(visitor.names.length)] ?? "";
  const keep = (what: string, { seconds }: { seconds: number }) => {
    if (round > WARM_UP_ROUNDS) visitor.samples.set(what, [...(visitor.samples.get(what) ?? []), seconds]);
  };
  for (const search of await timeSearches(visitor.hub, SEARCHES, name, roll)) keep(search.kind, search);
  keep(
    PAGE,
    await timed(() => openPage(visitor.hub, visitor.cookie, `packages/${TEAM}/${name}`, name, "Step 1")),
  );
}

function sectionOf(visitors: readonly Visitor[]): Section {
  const p95s = (kinds: readonly string[]) => {
    const [small = 0, large = 0] = visitors.map(({ samples }) =>
      percentile(
        kinds.flatMap((kind) => samples.get(kind) ?? []),
        95,
      ),
    );
    return { small, large, ratio: large / small };
  };
  const row = (title: string, kinds: readonly string[]) => {
    const { small, large, ratio } = p95s(kinds);
    return [title, duration(small), duration(large), ratio.toFixed(1)];
  };
  const aimFor = (measure: string, kinds: readonly string[]): Aim => {
    const { ratio } = p95s(kinds);
    const aim = `at most ${AIM_TIMES} times its p95 at 1,000`;
    return { measure, aim, measured: `${ratio.toFixed(1)} times`, held: ratio <= AIM_TIMES };
  };
  const kinds = Object.keys(SEARCHES);
  const figures = table(
    ["Request", "p95 at 1,000 packages", "p95 at 10,000", "Times"],
    [
      row(PAGE, [PAGE]),
      row("All searches", kinds),
      ...kinds.map((kind) => row(`A search for ${kind}`, [kind])),
    ],
  );
  const markdown = `## Search and the package page as a hub grows

${figures}

- Each package has ${VERSIONS} approved versions. ${PUBLISHED} packages are published through the API. The rest are copies of their
  database records under new names, indexed by the hub's own code. Copies share their originals' files, and have no audit events.
- The text is made of 20,000 words whose frequencies follow Zipf's law, so a word matches ten times as many packages on
  the larger hub.
- The two hubs take turns for ${ROUNDS} rounds, after ${WARM_UP_ROUNDS} that are not counted. A round is one search of each kind through the
  API, and one package's page as a signed-in browser gets it, one request at a time. The caller may see every package.`;
  return {
    aims: [
      aimFor("Search p95 at 10,000 packages", kinds),
      aimFor("Package page p95 at 10,000 packages", [PAGE]),
    ],
    markdown,
  };
}

export async function benchBrowse({ startHub, say }: BenchContext): Promise<Section> {
  const visitors: Visitor[] = [];
  for (const size of SIZES) {
    say(`Filling a hub with ${size} packages`);
    const hub = await startHub();
    const names = packageNames(diceFrom(1), size);
    await fill(hub, names);
    visitors.push({
      hub,
      names,
      cookie: await signIn(hub.url, ADMIN.email, ADMIN.password),
      samples: new Map(),
    });
  }
  say("Searching and opening pages");
  for (let round = 1; round <= WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const visitor of visitors) await visit(visitor, round);
  }
  return sectionOf(visitors);
}
