import { bigint, boolean, index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { FileMode } from "@/lib/core/files/tree";
import { moment } from "../columns";

export const blobs = pgTable(
  "blobs",
  {
    sha256: text().primaryKey(),
    size: integer().notNull(),
    /** The sweeper leaves the blob alone until then. Null once it has seen a tree that holds the blob. */
    leasedUntil: moment(),
  },
  (t) => [index().on(t.leasedUntil)],
);

export const trees = pgTable("trees", {
  digest: text().primaryKey(),
  fileCount: integer().notNull(),
  size: bigint({ mode: "number" }).notNull(),
  /** A purge took its files. The row stays for the records that name the digest. */
  erased: boolean().notNull().default(false),
});

export const treeDigest = () => text().references(() => trees.digest);

export const treeFiles = pgTable(
  "tree_files",
  {
    digest: treeDigest().notNull(),
    path: text().notNull(),
    mode: text().$type<FileMode>().notNull(),
    sha256: text()
      .notNull()
      .references(() => blobs.sha256),
  },
  (t) => [primaryKey({ columns: [t.digest, t.path] }), index().on(t.sha256)],
);
