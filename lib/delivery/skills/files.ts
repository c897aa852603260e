import type { TreeEntry } from "@/lib/core/files/tree";
import { percentDecoded } from "@/lib/core/text/strings";
import type { Hub } from "@/lib/services/platform/hub";
import { bodyOf, type MemoryBody, typeOfFile } from "../body";
import type { Catalog } from "../catalog";
import { contentOf } from "../content";
import { type DeliveryRequest, notServed, type Reply } from "../request";
import { zipOf } from "../zips";
import type { ServedSkill } from "./content";
import { bytesOf, SKILL_FILE, type SkillContent, skillFilesOf } from "./content";
import { isStub, skillNamed } from "./listing";

/** Clients leave a file's own "%" as it is. */
export function fileAt({ content }: ServedSkill, encodedPath: string): TreeEntry | undefined {
  return content.files.get(percentDecoded(encodedPath).normalize("NFC")) ?? content.files.get(encodedPath);
}

async function readFile(hub: Hub, content: SkillContent, file: TreeEntry): Promise<MemoryBody> {
  const bytes = await bytesOf(hub, content, file);
  return bodyOf(bytes, typeOfFile(file.path, bytes), file.sha256);
}

export function bodyOfFile({ hub, caches }: Catalog, { content }: ServedSkill, file: TreeEntry) {
  return contentOf(caches, `${file.sha256} ${file.path}`, () => readFile(hub, content, file), file.size);
}

async function fileReply(catalog: Catalog, skill: ServedSkill | undefined, path: string): Promise<Reply> {
  const file = skill && fileAt(skill, path);
  if (!skill || !file) throw notServed("this file");
  // A skill counts as pulled once, however many files it has.
  const bundleIds = file.path === SKILL_FILE ? skill.bundleIds : [];
  return { body: await bodyOfFile(catalog, skill, file), bundleIds, part: skill.name };
}

export async function skillFile({
  catalog,
  params: [name = "", path = ""],
}: DeliveryRequest): Promise<Reply> {
  const skill = await skillNamed(catalog, name);
  return fileReply(catalog, skill && !isStub(skill) ? skill : undefined, path);
}

export async function discoveryFile({
  catalog,
  params: [name = "", path = ""],
}: DeliveryRequest): Promise<Reply> {
  return fileReply(catalog, await skillNamed(catalog, name), path);
}

export async function skillArchive({ catalog, params: [name = ""] }: DeliveryRequest): Promise<Reply> {
  const skill = await skillNamed(catalog, name);
  if (!skill) throw notServed("this skill");
  return {
    body: await zipOf(catalog, skillFilesOf(catalog.hub, skill.content)),
    bundleIds: skill.bundleIds,
    part: name,
  };
}
