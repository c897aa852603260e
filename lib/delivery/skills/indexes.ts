import { SKILLS_TARGET } from "@/lib/services/distribution/catalog/deliverables";
import { isListable } from "@/lib/services/distribution/catalog/listable";
import { type GzippedBody, jsonBody } from "../body";
import { type Catalog, listedDescription, mapCached } from "../catalog";
import { BASE_URL, linkedIndex } from "../linked-index";
import type { DeliveryRequest, Reply } from "../request";
import { storedPerCatalog } from "../stored-per-catalog";
import { zipFactsOf } from "../zips";
import type { ServedSkill } from "./content";
import { SKILL_FILE, skillFilesOf } from "./content";
import { skillListingOf } from "./listing";

const DISCOVERY_SCHEMA = "https://schemas.agentskills.io/discovery/0.2.0/schema.json";

function listedFiles({ content }: ServedSkill): string[] {
  const others = [...content.files.keys()].filter((path) => path !== SKILL_FILE && isListable(path));
  return [SKILL_FILE, ...others];
}

const sizeOf = ({ gzipped }: GzippedBody) => gzipped.length;

const skillIndexOf = storedPerCatalog(async (catalog) => {
  const skills = [...(await skillListingOf(catalog)).delivered.values()].map((skill) => ({
    name: skill.name,
    description: listedDescription(skill),
    version: skill.content.hash,
    files: listedFiles(skill),
  }));
  return jsonBody({ skills });
}, sizeOf);

const legacyIndexOf = storedPerCatalog(async (catalog) => {
  const skills = [...(await skillListingOf(catalog)).withStubs.values()].map((skill) => ({
    name: skill.name,
    description: listedDescription(skill),
    files: listedFiles(skill),
  }));
  return jsonBody({ skills });
}, sizeOf);

function listing(skill: ServedSkill, type: string, path: string, sha256: string) {
  const url = `${BASE_URL}/.well-known/agent-skills/${path}`;
  return { name: skill.name, type, description: listedDescription(skill), url, digest: `sha256:${sha256}` };
}

function asLoneFile(skill: ServedSkill) {
  const { files } = skill.content;
  const lone = files.size === 1 ? files.get(SKILL_FILE) : undefined;
  return lone && listing(skill, "skill-md", `${skill.name}/${SKILL_FILE}`, lone.sha256);
}

async function asArchive(catalog: Catalog, skill: ServedSkill) {
  const { sha256 } = await zipFactsOf(catalog, skillFilesOf(catalog.hub, skill.content));
  return listing(skill, "archive", `${skill.name}.zip`, sha256);
}

const discoveryIndexOf = linkedIndex(async (catalog) => {
  const skills = [...(await skillListingOf(catalog)).withStubs.values()];
  return {
    $schema: DISCOVERY_SCHEMA,
    skills: await mapCached(skills, asLoneFile, (skill) => asArchive(catalog, skill)),
  };
});

/** The clients of this index stop loading a skill that leaves it, so it needs no stubs. */
export async function skillIndex({ catalog }: DeliveryRequest): Promise<Reply> {
  return { body: await skillIndexOf(catalog), scope: SKILLS_TARGET };
}

export async function legacyDiscoveryIndex({ catalog }: DeliveryRequest): Promise<Reply> {
  return { body: await legacyIndexOf(catalog), scope: SKILLS_TARGET };
}

export async function discoveryIndex(request: DeliveryRequest): Promise<Reply> {
  return { body: await discoveryIndexOf(request), scope: SKILLS_TARGET };
}
