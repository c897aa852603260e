import { date, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { moment } from "../columns";
import { userId } from "./accounts";
import { collectionId } from "./collections";
import { bundles, packages } from "./packages";

/** `key:` or `token:` and its id, or `anonymous`. */
const credential = () => text().notNull();

export const pulls = pgTable(
  "pulls",
  {
    bundleId: uuid()
      .notNull()
      .references(() => bundles.id),
    collectionId: collectionId().notNull(),
    credential: credential(),
    /** In UTC. */
    day: date().notNull(),
    userId: userId(),
    count: integer().notNull(),
    lastAt: moment().notNull(),
  },
  (t) => [primaryKey({ columns: [t.bundleId, t.collectionId, t.credential, t.day] })],
);

/** When a credential last fetched the current state of something, which tells a recall whom it has reached. */
export const refreshes = pgTable(
  "refreshes",
  {
    collectionId: collectionId().notNull(),
    credential: credential(),
    /** A target for its whole catalog, `<target>/<package id>` for one plugin, or `*` for all targets. */
    scope: text().notNull(),
    lastAt: moment().notNull(),
  },
  (t) => [primaryKey({ columns: [t.collectionId, t.credential, t.scope] })],
);

/** Those of `pulls` that the request ascribes to a harness, where the bundle's target does not say which. */
export const harnessPulls = pgTable(
  "harness_pulls",
  {
    bundleId: uuid()
      .notNull()
      .references(() => bundles.id),
    collectionId: collectionId().notNull(),
    harness: text().notNull(),
    day: date().notNull(),
    count: integer().notNull(),
  },
  (t) => [primaryKey({ columns: [t.bundleId, t.collectionId, t.harness, t.day] })],
);

/** How often a skill was used on a day. It holds nothing of who used it. */
export const skillUses = pgTable(
  "skill_uses",
  {
    packageId: uuid()
      .notNull()
      .references(() => packages.id, { onDelete: "cascade" }),
    /** Its name in the package. */
    skill: text().notNull(),
    collectionId: collectionId().notNull(),
    harness: text().notNull(),
    day: date().notNull(),
    count: integer().notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.packageId, t.day, t.skill, t.collectionId, t.harness] }),
    index().on(t.collectionId, t.day),
  ],
);
