// One package's publish, beside the same files sent to Verdaccio.
import type { HubProcess } from "@/test/hub-process";
import type { Section, Stage } from "./benchmark";
import { post, TEAM, untilIdle, upload, zipOf } from "./hub";
import { duration, table } from "./report";
import { publicationOf, startVerdaccio, VERDACCIO, type Verdaccio } from "./rivals/verdaccio";
import { filesOf, type Skill, writerFrom } from "./skills";
import { median, percentile, timed } from "./timing";

const FILES = 20;
const WARM_UP_ROUNDS = 50;
const ROUNDS = 100;
const AIM_TIMES = 2;

function packageNumbered(number: number): Skill {
  const write = writerFrom(number);
  const name = `package-${number}`;
  const references = Array.from({ length: FILES - 1 }, (_, at) => [`references/${at + 1}.md`, write.page()]);
  return { name, files: { "SKILL.md": write.skillFile(name), ...Object.fromEntries(references) } };
}

async function publishToHub(hub: HubProcess, skill: Skill): Promise<number> {
  const zip = await zipOf([skill]);
  const { seconds, result } = await timed(() => upload(hub, zip));
  const [made] = result.packages;
  if (!made?.created || made.fileCount !== FILES)
    throw new Error(`The hub did not store ${skill.name} whole.`);
  return seconds;
}

async function publishToVerdaccio(verdaccio: Verdaccio, { name, files }: Skill): Promise<number> {
  const packed = Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  const publication = await publicationOf({ name, version: "1.0.0", files: packed });
  return (await timed(() => verdaccio.publish(publication))).seconds;
}

function sectionOf(skills: readonly Skill[], ours: readonly number[], theirs: readonly number[]): Section {
  const ratio = median(ours) / median(theirs);
  const row = (title: string, samples: readonly number[]) => [
    title,
    duration(median(samples)),
    duration(percentile(samples, 95)),
  ];
  const figures = table(
    ["Registry", "Median", "p95"],
    [row("Skillcrib", ours), row(`Verdaccio ${VERDACCIO.version}`, theirs)],
  );
  const kilobytes = filesOf(skills).reduce((sum, { text }) => sum + text.length, 0) / skills.length / 1000;
  const aim = {
    measure: `Publish of a ${FILES}-file package`,
    aim: `at most ${AIM_TIMES} times Verdaccio's time`,
    measured: `${ratio.toFixed(1)} times`,
    held: ratio <= AIM_TIMES,
  };
  const markdown = `## Publishing a ${FILES}-file package

${figures}

- A time runs from the request to its whole answer. The archive is packed beforehand.
- Each round sends both a new package of new text, ${Math.round(kilobytes)} kB on average, so no file is stored already. They take
  turns for ${ROUNDS} rounds, after ${WARM_UP_ROUNDS} that are not counted.
- Before it answers, the hub unpacks the archive, scans each file, works out what every target gets, indexes the text,
  and syncs each file and the database's log to disk. Verdaccio writes the archive unopened and syncs nothing.`;
  return { aims: [aim], markdown };
}

export async function benchPublish({ scratch, startHub, say }: Stage): Promise<Section> {
  const skills = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, (_, index) => packageNumbered(index + 1));
  const hub = await startHub();
  await post(hub, "teams", { slug: TEAM });
  await untilIdle(hub);
  const verdaccio = await startVerdaccio(scratch);
  try {
    say(`Publishing ${skills.length} packages to each`);
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (const skill of skills) {
      theirs.push(await publishToVerdaccio(verdaccio, skill));
      ours.push(await publishToHub(hub, skill));
    }
    return sectionOf(skills, ours.slice(WARM_UP_ROUNDS), theirs.slice(WARM_UP_ROUNDS));
  } finally {
    await verdaccio.stop();
  }
}
