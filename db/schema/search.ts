import { boolean, customType, index, integer, type PgColumn, pgTable, text } from "drizzle-orm/pg-core";
import type { ComponentKind } from "@/lib/core/analysis/report";
import { packageId, versionId } from "./packages";

const tsvector = customType<{ data: string }>({ dataType: () => "tsvector" });

const textIndex = (vector: PgColumn) => index().using("gin", vector).with({ gin_pending_list_limit: 256 });

/** What search knows of a package as a whole. */
export const searchEntries = pgTable(
  "search_entries",
  {
    packageId: packageId().primaryKey(),
    /** What it was made from: a version, and the revision of its analysis. */
    versionId: versionId(),
    revision: integer(),
    /** Its names, descriptions and the components' text. */
    everything: tsvector().notNull(),
    kinds: text().array().notNull(),
    /** `target:verdict`, for each verdict that the target's best form reaches. */
    verdicts: text().array().notNull(),
    runsCode: boolean().notNull(),
    keywords: text().array().notNull().default([]),
  },
  (t) => [textIndex(t.everything), index().using("gin", t.keywords)],
);

/** The name and description of a package, or of one of its components. Results are ranked by these. */
export const searchParts = pgTable(
  "search_parts",
  {
    packageId: packageId().notNull(),
    /** Null for the package itself. */
    kind: text().$type<ComponentKind>(),
    name: text().notNull(),
    /** The name's words: stemmed, as written, run together and misspelt. */
    title: tsvector().notNull(),
    /** The words of the name, the description and the keywords. */
    about: tsvector().notNull(),
  },
  (t) => [index().on(t.packageId), textIndex(t.title), textIndex(t.about)],
);
