import { randomBytes } from "node:crypto";
import type { HubProcess } from "@/test/hub-process";
import { NGINX } from "@/test/tools";
import type { Aim, BenchContext, Section } from "../benchmark";
import { request, untilIdle } from "../hub";
import { table, whole } from "../report";
import { startNginx } from "../rivals/nginx";
import { startBareNode } from "../rivals/node";
import { publicationOf, startVerdaccio, VERDACCIO, type Verdaccio } from "../rivals/verdaccio";
import { median } from "../timing";
import {
  ADVERTISEMENT,
  COLLECTION,
  deliveryUrl,
  download,
  fillCollection,
  generatePlugins,
} from "./collection";
import { CONNECTIONS, prepareLoad, type Target, WRK } from "./load";

const PLUGINS = 31;
const SKILLS_EACH = 10;
const FILE_BYTES = 4096;
/** About what Verdaccio adds to a description, and tar and gzip to a file of random bytes. */
const OVERHEAD_BYTES = { metadata: 600, tarball: 230 };
const ROUNDS = 5;
const SECONDS = 2;
/** Those against nginx are what release 0.1.0 reached. */
const AIMS = { verdaccio: 15, nginxIndex: 0.46, nginxFile: 0.27, advertisement: 0.5 };

const TITLES = {
  hubIndex: "Skillcrib: `skills/index.json`",
  verdaccioIndex: `Verdaccio ${VERDACCIO.version}: a package's metadata`,
  nginxIndex: `nginx ${NGINX.version}: the same index`,
  hubFile: "Skillcrib: a `SKILL.md`",
  verdaccioFile: "Verdaccio: a tarball",
  nginxFile: "nginx: the same file",
  nodeFile: "A bare `node:http` server: the same file",
  advertisement: "Skillcrib: git's ref advertisement",
};

type Row = keyof typeof TITLES;
type Targets = Record<Row, Target>;
const ROWS = Object.keys(TITLES) as Row[];

async function targetAt(url: string, token: string, expected?: Buffer): Promise<Target> {
  const body = await download(url, token);
  if (expected && !body.equals(expected)) throw new Error(`${url} is not as published.`);
  return { url, token, body };
}

async function hubTargets(hub: HubProcess) {
  const text = "---\nname: sized\ndescription: A skill of a known size.\n---\n".padEnd(
    FILE_BYTES,
    "A step.\n",
  );
  const sized = { name: "sized", skills: [{ name: "sized", files: { "SKILL.md": text } }] };
  const key = await fillCollection(hub, [...generatePlugins(PLUGINS, SKILLS_EACH), sized]);
  await untilIdle(hub);
  const hubIndex = await targetAt(deliveryUrl(hub, "skills/index.json"), key);
  if (JSON.parse(hubIndex.body.toString()).skills.length !== PLUGINS * SKILLS_EACH + 1) {
    throw new Error("The index does not list every skill.");
  }
  return {
    hubIndex,
    hubFile: await targetAt(deliveryUrl(hub, "skills/sized/SKILL.md"), key, Buffer.from(text)),
    advertisement: await targetAt(deliveryUrl(hub, ADVERTISEMENT), key),
  };
}

async function verdaccioTargets({ url, token, publish }: Verdaccio, indexBytes: number) {
  const description = "".padEnd(indexBytes - OVERHEAD_BYTES.metadata, "A step. ");
  await publish(await publicationOf({ name: "index", version: "1.0.0", description, files: [] }));
  const files = [{ path: "noise", bytes: randomBytes(FILE_BYTES - OVERHEAD_BYTES.tarball) }];
  const file = await publicationOf({ name: "file", version: "1.0.0", files });
  await publish(file);
  return {
    verdaccioIndex: await targetAt(`${url}/index`, token),
    verdaccioFile: await targetAt(url + file.tarballPath, token, file.tarball),
  };
}

async function measure({ scratch, say }: BenchContext, targets: Targets): Promise<Map<Row, number[]>> {
  const load = await prepareLoad(scratch);
  say("Checking every answer under load");
  for (const row of ROWS) await load.check(targets[row], SECONDS);
  const rates = new Map(ROWS.map((row) => [row, [] as number[]]));
  for (let round = 1; round <= ROUNDS; round++) {
    say(`Serving, round ${round} of ${ROUNDS}`);
    for (const [row, samples] of rates) samples.push(await load.rate(targets[row], SECONDS));
  }
  return rates;
}

async function checkCountedSince(hub: HubProcess, since: number): Promise<void> {
  const response = await request(`${hub.url}/api/v1/${COLLECTION}/keys`, hub.adminToken);
  const { items } = (await response.json()) as { items: { lastUsedAt: string }[] };
  if (!items.some(({ lastUsedAt }) => Date.parse(lastUsedAt) > since)) {
    throw new Error("The hub did not record the key's use.");
  }
}

function aimsOf(rates: ReadonlyMap<Row, number[]>): Aim[] {
  const against = (measure: string, ours: Row, theirs: Row, least: number, whose: string): Aim => {
    const ratio = median(rates.get(ours) ?? []) / median(rates.get(theirs) ?? []);
    const measured = `${ratio.toFixed(least < 1 ? 2 : 1)} times`;
    return { measure, aim: `${least} times ${whose}`, measured, held: ratio >= least };
  };
  const [index, file] = ["Serving: a 100 kB index", "Serving: a 4 kB file"];
  return [
    against(index, "hubIndex", "verdaccioIndex", AIMS.verdaccio, "Verdaccio's rate"),
    against(index, "hubIndex", "nginxIndex", AIMS.nginxIndex, "one nginx worker's rate"),
    against(file, "hubFile", "verdaccioFile", AIMS.verdaccio, "Verdaccio's rate"),
    against(file, "hubFile", "nginxFile", AIMS.nginxFile, "one nginx worker's rate"),
    against(
      "Serving: git's ref advertisement",
      "advertisement",
      "hubFile",
      AIMS.advertisement,
      "our rate for the file",
    ),
  ];
}

function markdownOf(targets: Targets, rates: ReadonlyMap<Row, number[]>): string {
  const figures = table(
    ["What is asked for", "Bytes", "Requests a second, median", "Range"],
    [...rates].map(([row, samples]) => [
      TITLES[row],
      whole(targets[row].body.length),
      whole(median(samples)),
      `${whole(Math.min(...samples))} to ${whole(Math.max(...samples))}`,
    ]),
  );
  return `## Serving

Harnesses poll the hub for its catalogs and files. This is how many such requests it answers, beside Verdaccio (a private
npm registry) and nginx. Git's ref advertisement is the first answer to every \`git fetch\`.

${figures}

- wrk ${WRK.version} asks with one thread and ${CONNECTIONS} kept-alive connections, for plain bytes without \`If-None-Match\`. The rows take
  turns for ${ROUNDS} rounds of ${SECONDS} seconds.
- An untimed run first warms each server up, and checks every answer's status and bytes. That check slows wrk, so a timed run
  checks only for errors, and that the bytes received fit the number of answers.
- The hub has its default settings and log level, with metrics on. It checks a pull key and counts each request.
- Verdaccio checks a signed token, its fastest kind, and logs only errors. Its metadata is one version with a long
  description.
- nginx has one worker, \`sendfile\` and a cache of open files. It checks no credential and writes no log.
- The bare server sends one buffer with its length, and does nothing else. No hub on \`node:http\` can be faster.`;
}

export async function benchServing(context: BenchContext): Promise<Section> {
  const hub = await context.startHub();
  context.say(`Publishing ${PLUGINS} plugins`);
  const ours = await hubTargets(hub);
  const { hubIndex, hubFile } = ours;
  const verdaccio = await startVerdaccio(context.scratch);
  try {
    const theirs = await verdaccioTargets(verdaccio, hubIndex.body.length);
    const nginx = await startNginx(context.scratch, { index: hubIndex.body, file: hubFile.body });
    const nginxIndex = { ...hubIndex, url: `${nginx.url}/index` };
    const nginxFile = { ...hubFile, url: `${nginx.url}/file` };
    const node = await startBareNode(context.scratch, hubFile.body);
    const targets = { ...ours, ...theirs, nginxIndex, nginxFile, nodeFile: { ...hubFile, url: node.url } };
    const began = Date.now();
    const rates = await measure(context, targets).finally(() => Promise.all([nginx.stop(), node.stop()]));
    await checkCountedSince(hub, began);
    return { aims: aimsOf(rates), markdown: markdownOf(targets, rates) };
  } finally {
    await verdaccio.stop();
  }
}
