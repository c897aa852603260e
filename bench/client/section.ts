import type { Aim, Section } from "../benchmark";
import { duration, spread, table } from "../report";
import { filesOf, type Skill } from "../skills";
import { median } from "../timing";
import { HARNESSES } from "./commands";

const AIM_TIMES = 5;

/** Seconds, a sample for each round. */
export type Installs = Record<"firstAdd" | "warm" | "copy", number[]>;
export type Syncs = Record<"bare" | "online" | "offline", number[]>;

interface Results {
  readonly skills: readonly Skill[];
  readonly rendering: number;
  readonly installs: Installs;
  readonly syncs: Syncs;
}

const row = (title: string, samples: readonly number[]) => [title, ...spread(samples)];

function installing({ skills, rendering, installs }: Results): string {
  const figures = table(
    ["What is timed", "Median", "Range"],
    [
      row("`skillcrib add`, empty cache", installs.firstAdd),
      row("`skillcrib install --frozen`, warm cache", installs.warm),
      row("A script that only writes the same files", installs.copy),
    ],
  );
  const files = filesOf(skills);
  const megabytes = files.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) / 1e6;
  const harnesses = new Intl.ListFormat("en-GB").format(HARNESSES.map(({ title }) => title));
  return `## Installing ${skills.length} skills for ${HARNESSES.length} harnesses

${figures}

The times do not include the hub's first conversion of the skills into these ${skills.length * HARNESSES.length} bundles, which took **${duration(rendering)}** (one sample).
The hub converts a version once for each harness, so only the first person to add it waits for that as well.

- The skills are generated: ${files.length} Markdown files, ${megabytes.toFixed(1)} MB in all. Each skill is a package of its own.
- The harnesses are ${harnesses}, each with its own copy. After every run, each file's text below its
  frontmatter is compared with the source, in all of their folders.
- A time is the wall clock from a process's start to its exit, in a new project, with a throwaway home and no inherited
  environment. The rows take turns for ${installs.firstAdd.length} rounds, all on Node.js ${process.versions.node}.
- \`add\` resolves every package, downloads and verifies its bundles, fills the cache, and writes the files and the lockfile.
- \`install --frozen\` starts from that manifest, lockfile and cache. It asks the hub about recalls, verifies the cached
  files and writes them.`;
}

function syncing({ syncs }: Results): string {
  const figures = table(
    ["What is timed", "Median", "Range"],
    [
      ['`node -e ""`', ...spread(syncs.bare)],
      row("`skillcrib sync`", syncs.online),
      row("`skillcrib sync --offline`", syncs.offline),
    ],
  );
  return `## A sync with nothing to do

${figures}

The project holds all of the skills above. A sync checks the size and times of every installed file and, unless it is
offline, asks the hub about recalls. The rows take turns for ${syncs.bare.length} rounds, on Node.js ${process.versions.node}.`;
}

function aimsOf({ skills, installs, syncs }: Results): Aim[] {
  const against = (measure: string, ours: readonly number[], baseline: string, theirs: readonly number[]) => {
    const ratio = median(ours) / median(theirs);
    const aim = `at most ${AIM_TIMES} times ${baseline}`;
    return { measure, aim, measured: `${ratio.toFixed(1)} times`, held: ratio <= AIM_TIMES };
  };
  return [
    against(
      `Client: \`add\` of ${skills.length} skills`,
      installs.firstAdd,
      "a script that only writes the same files",
      installs.copy,
    ),
    against("Client: a sync with nothing to do", syncs.online, "a bare Node start", syncs.bare),
  ];
}

export function clientSection(results: Results): Section {
  return { aims: aimsOf(results), markdown: `${installing(results)}\n\n${syncing(results)}` };
}
