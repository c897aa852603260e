// All that delivery keeps in memory, and how much of each.
import type { Account, Actor } from "@/lib/core/access/permissions";
import type { PackPart } from "@/lib/git/write-pack";
import type { NameInPlugin } from "@/lib/harnesses";
import type { SkillEntry } from "@/lib/services/distribution/catalog/mcp-listing";
import type { Collection } from "@/lib/services/distribution/find-collection";
import type { Sized } from "@/lib/services/distribution/row-cache";
import type { Admission } from "./access";
import type { Body } from "./body";
import type { ShareOutline, TreeOutline } from "./git/trees";
import { Cache, MIB } from "./lru";
import type { WholeReply } from "./request";
import { bytesOfContent, type SkillContent } from "./skills/content";
import type { ZipFacts } from "./zips";

/** About what an id or a hash takes as a string in a list. */
const ID_BYTES = 80;
/** About what a record of a few fields takes, or a buffer besides its bytes. */
const RECORD_BYTES = 400;

/** A small buffer is often a window on a larger one, all of which it keeps alive. */
const bytesHeldBy = (bytes: Uint8Array) => RECORD_BYTES + bytes.buffer.byteLength;
const bytesOfActor = (actor: Actor) => 2 * RECORD_BYTES + ID_BYTES * Object.keys(actor?.roles ?? {}).length;

/**
 * What is costly to build. Nothing here goes stale, so a change drops none of it: each key is made of the hashes
 * of what went in. Nothing here is a reason to serve: a request reaches it only through a catalog.
 */
export function createStores() {
  return {
    /** Files and zips. */
    content: new Cache<Body>(36 * MIB, ({ bytes }) => bytesHeldBy(bytes)),
    /** Apart from content, since each key in a path gets its own copy of an index that holds links. */
    indexes: new Cache<Body>(12 * MIB, ({ bytes }) => bytesHeldBy(bytes)),
    gzipped: new Cache<Uint8Array>(8 * MIB, bytesHeldBy),
    packParts: new Cache<PackPart>(32 * MIB, ({ bytes, ids }) => bytesHeldBy(bytes) + ids.length * ID_BYTES),
    shareOutlines: new Cache<ShareOutline>(12 * MIB, (outline) => JSON.stringify(outline).length * 1.5),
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

export type Stores = ReturnType<typeof createStores>;

const DERIVED_BYTES = 40 * MIB;

/** What is true only until the next change. */
export function createPassingStores() {
  return {
    accounts: new Cache<Account>(12 * MIB, bytesOfActor),
    collections: new Cache<Collection | undefined>(2 * MIB, () => 2 * RECORD_BYTES),
    admissions: new Cache<Admission>(14 * MIB, ({ actor }) => RECORD_BYTES + bytesOfActor(actor)),
    /** One result that is too large is kept all the same, or every request would build it again. */
    derived: new Cache<Sized>(DERIVED_BYTES, ({ bytes }) => Math.min(bytes, DERIVED_BYTES - MIB)),
    replies: new Cache<WholeReply>(8 * MIB, ({ body }) => bytesHeldBy(body.bytes)),
  };
}
