import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigserial,
  boolean,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import type { Visibility } from "@/lib/core/access/permissions";
import type { Inspection } from "@/lib/core/analysis/inspection";
import type { Analysis, ComponentKind, ComponentRef, Note, Run, Verdict } from "@/lib/core/analysis/report";
import type { StoredForm } from "@/lib/core/install/protocol";
import type { Model } from "@/lib/core/model/schema";
import type { VersionState } from "@/lib/core/publishing/version-states";
import { createdAt, id, moment } from "../columns";
import { apiTokens, teamId, teams, userId } from "./accounts";
import { treeDigest } from "./content";

// Whatever quotes a package is `json`, not `jsonb`, which refuses the NUL that a file may hold.

export const packages = pgTable(
  "packages",
  {
    id: id(),
    teamId: teamId().notNull(),
    name: text().notNull(),
    visibility: text().$type<Visibility>().notNull().default("team"),
    /** The marketplace or repository that it first came from. */
    origin: text(),
    deprecation: text(),
    /** It takes no new versions and leaves the search, but is delivered as before. */
    archivedAt: moment(),
    /** The name that harnesses know it by, where it was renamed after its first approval. */
    servedName: text(),
    /** It was moved after its first approval, so some of its versions were approved in another team. */
    wasMoved: boolean().notNull().default(false),
    /** Former teams, whose members and collections go on reading it. */
    sharedWith: uuid().array().notNull().default([]),
    /** The team whose owner is asked to take it. */
    offeredTo: uuid().references(() => teams.id),
    /** The newest approved version. */
    latestVersionId: uuid().references((): AnyPgColumn => versions.id),
    /** The first approval. Until then, readers do not see the package. */
    releasedAt: moment(),
    description: text().notNull().default(""),
    createdAt: createdAt(),
    updatedAt: createdAt(),
  },
  (t) => [
    uniqueIndex().on(t.teamId, t.name),
    index().on(t.name),
    index().on(t.updatedAt),
    index().using("gin", t.sharedWith),
    index().on(t.offeredTo).where(sql`${t.offeredTo} is not null`),
    index("packages_moved").on(t.teamId).where(sql`${t.wasMoved}`),
  ],
);

export const packageId = () => uuid().references((): AnyPgColumn => packages.id);

/** A name that a package had. It leads to that package, and no other gets it. */
export const formerNames = pgTable(
  "former_names",
  {
    teamId: teamId().notNull(),
    name: text().notNull(),
    /** Null once the package is deleted. */
    packageId: packageId(),
  },
  (t) => [primaryKey({ columns: [t.teamId, t.name] }), index().on(t.packageId)],
);

export const versions = pgTable(
  "versions",
  {
    id: id(),
    /** The order of submission. */
    sequence: bigserial({ mode: "number" }),
    packageId: packageId().notNull(),
    version: text().notNull(),
    /** Why the hub chose the number, where it did. */
    versionNote: text(),
    releaseNotes: text(),
    digest: treeDigest().notNull(),
    /** Authors besides the submitter, such as whoever made a service account's token. None may approve. */
    otherAuthors: uuid().array().notNull().default([]),
    state: text().$type<VersionState>().notNull(),
    /** The reason given with the last rejection, yank or revocation. */
    stateReason: text(),
    stateChangedBy: userId(),
    stateChangedAt: moment(),
    submittedBy: userId().notNull(),
    submittedWithToken: uuid().references(() => apiTokens.id),
    submittedAt: createdAt(),
    /** Whose approval met the policy. Null in the fast lane. */
    approvedBy: userId(),
    approvedAt: moment(),
    /** The team that approved it, where the package has moved since. */
    approvedIn: teamId(),
    /** An admin's reason for approving their own version. */
    override: text(),
    componentCounts: json().$type<Partial<Record<ComponentKind, number>>>().notNull(),
    runCount: integer().notNull(),
    dependencyCount: integer().notNull().default(0),
    /** It runs, grants and restricts nothing. */
    textOnly: boolean().notNull(),
    /** Set on approval: nor did the version that it replaced. */
    textOnlyChange: boolean(),
    mcpHosts: text().array().notNull(),
    /** What its manifest, its skills and its licence files say. */
    licenses: text().array().notNull().default([]),
    /** Its own findings that are warnings or errors. */
    warningCount: integer().notNull().default(0),
    /** The number of the later version that took this undecided one out of the queue. */
    supersededBy: text(),
    /** It was approved when any loss withheld the whole package. That stays so until a reviewer releases it. */
    heldByUpgrade: boolean().notNull().default(false),
  },
  (t) => [uniqueIndex().on(t.packageId, t.version), index().on(t.state)],
);

export const versionId = (actions?: { onDelete: "cascade" }) => uuid().references(() => versions.id, actions);

export const analyses = pgTable(
  "analyses",
  {
    versionId: versionId().primaryKey(),
    /** The revision of the code that derived it. */
    revision: integer().notNull(),
    analysis: json().$type<Analysis>().notNull(),
    model: json().$type<Model>().notNull(),
    inspection: json().$type<Inspection>().notNull(),
  },
  (t) => [index().on(t.revision)],
);

/** A package that a version needs. */
export const dependencies = pgTable(
  "dependencies",
  {
    versionId: versionId({ onDelete: "cascade" }).notNull(),
    position: integer().notNull(),
    /** The team in which `name` is looked up. */
    teamId: uuid().references(() => teams.id, { onDelete: "set null" }),
    name: text().notNull(),
    /** Set once a package has that name, so that a rename or a move does not part them. */
    packageId: uuid().references(() => packages.id, { onDelete: "set null" }),
    range: text(),
  },
  (t) => [primaryKey({ columns: [t.versionId, t.position] }), index().on(t.packageId), index().on(t.teamId)],
);

/**
 * An approver's consent to deliver a version to one target although it loses one restriction there.
 * With the target `*` and a hook's id as `noteId`, it says that the hook is no guard.
 */
export const acceptances = pgTable(
  "acceptances",
  {
    versionId: versionId().notNull(),
    target: text().notNull(),
    noteId: text().notNull(),
    acceptedBy: userId().notNull(),
    /** The earlier version in which the same loss was accepted, if that is why this one is. */
    carriedFrom: versionId(),
    createdAt: createdAt(),
  },
  (t) => [primaryKey({ columns: [t.versionId, t.target, t.noteId] })],
);

/** `held` renderings wait for a reviewer; `superseded` ones stay for whoever pinned their digest. */
export type BundleStatus = "current" | "held" | "superseded";

export const bundles = pgTable(
  "bundles",
  {
    id: id(),
    versionId: versionId().notNull(),
    target: text().notNull(),
    form: text().$type<StoredForm>().notNull(),
    status: text().$type<BundleStatus>().notNull(),
    revision: integer().notNull(),
    digest: treeDigest().notNull(),
    zipSha256: text().notNull(),
    verdict: text().$type<Verdict>().notNull(),
    /** The notes that weaken. */
    losses: json().$type<readonly Note[]>().notNull(),
    /** The ids of the components that it was rendered without, sorted. */
    without: json().$type<readonly string[]>().notNull().default([]),
    /** A hash of `without`, which may be too long to index. Empty for the whole package. */
    variant: text().notNull().default(""),
    /** What it holds. Null until a bundle from an earlier release has been rendered again. */
    components: json().$type<readonly ComponentRef[]>(),
    runs: json().$type<readonly Run[]>().notNull(),
    skills: json().$type<readonly { name: string; description: string }[]>().notNull(),
    createdAt: createdAt(),
  },
  (t) => [
    uniqueIndex("bundles_one_each")
      .on(t.versionId, t.target, t.form, t.variant, t.status)
      .where(sql`${t.status} <> 'superseded'`),
    index().on(t.digest),
  ],
);
