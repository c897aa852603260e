// Real packages for a benchmark: those of the corpus, copied under new names as often as needed.
import { sql } from "drizzle-orm";
import { zipSync } from "fflate";
import pMap from "p-map";
import { CORPUS, hasCorpus, readCorpus } from "@/test/corpus";
import type { HubProcess } from "@/test/hub-process";
import { inDatabase, post, type Receipt, TEAM } from "./hub";

const REPOSITORIES = ["wshobson_agents", "anthropics_claude-plugins-official", "cursor_plugins"];
const MANIFEST = /^((?:.*\/)?([^/]+))\/\.(?:claude|cursor)-plugin\/plugin\.json$/;
const SKILL_FILE = /^skills\/([^/]+)\/SKILL\.md$/;
const PACKAGES_AN_UPLOAD = 100;

export interface RealPackage {
  readonly name: string;
  /** By path within the package. */
  readonly files: Readonly<Record<string, Buffer>>;
}

async function corpusPlugins(): Promise<RealPackage[]> {
  if (!hasCorpus)
    throw new Error(`This benchmark needs the corpus, which is not in ${CORPUS}. Set SKILLCRIB_CORPUS.`);
  const plugins = new Map<string, RealPackage>();
  for (const repository of REPOSITORIES) {
    const { files } = await readCorpus(repository);
    for (const manifest of files) {
      const [, root, name] = MANIFEST.exec(manifest.path) ?? [];
      if (!root || !name) continue;
      const own = files.filter(({ path }) => path.startsWith(`${root}/`));
      const entries = own.map(({ path, bytes }) => [path.slice(root.length + 1), Buffer.from(bytes)]);
      plugins.set(name, { name, files: Object.fromEntries(entries) });
    }
  }
  return [...plugins.values()];
}

function copiedFile(path: string, bytes: Buffer, name: string, suffix: string): Buffer {
  if (path.endsWith("-plugin/plugin.json")) {
    return Buffer.from(JSON.stringify({ ...JSON.parse(bytes.toString()), name }, null, 2));
  }
  if (!path.endsWith(".md")) return bytes;
  const skill = SKILL_FILE.exec(path)?.[1];
  const text = skill ? bytes.toString().replace(/^name:.*$/m, `name: ${skill}-${suffix}`) : bytes.toString();
  return Buffer.from(`${text}\nPart of ${name}.\n`);
}

/** The plugin and its skills get new names, and each Markdown file a new line, so that copies share little. */
function copyOf(plugin: RealPackage, suffix: string): RealPackage {
  const name = `${plugin.name}-${suffix}`;
  const files = Object.entries(plugin.files).map(([path, bytes]) => [
    path.replace(/^skills\/[^/]+(?=\/)/, `$&-${suffix}`),
    copiedFile(path, bytes, name, suffix),
  ]);
  return { name, files: Object.fromEntries(files) };
}

export async function realPlugins(count: number): Promise<RealPackage[]> {
  const plugins = await corpusPlugins();
  const rounds = Array.from({ length: Math.ceil(count / plugins.length) }, (_, round) => `c${round + 1}`);
  return rounds.flatMap((suffix) => plugins.map((plugin) => copyOf(plugin, suffix))).slice(0, count);
}

/** Skills of those plugins, each as a package that holds only its SKILL.md. */
export async function realSkills(count: number): Promise<RealPackage[]> {
  const skills = new Map<string, Buffer>();
  for (const [path, bytes] of (await corpusPlugins()).flatMap(({ files }) => Object.entries(files))) {
    const name = SKILL_FILE.exec(path)?.[1];
    if (name) skills.set(name, bytes);
  }
  if (skills.size < count) throw new Error(`The corpus has ${skills.size} skills, not ${count}.`);
  return [...skills].slice(0, count).map(([name, bytes]) => ({ name, files: { "SKILL.md": bytes } }));
}

/** Rendering ahead for every harness would take minutes. What is asked for is then rendered on the spot. */
async function withoutRenderingAhead<T>(hub: HubProcess, work: () => Promise<T>): Promise<T> {
  await inDatabase(hub, async (db) => {
    await db.execute(
      sql`create function skip() returns trigger language plpgsql as 'begin return null; end'`,
    );
    await db.execute(
      sql`create trigger skip before insert on jobs for each row when (new.kind = 'render') execute function skip()`,
    );
  });
  return work().finally(() => inDatabase(hub, (db) => db.execute(sql`drop function skip() cascade`)));
}

export function approve(hub: HubProcess, { team, name, version, digest }: Receipt["packages"][number]) {
  const consent = { digest, override: "The only person on this hub", acceptLosses: true };
  return post(hub, `packages/${team}/${name}/versions/${version}/approve`, consent);
}

/** Makes the team, then publishes and approves the packages through the API. Gives their names on the hub. */
export async function releaseReal(
  hub: HubProcess,
  all: readonly RealPackage[],
  team = TEAM,
): Promise<string[]> {
  await post(hub, "teams", { slug: team });
  return withoutRenderingAhead(hub, async () => {
    const names: string[] = [];
    for (let start = 0; start < all.length; start += PACKAGES_AN_UPLOAD) {
      const batch = all.slice(start, start + PACKAGES_AN_UPLOAD);
      const entries = batch.flatMap(({ name, files }) =>
        Object.entries(files).map(([path, bytes]) => [`${name}/${path}`, bytes]),
      );
      const zip = new Blob([zipSync(Object.fromEntries(entries), { level: 0 })]);
      const { packages } = await post<Receipt>(hub, `teams/${team}/uploads`, zip);
      if (packages.length !== batch.length) {
        throw new Error(`The hub made ${packages.length} packages, not ${batch.length}.`);
      }
      await pMap(packages, (each) => approve(hub, each), { concurrency: 2 });
      names.push(...packages.map(({ name }) => name));
    }
    return names;
  });
}
