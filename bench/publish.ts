// How long the hub takes to accept one package.
import type { HubProcess } from "@/test/hub-process";
import type { BenchContext, Section } from "./benchmark";
import { post, TEAM, untilIdle, upload, zipOf } from "./hub";
import { duration, table } from "./report";
import { filesOf, type Skill, writerFrom } from "./skills";
import { median, percentile, timed } from "./timing";

const FILES = 20;
const WARM_UP_ROUNDS = 50;
const ROUNDS = 100;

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

function sectionOf(skills: readonly Skill[], samples: readonly number[]): Section {
  const figures = table(["Median", "p95"], [[median(samples), percentile(samples, 95)].map(duration)]);
  const kilobytes = filesOf(skills).reduce((sum, { text }) => sum + text.length, 0) / skills.length / 1000;
  const markdown = `## Publishing a ${FILES}-file package

${figures}

- Each time is measured from sending the request to receiving the whole answer. The archive is packed beforehand.
- Each round sends a new package of new text, ${Math.round(kilobytes)} kB on average, so no file is stored already. There
  are ${ROUNDS} rounds, after ${WARM_UP_ROUNDS} that are not counted.
- Before it answers, the hub unpacks the archive, scans each file, works out what every target gets, indexes the text,
  and syncs each file and the database's log to disk.`;
  return { aims: [], markdown };
}

export async function benchPublish({ startHub, say }: BenchContext): Promise<Section> {
  const skills = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, (_, index) => packageNumbered(index + 1));
  const hub = await startHub();
  await post(hub, "teams", { slug: TEAM });
  await untilIdle(hub);
  say(`Publishing ${skills.length} packages`);
  const samples: number[] = [];
  for (const skill of skills) samples.push(await publishToHub(hub, skill));
  return sectionOf(skills, samples.slice(WARM_UP_ROUNDS));
}
