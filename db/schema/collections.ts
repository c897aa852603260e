import {
  type AnyPgColumn,
  bigserial,
  index,
  json,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import type { Visibility } from "@/lib/core/access/permissions";
import type { Selection } from "@/lib/core/delivery/selection";
import { createdAt, id, moment } from "../columns";
import { madeWith, teamId, userId } from "./accounts";
import { bundles, packageId } from "./packages";

export const collections = pgTable(
  "collections",
  {
    id: id(),
    teamId: teamId().notNull(),
    name: text().notNull(),
    description: text().notNull().default(""),
    visibility: text().$type<Visibility>().notNull().default("team"),
    createdAt: createdAt(),
    /** The name that harnesses know it by, where its team has been renamed. */
    marketplace: text(),
    copiedFrom: uuid().references((): AnyPgColumn => collections.id),
    /** The row stays: recalls list its pulls, and a new collection of this name inherits its served names. */
    deletedAt: moment(),
  },
  (t) => [uniqueIndex().on(t.teamId, t.name)],
);

export const collectionId = () => uuid().references(() => collections.id);

export type SelectorKind = "range" | "tag" | "pin";

/** A team's collection `all` has no rows here: it holds every package of the team. */
export const collectionEntries = pgTable(
  "collection_entries",
  {
    collectionId: collectionId().notNull(),
    packageId: packageId().notNull(),
    kind: text().$type<SelectorKind>().notNull(),
    value: text().notNull(),
    selection: json().$type<Selection>().notNull().default({}),
    addedAt: createdAt(),
  },
  (t) => [primaryKey({ columns: [t.collectionId, t.packageId] }), index().on(t.packageId)],
);

export interface StoredEntry {
  readonly packageId: string;
  readonly kind: SelectorKind;
  readonly value: string;
  readonly selection: Selection;
}

/** A collection's history: its entries, in order, as each change left them. */
export const collectionStates = pgTable(
  "collection_states",
  {
    id: bigserial({ mode: "number" }).primaryKey(),
    collectionId: collectionId().notNull(),
    at: createdAt(),
    /** Null for the state that a collection had when histories began. */
    changedBy: userId(),
    /** What was done, such as `promoted`, and what it names, such as the other collection. */
    cause: json().$type<{ readonly action: string; readonly subject?: string }>().notNull(),
    entries: json().$type<readonly StoredEntry[]>().notNull(),
  },
  (t) => [index().on(t.collectionId, t.id)],
);

/** The name under which a collection serves a plugin, a skill or a server. It never changes. */
export const allottedNames = pgTable(
  "allotted_names",
  {
    collectionId: collectionId().notNull(),
    kind: text().notNull(),
    name: text().notNull(),
    packageId: packageId().notNull(),
    /** What the package itself calls it. */
    ownName: text().notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.collectionId, t.kind, t.name] }),
    unique("allotted_names_one_each").on(t.collectionId, t.kind, t.packageId, t.ownName),
  ],
);

/** Each name that a collection has offered to a target, and so may be on someone's machine. */
export const servedNames = pgTable(
  "served_names",
  {
    collectionId: collectionId().notNull(),
    target: text().notNull(),
    kind: text().$type<"plugin" | "skill">().notNull(),
    name: text().notNull(),
    /** What it last stood for. */
    bundleId: uuid()
      .notNull()
      .references(() => bundles.id),
    withdrawnAt: moment(),
  },
  (t) => [primaryKey({ columns: [t.collectionId, t.target, t.kind, t.name] })],
);

export const pullKeys = pgTable(
  "pull_keys",
  {
    id: id(),
    collectionId: collectionId().notNull(),
    ownerId: userId().notNull(),
    madeWith: madeWith(),
    name: text().notNull(),
    secretHash: text().notNull().unique("pull_keys_secret_hash_unique"),
    /** The secret's last characters, to tell keys apart. */
    hint: text().notNull(),
    createdAt: createdAt(),
    expiresAt: moment(),
    firstUsedAt: moment(),
    lastUsedAt: moment(),
    revokedAt: moment(),
    /** From then on `expiresAt` is the end of the overlap, and `formerExpiry` is what it was. */
    rotatedAt: moment(),
    formerExpiry: moment(),
  },
  (t) => [index().on(t.collectionId), index().on(t.ownerId), index().on(t.madeWith)],
);
