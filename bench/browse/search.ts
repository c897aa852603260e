// Search over real text, on a hub of a thousand packages and on one of a hundred thousand.
import { sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { nearSpellings } from "@/lib/core/text/search-terms";
import type { HubProcess } from "@/test/hub-process";
import type { BenchContext, Section } from "../benchmark";
import { type RealPackage, realSkills, releaseReal } from "../corpus";
import { untilIdle } from "../hub";
import { type Copying, copied, copyRows, seed } from "../records";
import { duration, table, whole } from "../report";
import { type Dice, diceFrom } from "../skills";
import { percentile } from "../timing";
import { searchesWith, timeSearches } from "./queries";
import { wordOfRank } from "./vocabulary";

const FULL = { skills: 200, sizes: [1000, 100_000], rounds: 60 };
const SMALL = { skills: 20, sizes: [40, 400], rounds: 5 };
const WARM_UP_ROUNDS = 10;
const AIM_TIMES = 3;

const withName = (column: string) => `t.${column} || copy.terms`;
const SEARCH_ROWS: readonly Copying[] = [
  {
    table: "packages",
    join: "join copy on copy.original = t.id",
    changed: {
      id: copied("id"),
      name: "copy.name",
      updated_at: "t.updated_at - copy.number * interval '1 hour'",
    },
  },
  {
    table: "search_entries",
    join: "join copy on copy.original = t.package_id",
    changed: { package_id: copied("package_id"), everything: withName("everything") },
  },
  {
    table: "search_parts",
    join: "join copy on copy.original = t.package_id",
    changed: {
      package_id: copied("package_id"),
      name: "case when t.kind is null then copy.name else t.name end",
      title: withName("title"),
      about: "t.about || to_tsvector('english', copy.word)",
    },
  },
];

/** Copies each package once for each word, which ends the copy's name. */
async function copyForSearch(tx: Transaction, words: readonly string[]): Promise<void> {
  const endings = words.map((word) => ({ word, terms: [word, ...nearSpellings(word)] }));
  const list = sql`
    select id as original, name || '-' || word as name, word, row_number() over () as number, array_to_tsvector(terms) as terms
    from packages, json_to_recordset(${JSON.stringify(endings)}::text::json) as ending (word text, terms text[])`;
  // Building a text index at the end is many times faster than adding to it row by row.
  const indexes = await tx.execute<{ name: string; definition: string }>(sql`
    select indexname as name, indexdef as definition from pg_indexes
    where tablename like 'search\\_%' and indexdef like '%USING gin%'`);
  for (const { name } of indexes) await tx.execute(sql`drop index ${sql.identifier(name)}`);
  await copyRows(tx, list, SEARCH_ROWS);
  for (const { definition } of indexes) await tx.execute(sql.raw(definition));
}

/** Gives the names of all its packages. */
async function fill(hub: HubProcess, skills: readonly RealPackage[], size: number): Promise<string[]> {
  const names = await releaseReal(hub, skills);
  await untilIdle(hub);
  const words = Array.from({ length: size / names.length - 1 }, (_, at) => wordOfRank(at + 1));
  await seed(hub, (tx) => copyForSearch(tx, words));
  return names.flatMap((name) => [name, ...words.map((word) => `${name}-${word}`)]);
}

/** Each word as often as the skills use it, and the twenty that most skills have. */
function searchesOf(skills: readonly RealPackage[]) {
  const texts = skills.map(
    ({ files }) =>
      String(files["SKILL.md"])
        .toLowerCase()
        .match(/\b[a-z]{4,}\b/g) ?? [],
  );
  const counts = new Map<string, number>();
  for (const word of texts.flatMap((words) => [...new Set(words)]))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  const commonest = [...counts].sort(([, a], [, b]) => b - a).map(([word]) => word);
  const from = (words: readonly string[]) => (roll: Dice) => words[roll(words.length)] ?? "";
  return searchesWith(from(texts.flat()), from(commonest.slice(0, 20)));
}

type Samples = { kind: string; seconds: number }[];

function sectionOf({ skills, sizes, rounds }: typeof FULL, samples: readonly Samples[]): Section {
  const [few = "", many = ""] = sizes.map(whole);
  const p95s = (only?: string) => {
    const [small = 0, large = 0] = samples.map((all) =>
      percentile(
        all.flatMap(({ kind, seconds }) => (!only || kind === only ? seconds : [])),
        95,
      ),
    );
    return { cells: [duration(small), duration(large), (large / small).toFixed(1)], ratio: large / small };
  };
  const kinds = [...new Set(samples.flat().map(({ kind }) => kind))];
  const figures = table(
    ["A search for", `p95 at ${few} packages`, `p95 at ${many}`, "Times"],
    [["any of these", ...p95s().cells], ...kinds.map((kind) => [kind, ...p95s(kind).cells])],
  );
  const { ratio } = p95s();
  const aim = `at most ${AIM_TIMES} times its p95 at ${few}`;
  return {
    aims: [
      {
        measure: `Search p95 at ${many} packages`,
        aim,
        measured: `${ratio.toFixed(1)} times`,
        held: ratio <= AIM_TIMES,
      },
    ],
    markdown: `## Search in real text

${figures}

- ${skills} real skills are published through the API. The other packages are database copies, each with one more word in its
  name. A copy has its own search entry, with all of the skill's text, and shares its original's version. So a word
  matches the same share of packages on both hubs.
- Words are drawn from the skills' text, as often as they occur there. A search for a whole name must list it first.
- The two hubs take turns for ${rounds} rounds, after ${WARM_UP_ROUNDS} that are not counted. A round is one search of each kind through the API,
  one at a time. The caller may see every package.`,
  };
}

export async function benchSearch({ startHub, say, small }: BenchContext): Promise<Section> {
  const plan = small ? SMALL : FULL;
  const skills = await realSkills(plan.skills);
  const hubs: { hub: HubProcess; names: string[]; samples: Samples }[] = [];
  for (const size of plan.sizes) {
    say(`Filling a hub with ${size} packages`);
    const hub = await startHub();
    hubs.push({ hub, names: await fill(hub, skills, size), samples: [] });
  }
  say("Searching");
  const searches = searchesOf(skills);
  for (let round = 1; round <= WARM_UP_ROUNDS + plan.rounds; round++) {
    for (const { hub, names, samples } of hubs) {
      const roll = diceFrom(round * 104_729);
      const times = await timeSearches(hub, searches, names[roll(names.length)] ?? "", roll);
      if (round > WARM_UP_ROUNDS) samples.push(...times);
    }
  }
  return sectionOf(
    plan,
    hubs.map(({ samples }) => samples),
  );
}
