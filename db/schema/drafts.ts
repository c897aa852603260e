import { customType, index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { FileMode } from "@/lib/core/files/tree";
import { createdAt, id } from "../columns";
import { teamId, userId } from "./accounts";
import { versionId } from "./packages";

const bytea = customType<{ data: Buffer }>({ dataType: () => "bytea" });

/** A package that one person is writing. Nobody else sees it until it is submitted. */
export const drafts = pgTable(
  "drafts",
  {
    id: id(),
    teamId: teamId().notNull(),
    ownerId: userId().notNull(),
    name: text().notNull(),
    /** The version whose files it starts from. */
    baseVersionId: versionId(),
    createdAt: createdAt(),
    updatedAt: createdAt(),
  },
  (t) => [index().on(t.ownerId)],
);

/** What a draft has changed. Saves come every few seconds, so the bytes stay here and out of the blob store. */
export const draftFiles = pgTable(
  "draft_files",
  {
    draftId: uuid()
      .notNull()
      .references(() => drafts.id, { onDelete: "cascade" }),
    path: text().notNull(),
    mode: text().$type<FileMode>().notNull(),
    /** Both are null where a file of the base version is removed. */
    sha256: text(),
    bytes: bytea(),
  },
  (t) => [primaryKey({ columns: [t.draftId, t.path] })],
);
