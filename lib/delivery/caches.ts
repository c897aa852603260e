import type { TreeEntry, TreeFile } from "@/lib/core/files/tree";
import type { PlacedObject } from "@/lib/git/trees";
import type { PackPart } from "@/lib/git/write-pack";
import type { NameInPlugin, PluginPart } from "@/lib/harnesses";
import type { SkillEntry } from "@/lib/services/distribution/catalog/mcp-listing";
import type { Sized } from "@/lib/services/distribution/row-cache";
import type { Body } from "./body";
import { Cache, MIB } from "./lru";

/** About what an id or a hash takes as a string in a list. */
export const ID_BYTES = 80;
/** About what a record of a few fields takes, or a buffer besides its bytes. */
export const RECORD_BYTES = 400;
/** About what a file's listing takes. */
const LISTED_FILE_BYTES = 400;

/** A small buffer is often a window on a larger one, all of which it keeps alive. */
export const bytesHeldBy = (bytes: Uint8Array) => RECORD_BYTES + bytes.buffer.byteLength;

/** Enough to name a commit and count its objects. It is kept long after the packed bytes. */
export interface TreeOutline {
  readonly treeId: string;
  readonly objectIds: readonly string[];
}

export interface PluginPartOutline {
  readonly part: PluginPart<TreeEntry>;
  readonly placed: readonly PlacedObject[];
  readonly objectIds: readonly string[];
}

/** What an index says of a zip. It is kept long after the zip's bytes. */
export interface ZipFacts {
  /** The digest of the tree inside. */
  readonly digest: string;
  readonly sha256: string;
}

/** A skill's folder as it is served. */
export interface SkillContent {
  /** Of every served path, mode and byte. */
  readonly hash: string;
  /** In path order. */
  readonly files: ReadonlyMap<string, TreeEntry>;
  /** The `SKILL.md` of a renamed or withdrawn skill, which the blob store does not hold. */
  readonly rewritten?: TreeFile;
}

export function bytesOfContent({ files, rewritten }: SkillContent): number {
  return (files.size + 1) * LISTED_FILE_BYTES + (rewritten?.size ?? 0);
}

/**
 * What is costly to build. Each key is made of the hashes of what went in, so nothing goes stale and a change
 * drops none of it. Being cached never makes content deliverable: a request reaches it only through a catalog.
 */
export function createCaches() {
  return {
    /** Files and zips. */
    content: new Cache<Body>(36 * MIB, ({ bytes }) => bytesHeldBy(bytes)),
    /** Apart from content, since each key in a path gets its own copy of an index that holds links. */
    indexes: new Cache<Body>(12 * MIB, ({ bytes }) => bytesHeldBy(bytes)),
    gzipped: new Cache<Uint8Array>(8 * MIB, bytesHeldBy),
    packParts: new Cache<PackPart>(32 * MIB, ({ bytes, ids }) => bytesHeldBy(bytes) + ids.length * ID_BYTES),
    pluginPartOutlines: new Cache<PluginPartOutline>(
      12 * MIB,
      (outline) => JSON.stringify(outline).length * 1.5,
    ),
    treeOutlines: new Cache<TreeOutline>(8 * MIB, ({ objectIds }) => (objectIds.length + 1) * ID_BYTES),
    skills: new Cache<SkillContent>(12 * MIB, bytesOfContent),
    skillEntries: new Cache<SkillEntry>(4 * MIB, (entry) => JSON.stringify(entry).length * 2),
    zipFacts: new Cache<ZipFacts>(4 * MIB, () => 2 * ID_BYTES),
    servedVersions: new Cache<string>(4 * MIB, () => ID_BYTES),
    pluginNames: new Cache<readonly NameInPlugin[]>(4 * MIB, (names) => names.length * ID_BYTES),
    /** The pages of each collection's row cache. They are keyed by topic, and checked against the database. */
    rows: new Cache<Sized>(32 * MIB, ({ bytes }) => bytes),
  };
}

export type Caches = ReturnType<typeof createCaches>;
