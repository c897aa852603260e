import { boolean, index, integer, json, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import type { NewPackages, SourceContents } from "@/lib/core/publishing/git-sources";
import type { ProvenanceKind, UpstreamApproval } from "@/lib/core/publishing/provenance";
import { createdAt, id, moment } from "../columns";
import { teamId, userId } from "./accounts";
import { versionId } from "./packages";

export const sources = pgTable(
  "sources",
  {
    id: id(),
    teamId: teamId().notNull(),
    url: text().notNull(),
    /** A branch, tag or commit. Empty for the default branch. */
    ref: text().notNull(),
    /** Empty for the whole repository. */
    path: text().notNull(),
    sealedCredential: text(),
    sealedPushSecret: text(),
    /** For a source that follows another hub, that hub's public keys, as PEM. */
    trustedKeys: text(),
    /** 0 turns polling off. */
    pollSeconds: integer().notNull(),
    /** Ids of the secrets in the repository that are only examples. */
    exampleSecrets: text().array().notNull().default([]),
    /** Its plugins are completed and trimmed. That changes their digests, so it is set only when a source is added. */
    tidies: boolean().notNull().default(false),
    /** By place, whether its package is followed. */
    choices: json().$type<Readonly<Record<string, boolean>>>().notNull().default({}),
    /** What a sync does with a package about which nobody has chosen. */
    newPackages: text().$type<NewPackages>().notNull().default("submit"),
    /** Whose rights a sync has: whoever last changed the source. */
    madeBy: userId().notNull(),
    /** Those who made or changed it before. They stay authors of its versions. */
    otherAuthors: uuid().array().notNull().default([]),
    /** Counts changes, so that a sync that began before one is dropped. */
    revision: integer().notNull().default(0),
    createdAt: createdAt(),
    dueAt: moment(),
    /** Set while a sync that someone asked for is outstanding. */
    requestedAt: moment(),
    /** Packages that the next sync may take over from another origin. */
    confirmedNames: text().array().notNull().default([]),
    checkedAt: moment(),
    /** With `commit`, that commit itself is at fault, and polls do not fetch it again. */
    error: json().$type<{ code: string; message: string; commit?: string }>(),
    commit: text(),
    syncedAt: moment(),
    contents: json().$type<SourceContents>(),
  },
  (t) => [uniqueIndex().on(t.teamId, t.url, t.ref, t.path), index().on(t.dueAt)],
);

/** Where a version's files came from. It outlives the source. */
export const provenance = pgTable("provenance", {
  versionId: versionId().primaryKey(),
  sourceId: uuid().references(() => sources.id, { onDelete: "set null" }),
  url: text().notNull(),
  ref: text().notNull(),
  commit: text().notNull(),
  /** The package's folder in the repository. */
  path: text().notNull(),
  via: text().$type<ProvenanceKind>().notNull().default("source"),
  workflow: text(),
  runUrl: text(),
  /** The client saw changes that were not committed. */
  uncommitted: boolean().notNull().default(false),
  upstream: json().$type<UpstreamApproval>(),
});
