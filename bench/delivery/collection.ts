// The bench team's collection `all`, filled with generated plugins.
import { makeFile } from "@/lib/core/tree";
import { writeZip } from "@/lib/storage/archives/write";
import type { HubProcess } from "@/test/hub-process";
import { post, request, TEAM } from "../hub";
import { filesOf, generateSkills, type Skill } from "../skills";

export const COLLECTION = `collections/${TEAM}/all`;
export const ADVERTISEMENT = "git/claude.git/info/refs?service=git-upload-pack";
/** The most that one bulk approval takes. */
const BATCH = 500;

export interface Plugin {
  readonly name: string;
  readonly skills: readonly Skill[];
}

interface Receipt {
  readonly packages: readonly { team: string; name: string; version: string; digest: string }[];
}

export function generatePlugins(count: number, skillsEach: number): Plugin[] {
  const skills = generateSkills(count * skillsEach);
  return Array.from({ length: count }, (_, index) => ({
    name: `plugin-${String(index + 1).padStart(4, "0")}`,
    skills: skills.slice(index * skillsEach, (index + 1) * skillsEach),
  }));
}

export function skillFilesOf({ name, skills }: Plugin): { path: string; text: string }[] {
  return filesOf(skills).map(({ path, text }) => ({ path: `${name}/skills/${path}`, text }));
}

function treeOf(plugin: Plugin) {
  const { name, skills } = plugin;
  const description = `The skills ${skills.map((skill) => skill.name).join(", ")}.`;
  return [
    makeFile(`${name}/.claude-plugin/plugin.json`, JSON.stringify({ name, description })),
    ...skillFilesOf(plugin).map(({ path, text }) => makeFile(path, text)),
  ];
}

/** Publishes and approves a version of each plugin. */
export async function releasePlugins(hub: HubProcess, plugins: readonly Plugin[]): Promise<void> {
  for (let start = 0; start < plugins.length; start += BATCH) {
    const batch = plugins.slice(start, start + BATCH);
    const zip = await writeZip(batch.flatMap(treeOf));
    const { packages } = await post<Receipt>(hub, `teams/${TEAM}/uploads`, new Blob([zip]));
    if (packages.length !== batch.length) {
      throw new Error(`The hub made ${packages.length} packages of ${batch.length} plugins.`);
    }
    const items = packages.map(({ team, name, version, digest }) => ({ team, name, version, digest }));
    await post(hub, "reviews/approve", { items, override: "The only person on this hub" });
  }
}

/** Makes the team, fills its collection, and gives a pull key for it. */
export async function fillCollection(hub: HubProcess, plugins: readonly Plugin[]): Promise<string> {
  await post(hub, "teams", { slug: TEAM });
  await releasePlugins(hub, plugins);
  return (await post<{ key: string }>(hub, `${COLLECTION}/keys`, {})).key;
}

export function deliveryUrl(hub: HubProcess, path: string): string {
  return `${hub.url}/c/${TEAM}/all/${path}`;
}

export async function download(url: string, token: string): Promise<Buffer> {
  return Buffer.from(await (await request(url, token)).arrayBuffer());
}
