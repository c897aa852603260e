import { buffer } from "node:stream/consumers";
import type { SkillReadResult, SkillSource } from "@modelcontextprotocol/server/ext/skills";
import pMap from "p-map";
import { comparePaths } from "@/lib/core/files/tree";
import { type Catalog, READ_CONCURRENCY } from "../catalog";
import type { ServedSkill } from "../skills/content";
import { SKILL_FILE } from "../skills/content";
import { bodyOfFile, fileAt } from "../skills/files";
import { entryFor, parseUri, uriOf } from "./entries";

const PAGE_SIZE = 100;

/** A collection's skills as one MCP request sees them. */
export class CollectionSkills implements SkillSource {
  /** What the request turned out to fetch. */
  readonly bundleIds: string[] = [];
  readonly skillsRead: string[] = [];
  wasListed = false;

  constructor(
    private readonly catalog: Catalog,
    readonly skills: ReadonlyMap<string, ServedSkill>,
  ) {}

  /** The cursor is the last name of the page before, so it survives a change to the collection. */
  async list({ cursor = "" }: { cursor?: string }) {
    this.wasListed = true;
    const rest = [...this.skills.values()].filter(({ name }) => comparePaths(name, cursor) > 0);
    const page = rest.slice(0, PAGE_SIZE);
    const entries = await pMap(page, (skill) => entryFor(this.catalog, skill), {
      concurrency: READ_CONCURRENCY,
    });
    const nextCursor = rest.length > PAGE_SIZE ? page.at(-1)?.name : undefined;
    return { skills: entries.filter((entry) => entry !== undefined), nextCursor };
  }

  async get(uri: string) {
    const { name, encodedPath } = parseUri(uri);
    const skill = this.skills.get(name);
    return skill && encodedPath === SKILL_FILE ? entryFor(this.catalog, skill) : undefined;
  }

  locate(uri: string) {
    const { name, encodedPath } = parseUri(uri);
    const skill = this.skills.get(name);
    return { skill, file: skill && fileAt(skill, encodedPath) };
  }

  async read(uri: string): Promise<SkillReadResult | undefined> {
    const { skill, file } = this.locate(uri);
    if (!skill || !file) return undefined;
    const body = await bodyOfFile(this.catalog, skill, file);
    const { type } = body;
    const bytes = "file" in body ? await buffer(body.file.read()) : body.bytes;
    if (file.path === SKILL_FILE) {
      this.bundleIds.push(...skill.bundleIds);
      this.skillsRead.push(skill.name);
    }
    const [mimeType] = type.split(";");
    // Not TextDecoder, which drops a byte order mark that the digest covers.
    return type.startsWith("text/") ? { text: Buffer.from(bytes).toString(), mimeType } : { bytes, mimeType };
  }

  async listResources() {
    return [...this.skills.values()].map(({ name, description }) => {
      return { uri: uriOf(name, SKILL_FILE), name, description, mimeType: "text/markdown" };
    });
  }
}
