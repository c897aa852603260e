import { boolean, customType, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { packageId, versionId } from "./packages";

const tsvector = customType<{ data: string }>({ dataType: () => "tsvector" });

/** What search knows of a package. Each vector holds the one before it. */
export const searchEntries = pgTable(
  "search_entries",
  {
    packageId: packageId().primaryKey(),
    /** What it was made from: a version, and the revision of its analysis. */
    versionId: versionId(),
    revision: integer(),
    ownName: tsvector().notNull(),
    /** With the components' names. */
    names: tsvector().notNull(),
    /** With the descriptions. */
    about: tsvector().notNull(),
    /** With the components' text. */
    everything: tsvector().notNull(),
    kinds: text().array().notNull(),
    /** `target:verdict`, for each verdict that the target's best form reaches. */
    verdicts: text().array().notNull(),
    runsCode: boolean().notNull(),
  },
  (t) =>
    [t.names, t.about, t.everything].map((vector) =>
      index().using("gin", vector).with({ gin_pending_list_limit: 256 }),
    ),
);
