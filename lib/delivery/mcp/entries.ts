import type { Skill } from "@modelcontextprotocol/server/ext/skills";
import { mcpEntryOf, type SkillEntry } from "@/lib/services/distribution/catalog/mcp-listing";
import { bytesOfData, kindIn } from "../cache/memory";
import type { Catalog } from "../catalog";
import type { ServedSkill } from "../skills/content";
import { bytesOf } from "../skills/content";

const ENTRIES = kindIn<SkillEntry>("packages", bytesOfData);

export function uriOf(name: string, path: string): string {
  return `skill://${name}/${path.split("/").map(encodeURIComponent).join("/")}`;
}

export function parseUri(uri: string): { name: string; encodedPath: string } {
  const [, name = "", encodedPath = ""] = /^skill:\/\/([^/]+)\/(.+)$/.exec(uri) ?? [];
  return { name, encodedPath };
}

async function buildEntry({ hub }: Catalog, { name, content }: ServedSkill): Promise<SkillEntry> {
  const files = [...content.files.values()];
  const entry = await mcpEntryOf(name, files, (main) => bytesOf(hub, content, main));
  if (!entry.skill) return entry;
  // The other files' hashes are known, so they are not read.
  const resources = files.map(({ path, sha256, size }) => ({
    uri: uriOf(name, path),
    digest: `sha256:${sha256}`,
    size,
  }));
  return { skill: { ...entry.skill, resources } };
}

export async function entryFor(catalog: Catalog, served: ServedSkill): Promise<Skill | undefined> {
  const { skill } = await catalog.caches.memory.get(
    ENTRIES,
    `${served.name} ${served.content.hash}`,
    async () => {
      const entry = await buildEntry(catalog, served);
      if (!entry.skill)
        catalog.hub.log.warn({ skill: served.name, why: entry.unlisted }, "MCP cannot list a skill");
      return entry;
    },
  );
  return skill;
}
