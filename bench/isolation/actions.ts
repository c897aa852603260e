// The costliest things that one person can ask of a hub.
import { randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { zipSync } from "fflate";
import type { HubProcess } from "@/test/hub-process";
import { approve } from "../corpus";
import { post, type Receipt, TEAM, zipOf } from "../hub";
import { type Copying, copied, copyRows, seed } from "../records";
import { writerFrom } from "../skills";
import { timeProcess } from "../timing";

export const OTHER_TEAM = "elsewhere";
export const FULL = {
  plugins: 150,
  rounds: 2,
  // Just under the length from which a page no longer formats Markdown.
  lines: 2700,
  packages: 50,
  assetBytes: 100e6,
  pages: 100,
  versions: 500,
};
export const SMALL = {
  plugins: 15,
  rounds: 1,
  lines: 300,
  packages: 3,
  assetBytes: 2e6,
  pages: 10,
  versions: 20,
};
export const TEXTS_EACH = 30;

export interface Scene {
  readonly hub: HubProcess;
  readonly scratch: string;
  readonly cookie: string;
  /** The packages in the catalog. */
  readonly names: readonly string[];
  readonly size: typeof FULL;
  readonly round: number;
}

/** Prepares, and gives the part during which the catalog is timed. */
export type Action = (scene: Scene) => Promise<() => Promise<unknown>>;

interface Call {
  readonly path: string;
  /** A file to post, with the admin's token. Without one, the path is a page to open. */
  readonly file?: string;
  /** What the answer must hold. */
  readonly holds: string;
}

/** A process of its own makes the calls, all at once, so that they do not delay the polls that are timed. */
const CALLER = `
const { URL: base, TOKEN, COOKIE } = process.env;
for (const { path, file, holds } of JSON.parse(process.argv[1])) {
  const options = file ? { method: "POST", headers: { authorization: "Bearer " + TOKEN } } : { headers: { cookie: COOKIE } };
  const request = require("node:http").request(base + path, options, async (answer) => {
    const body = Buffer.concat(await answer.toArray());
    if (answer.statusCode > 201 || !body.includes(holds)) throw new Error(path + " gave " + answer.statusCode + " without " + holds);
  });
  if (file) require("node:fs").createReadStream(file).pipe(request);
  else request.end();
}`;

function calling({ hub, scratch, cookie }: Scene, calls: readonly Call[]) {
  const env = { URL: hub.url, TOKEN: hub.adminToken, COOKIE: cookie };
  return () => timeProcess({ args: ["-e", CALLER, JSON.stringify(calls)], cwd: scratch, env });
}

async function submit(hub: HubProcess, name: string, text: string) {
  const zip = await zipOf([{ name, files: { "SKILL.md": text } }]);
  const [made] = (await post<Receipt>(hub, `teams/${OTHER_TEAM}/uploads?version=9.0.0`, zip)).packages;
  if (!made) throw new Error(`${name} was not published.`);
  return made;
}

/** Each `*` and `_` might open or close emphasis, so the parser tries them against each other. */
export const openWorstMarkdown: Action = async (scene) => {
  const name = `globs-${scene.round}`;
  const lines = Array.from({ length: scene.size.lines }, (_, at) => `src/**/*_${at}.ts *.x${scene.round}`);
  await submit(scene.hub, name, `---\nname: ${name}\ndescription: Many globs.\n---\n${lines.join("\n")}\n`);
  return calling(scene, [{ path: `/packages/${OTHER_TEAM}/${name}`, holds: `_${lines.length - 1}.ts` }]);
};

/** Text, which is scanned, and assets that do not compress, a quarter of them in one file. */
function largeUpload({ packages, assetBytes }: typeof FULL, number: number): Uint8Array {
  const write = writerFrom(1000 + number);
  const files: Parameters<typeof zipSync>[0] = {};
  for (let at = 0; at < packages; at++) {
    const name = `large-${number}-${at}`;
    files[`${name}/SKILL.md`] = Buffer.from(write.skillFile(name));
    for (let page = 0; page < TEXTS_EACH; page++)
      files[`${name}/references/${page}.md`] = Buffer.from(write.page());
    const size = assetBytes * (at === 0 ? 0.25 : 0.75 / (packages - 1));
    files[`${name}/assets/data.bin`] = [randomBytes(Math.ceil(size)), { level: 0 }];
  }
  return zipSync(files);
}

export const uploadTwice: Action = async (scene) => {
  const calls: Call[] = [];
  for (const number of [2 * scene.round, 2 * scene.round + 1]) {
    const file = join(scene.scratch, `large-${number % 2}.zip`);
    await writeFile(file, largeUpload(scene.size, number), { flush: true });
    calls.push({ path: `/api/v1/teams/${OTHER_TEAM}/uploads`, file, holds: '"created":true' });
  }
  return calling(scene, calls);
};

export const openManyPages: Action = async (scene) => {
  const { names, size } = scene;
  const calls = Array.from({ length: size.pages }, (_, at) => {
    const name = names[at % names.length] ?? "";
    return { path: at % 4 === 0 ? `/?q=${name}` : `/packages/${TEAM}/${name}`, holds: name };
  });
  return calling(scene, calls);
};

const OF_VERSION = "join copy on copy.original = t.version_id";
const OF_TREE = "join copy on copy.digest = t.digest";
/** Versions with one digest are recalled as one, so each copy gets a digest of its own. */
const digest = "'sha256:' || encode(sha256((t.digest || copy.name)::bytea), 'hex')";
const VERSION_ROWS: readonly Copying[] = [
  { table: "trees", join: OF_TREE, changed: { digest } },
  { table: "tree_files", join: OF_TREE, changed: { digest } },
  {
    table: "versions",
    join: "join copy on copy.original = t.id",
    changed: { id: copied("id"), version: "copy.name", digest, sequence: "-copy.number" },
  },
  { table: "analyses", join: OF_VERSION, changed: { version_id: copied("version_id") } },
  { table: "approvals", join: OF_VERSION, changed: { version_id: copied("version_id") } },
];

export const recallMany: Action = async ({ hub, size, round }) => {
  const name = `old-${round}`;
  const newest = await submit(hub, name, writerFrom(round).skillFile(name));
  await approve(hub, newest);
  const list = sql`
    select id as original, digest, number, '1.0.' || number as name
    from versions, generate_series(1, ${size.versions - 1}::int) as number where digest = ${newest.digest}`;
  await seed(hub, (tx) => copyRows(tx, list, VERSION_ROWS));
  return async () => {
    const recall = { range: "*", reason: "A benchmark" };
    const { versions } = await post<{ versions: unknown[] }>(
      hub,
      `packages/${OTHER_TEAM}/${name}/recall`,
      recall,
    );
    if (versions.length !== size.versions) throw new Error(`${versions.length} versions were recalled.`);
  };
};
