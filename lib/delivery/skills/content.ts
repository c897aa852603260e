import pMap from "p-map";
import { entryOf, makeFile, type TreeEntry, type TreeFile, totalSize } from "@/lib/core/files/tree";
import { renameSkill, withdrawnSkill } from "@/lib/harnesses";
import type { DeliverableSkill } from "@/lib/services/distribution/catalog/deliverables";
import { listBundles } from "@/lib/services/distribution/gate/content";
import type { Hub } from "@/lib/services/platform/hub";
import { hashOf } from "../body";
import { kindIn, RECORD_BYTES } from "../cache/memory";
import { type Catalog, type LazyFiles, mapCached, READ_CONCURRENCY } from "../catalog";

export const SKILL_FILE = "SKILL.md";

/** A skill's folder as it is served. */
export interface SkillContent {
  /** Of every served path, mode and byte. */
  readonly hash: string;
  /** In path order. */
  readonly files: ReadonlyMap<string, TreeEntry>;
  /** The `SKILL.md` of a renamed or withdrawn skill, which the blob store does not hold. */
  readonly rewritten?: TreeFile;
}

export interface ServedSkill {
  /** Equal keys mean equal skills. A stub has none. */
  readonly key?: string;
  readonly name: string;
  readonly description: string;
  readonly content: SkillContent;
  /** What fetching it counts as: its bundle, or for a stub nothing. */
  readonly bundleIds: readonly string[];
}

const SKILLS = kindIn<ServedSkill>(
  "packages",
  ({ content: { files, rewritten } }) => (files.size + 2) * RECORD_BYTES + (rewritten?.size ?? 0),
);

function contentOf(entries: readonly TreeEntry[], rewritten?: TreeFile): SkillContent {
  const files = new Map(entries.map((entry) => [entry.path, entry]));
  if (rewritten) files.set(rewritten.path, entryOf(rewritten));
  const lines = [...files.values()].map(({ mode, sha256, path }) => `${mode} ${sha256} ${path}\n`);
  return { hash: hashOf(lines.join("")), files, rewritten };
}

export function stubOf(name: string): { description: string; content: SkillContent } {
  const { description, files } = withdrawnSkill(name);
  return { description, content: contentOf([], files[0]) };
}

async function extract(hub: Hub, { name, ownName }: DeliverableSkill, bundle: readonly TreeEntry[]) {
  const folder = `${ownName}/`;
  const entries = bundle
    .filter(({ path }) => path.startsWith(folder))
    .map((entry) => ({ ...entry, path: entry.path.slice(folder.length) }));
  const main = entries.find(({ path }) => path === SKILL_FILE);
  if (!main || name === ownName) return contentOf(entries);
  const renamed = renameSkill(await hub.blobs.get(main.sha256), name);
  return contentOf(entries, makeFile(SKILL_FILE, renamed, main.mode));
}

function keyOf({ deliverable, name, ownName }: DeliverableSkill): string {
  return `${deliverable.bundle.id} ${ownName} ${name}`;
}

/** Collections share these. One query lists all the bundles that were not seen before. */
export async function withContent({ hub, caches }: Catalog, skills: readonly DeliverableSkill[]) {
  const looked = skills.map((skill) => ({ skill, known: caches.memory.peek(SKILLS, keyOf(skill)) }));
  const unseen = looked.filter(({ known }) => !known).map(({ skill }) => skill.deliverable.bundle);
  const trees = await listBundles(hub, unseen);
  return mapCached(
    looked,
    ({ known }) => known,
    ({ skill }) =>
      caches.memory.get(SKILLS, keyOf(skill), async () => {
        const { name, description, deliverable } = skill;
        const content = await extract(hub, skill, trees.get(deliverable.bundle.digest) ?? []);
        return { key: keyOf(skill), name, description, content, bundleIds: [deliverable.bundle.id] };
      }),
  );
}

/** Of a skill that was read from disk, the one copy that all collections hold. */
export function sharedCopyOf({ caches }: Catalog, skill: ServedSkill): ServedSkill {
  const known = skill.key && caches.memory.peek(SKILLS, skill.key);
  if (known) return known;
  // Its rewritten file would keep all that was read with it alive.
  const { rewritten } = skill.content;
  const content = {
    ...skill.content,
    rewritten: rewritten && { ...rewritten, bytes: new Uint8Array(rewritten.bytes) },
  };
  const copy = { ...skill, content };
  if (skill.key) caches.memory.put(SKILLS, skill.key, copy);
  return copy;
}

export async function bytesOf(hub: Hub, { rewritten }: SkillContent, file: TreeEntry): Promise<Uint8Array> {
  return rewritten?.path === file.path ? rewritten.bytes : hub.blobs.get(file.sha256);
}

export function skillFilesOf(hub: Hub, content: SkillContent): LazyFiles {
  const load = async (file: TreeEntry) => ({ ...file, bytes: await bytesOf(hub, content, file) });
  return {
    key: `skill ${content.hash}`,
    size: totalSize([...content.files.values()]),
    files: () => pMap(content.files.values(), load, { concurrency: READ_CONCURRENCY }),
  };
}
