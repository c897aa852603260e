// The bench team's collection `all`, filled with generated plugins.
import { eq } from "drizzle-orm";
import { jobs } from "@/db/schema/hub";
import { makeFile } from "@/lib/core/files/tree";
import { writeZip } from "@/lib/storage/archives/write";
import type { HubProcess } from "@/test/hub-process";
import { inDatabase, post, releaseZip, request, TEAM } from "../hub";
import { filesOf, generateSkills, type Skill } from "../skills";

export const COLLECTION = `collections/${TEAM}/all`;
export const ADVERTISEMENT = "git/claude.git/info/refs?service=git-upload-pack";
/** The most that one bulk approval takes. */
const BATCH = 500;

export interface Plugin {
  readonly name: string;
  readonly skills: readonly Skill[];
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
  const zip = await writeZip(plugins.flatMap(treeOf));
  await releaseZip(hub, new Blob([zip]), plugins.length);
}

/** Makes the team, fills its collection, and gives a pull key for it. A bundle is rendered when first asked for. */
export async function fillCollection(hub: HubProcess, plugins: readonly Plugin[]): Promise<string> {
  await post(hub, "teams", { slug: TEAM });
  for (let start = 0; start < plugins.length; start += BATCH) {
    await releasePlugins(hub, plugins.slice(start, start + BATCH));
    // Rendering ahead for every harness would take minutes, and only one or two are asked for.
    await inDatabase(hub, (db) => db.delete(jobs).where(eq(jobs.kind, "render")));
  }
  return (await post<{ key: string }>(hub, `${COLLECTION}/keys`, {})).key;
}

export function deliveryUrl(hub: HubProcess, path: string): string {
  return `${hub.url}/c/${TEAM}/all/${path}`;
}

export async function download(url: string, token: string): Promise<Buffer> {
  return Buffer.from(await (await request(url, token)).arrayBuffer());
}
