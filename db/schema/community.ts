import { index, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { FileMode } from "@/lib/core/files/tree";
import { createdAt, id, moment } from "../columns";
import { userId } from "./accounts";
import { packageId, versionId } from "./packages";

export const follows = pgTable(
  "follows",
  { packageId: packageId().notNull(), userId: userId().notNull(), createdAt: createdAt() },
  (t) => [primaryKey({ columns: [t.packageId, t.userId] }), index().on(t.userId)],
);

/** One file of a proposal. `content` is in base64, or null to remove the file. */
export interface ProposedFile {
  readonly path: string;
  readonly mode: FileMode;
  readonly content: string | null;
}

/** A reader's message to a package's maintainers. */
export const feedback = pgTable(
  "feedback",
  {
    id: id(),
    versionId: versionId().notNull(),
    authorId: userId().notNull(),
    body: text().notNull(),
    createdAt: createdAt(),
    answer: text(),
    closedBy: userId(),
    closedAt: moment(),
    /** For a proposal: the files that it changes in the version, and the same as a diff to show. */
    files: jsonb().$type<readonly ProposedFile[]>(),
    patch: text(),
    /** The number of the version that a proposal became. */
    submittedAs: text(),
  },
  (t) => [index().on(t.versionId)],
);
