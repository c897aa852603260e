import { SKILL_LIMITS, type Skill, skillEntry } from "@modelcontextprotocol/server/ext/skills";
import pMap from "p-map";
import { messageOf } from "@/lib/core/errors";
import { pathWithin } from "@/lib/core/files/file-set";
import { type TreeEntry, totalSize } from "@/lib/core/files/tree";
import { renameSkill } from "@/lib/harnesses";
import type { Hub } from "@/lib/services/platform/hub";
import { listBundles } from "../gate/content";
import type { DeliverableSkill } from "./deliverables";

const SKILL_FILE = "SKILL.md";
const READS_AT_ONCE = 16;

/** A skill as the MCP extension lists it, or why it cannot. The tools serve it either way. */
export type SkillEntry =
  | { readonly skill: Skill; readonly unlisted?: undefined }
  | { readonly skill?: undefined; readonly unlisted: string };

/** Reads only `SKILL.md`, so the entry names no other resource. */
export async function mcpEntryOf(
  name: string,
  files: readonly TreeEntry[],
  read: (main: TreeEntry) => Promise<Uint8Array>,
): Promise<SkillEntry> {
  const main = files.find(({ path }) => path === SKILL_FILE);
  if (!main || files.length > SKILL_LIMITS.files || totalSize(files) > SKILL_LIMITS.bytes) {
    return { unlisted: "It is larger than the extension allows." };
  }
  const bytes = await read(main);
  try {
    return { skill: await skillEntry(name, { [SKILL_FILE]: bytes }) };
  } catch (error) {
    return { unlisted: messageOf(error) };
  }
}

/** Keyed by content, so an answer never goes stale. */
const keyOf = ({ deliverable, ownName, name }: DeliverableSkill) =>
  `mcp ${deliverable.bundle.digest} ${ownName} ${name}`;

/** For each skill, why the MCP extension leaves it out, if it does. */
export async function whyMcpOmits(
  hub: Hub,
  skills: readonly DeliverableSkill[],
): Promise<(string | undefined)[]> {
  const looked = skills.map((skill) => ({ skill, known: hub.cache.peek<{ why?: string }>(keyOf(skill)) }));
  const unseen = looked.flatMap(({ skill, known }) => (known ? [] : skill.deliverable.bundle));
  const trees = await listBundles(hub, unseen);

  async function answer({ skill, known }: (typeof looked)[number]) {
    if (known) return known.why;
    const { deliverable, name, ownName } = skill;
    const files = (trees.get(deliverable.bundle.digest) ?? [])
      .filter(({ path }) => path.startsWith(`${ownName}/`))
      .map((file) => ({ ...file, path: pathWithin(file.path, ownName) }));
    const { unlisted } = await mcpEntryOf(name, files, async ({ sha256 }) => {
      const stored = await hub.blobs.get(sha256);
      return name === ownName ? stored : renameSkill(stored, name);
    });
    hub.cache.put(keyOf(skill), { value: { why: unlisted }, bytes: unlisted?.length ?? 0 });
    return unlisted;
  }
  return pMap(looked, answer, { concurrency: READS_AT_ONCE });
}
