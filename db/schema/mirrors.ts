import { bigint, boolean, integer, json, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { createdAt, id, moment } from "../columns";
import { collectionId } from "./collections";

/** One plugin in a commit. An emptied one has no version. */
export interface MirroredPlugin {
  readonly treeId: string;
  readonly versionId?: string;
  readonly version?: string;
}

export interface MirroredCommit {
  readonly id: string;
  readonly treeId: string;
  /** By served name. */
  readonly plugins: Readonly<Record<string, MirroredPlugin>>;
}

/** A branch of an outside repository that the hub keeps equal to one marketplace of a collection. */
export const mirrors = pgTable(
  "mirrors",
  {
    id: id(),
    collectionId: collectionId().notNull(),
    target: text().notNull(),
    url: text().notNull(),
    branch: text().notNull(),
    sealedCredential: text(),
    pushed: json().$type<MirroredCommit>(),
    pushedAt: moment(),
    /** Noted before a push, so that the commit is known as ours even if the answer is lost. */
    sent: json().$type<MirroredCommit>(),
    /** The number of the last change that it has caught up with. */
    change: bigint({ mode: "number" }),
    /** An owner's consent, which one push uses up: to overwrite what others committed, and to drop the history. */
    overwrites: boolean().notNull().default(false),
    replacesHistory: boolean().notNull().default(false),
    /** Set while a push is asked for or is to be tried again. */
    dueAt: moment(),
    failures: integer().notNull().default(0),
    error: json().$type<{ readonly code: string; readonly message: string }>(),
    /** Rises with each change by an owner, so that a push under way does not mark that as done. */
    revision: integer().notNull().default(0),
    createdAt: createdAt(),
  },
  (t) => [uniqueIndex().on(t.collectionId, t.url, t.branch)],
);
