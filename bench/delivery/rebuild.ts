import { join } from "node:path";
import { sql } from "drizzle-orm";
import type { HubProcess } from "@/test/hub-process";
import type { Aim, BenchContext, Section } from "../benchmark";
import { inDatabase, untilIdle } from "../hub";
import { spread, table } from "../report";
import { median, timed } from "../timing";
import { download, fillCollection, generatePlugins, type Plugin, releasePlugins } from "./collection";
import { FORMS, type Form } from "./forms";

const PACKAGES = 1000;
const ROUNDS = 3;
const AIM_SHARE = 0.2;

type Times = Record<"cold" | "changed", number[]>;

function edited({ name, skills }: Plugin): Plugin {
  const edit = (text = "") => ({ "SKILL.md": `${text}\nOne more step.\n` });
  return { name, skills: skills.map((skill) => ({ ...skill, files: edit(skill.files["SKILL.md"]) })) };
}

async function measure({ scratch, startHub, say }: BenchContext): Promise<Map<Form, Times>> {
  const options = { dataDir: join(scratch, "hub") };
  let plugins = generatePlugins(PACKAGES, 1);
  let hub = await startHub(options);
  say(`Publishing ${PACKAGES} plugins`);
  const key = await fillCollection(hub, plugins);

  async function timeAnswer(of: HubProcess, form: Form): Promise<number> {
    await untilIdle(of);
    const base = `${of.url}/k/${key}`;
    const { seconds, result: body } = await timed(() => download(`${base}/${form.path}`, key));
    if (await form.isRight({ body, base, key, plugins, scratch })) return seconds;
    throw new Error(`${form.path} does not give the collection as it stands.`);
  }

  // The very first answer also renders bundles and stores names. As a cold build, it would flatter us.
  for (const form of FORMS) await timeAnswer(hub, form);
  // What Postgres would do by itself within a minute, and then in the middle of the timing.
  await inDatabase(hub, (db) => db.execute(sql`vacuum analyze`));
  const times = new Map(FORMS.map((form): [Form, Times] => [form, { cold: [], changed: [] }]));
  for (let round = 1; round <= ROUNDS; round++) {
    say(`Rebuilding, round ${round} of ${ROUNDS}`);
    for (const [form, { cold, changed }] of times) {
      await hub.stop();
      hub = await startHub(options);
      cold.push(await timeAnswer(hub, form));
      plugins = plugins.map((plugin, index) => (index === 0 ? edited(plugin) : plugin));
      await releasePlugins(hub, plugins.slice(0, 1));
      changed.push(await timeAnswer(hub, form));
    }
  }
  return times;
}

function aimOf({ title }: Form, { cold, changed }: Times): Aim {
  const share = median(changed) / median(cold);
  return {
    measure: `After one of ${PACKAGES.toLocaleString("en")} packages changes: ${title}`,
    aim: `at most ${AIM_SHARE} of the cold build`,
    measured: share.toFixed(2),
    held: share <= AIM_SHARE,
  };
}

export async function benchRebuild(context: BenchContext): Promise<Section> {
  const times = [...(await measure(context))];
  const figures = table(
    ["Catalog", "Cold, median", "Range", "After a change, median", "Range"],
    times.map(([{ title }, { cold, changed }]) => [title, ...spread(cold), ...spread(changed)]),
  );
  return {
    aims: times.map(([form, samples]) => aimOf(form, samples)),
    markdown: `## The first catalog after a change

The hub keeps catalogs in memory. This compares building one from nothing with rebuilding it after one package changed.

${figures}

- The collection holds ${PACKAGES.toLocaleString("en")} generated plugins of one skill each. A time is one request, to its last byte, with gzip.
- **Cold** is the first request to a hub that has just been restarted with its Postgres. Then one plugin gets a new approved
  version, and the next request is timed. The catalogs take turns for ${ROUNDS} rounds, with a restart for each.
- Each request waits until the hub has no job left, so neither time includes rendering a bundle.
- Every answer must list all the plugins and lead to the changed one's new text. The advertised commit is cloned.`,
  };
}
