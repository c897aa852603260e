import {
  type AnyPgColumn,
  bigserial,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { Finding } from "@/lib/core/analysis/report";
import type { ApproverRole } from "@/lib/core/publishing/review-policy";
import { createdAt, id, moment } from "../columns";
import { teamId, userId } from "./accounts";
import { packageId, versionId } from "./packages";

export const approvals = pgTable(
  "approvals",
  {
    versionId: versionId().notNull(),
    /** The team that it was given for: the package's own, or one whose collection wants the version. */
    teamId: teamId().notNull(),
    reviewerId: userId().notNull(),
    /** The reviewer's role in that team when the approval was last counted. */
    standing: text().$type<ApproverRole>().notNull(),
    override: text(),
    createdAt: createdAt(),
  },
  (t) => [primaryKey({ columns: [t.versionId, t.teamId, t.reviewerId] })],
);

export const comments = pgTable(
  "comments",
  {
    id: id(),
    versionId: versionId().notNull(),
    /** The thread's first comment. Only that one has a place and can be resolved. */
    threadId: uuid().references((): AnyPgColumn => comments.id),
    path: text(),
    line: integer(),
    body: text().notNull(),
    authorId: userId().notNull(),
    createdAt: createdAt(),
    resolvedAt: moment(),
    /** Set on an objection: the message with which a reviewer sent the version back or rejected it. */
    verdict: text().$type<"changes_requested" | "rejected">(),
    /** The people to whom the hub has shown this objection. */
    shownTo: uuid().array().notNull().default([]),
  },
  (t) => [index().on(t.versionId), index().on(t.threadId)],
);

/** The last version of a package that a reviewer gave a verdict or a comment on. */
export const lastReviewed = pgTable(
  "last_looks",
  { userId: userId().notNull(), packageId: packageId().notNull(), versionId: versionId().notNull() },
  (t) => [primaryKey({ columns: [t.userId, t.packageId] })],
);

/** A mark holds in every version in which the file has these bytes. */
export const viewedFiles = pgTable(
  "viewed_files",
  {
    userId: userId().notNull(),
    packageId: packageId().notNull(),
    path: text().notNull(),
    sha256: text().notNull(),
  },
  (t) => [primaryKey({ columns: [t.userId, t.packageId, t.path] })],
);

export const acceptedFindings = pgTable(
  "accepted_findings",
  {
    packageId: packageId().notNull(),
    /** Made from the finding and its file's bytes, so it expires when the file changes. */
    findingId: text().notNull(),
    reason: text(),
    acceptedBy: userId().notNull(),
    createdAt: createdAt(),
  },
  (t) => [primaryKey({ columns: [t.packageId, t.findingId] })],
);

/** An outside scanner's results. Only whoever attached them can replace them. */
export const scans = pgTable(
  "scans",
  {
    versionId: versionId().notNull(),
    tool: text().notNull(),
    attachedBy: userId().notNull(),
    findings: json().$type<readonly Finding[]>().notNull(),
    createdAt: createdAt(),
  },
  (t) => [primaryKey({ columns: [t.versionId, t.tool, t.attachedBy] })],
);

/** Each version's hooks and MCP servers, laid out for searching across the hub. */
export const inventory = pgTable(
  "inventory",
  {
    versionId: versionId().notNull(),
    position: integer().notNull(),
    kind: text().$type<"hook" | "mcp">().notNull(),
    fingerprint: text().notNull(),
    path: text().notNull(),
    line: integer(),
    command: text().notNull(),
    when: text().notNull(),
    event: text(),
    programs: text().array().notNull(),
    hosts: text().array().notNull(),
    mentionedHosts: text().array().notNull().default([]),
    /** Why analysis could not follow all of it. Null until a row from an earlier release is analysed again. */
    notFollowed: text().array(),
  },
  (t) => [primaryKey({ columns: [t.versionId, t.position] })],
);

export type NoticeKind =
  | "approved"
  | "changes_requested"
  | "rejected"
  | "revoked"
  | "commented"
  | "asked_again"
  | "overruled"
  | "superseded"
  | "withdrawn"
  | "released"
  | "feedback"
  | "feedback_closed";

/** Something that happened to a person's version or thread. */
export const notices = pgTable(
  "notices",
  {
    id: bigserial({ mode: "number" }).primaryKey(),
    userId: userId().notNull(),
    kind: text().$type<NoticeKind>().notNull(),
    versionId: versionId({ onDelete: "cascade" }).notNull(),
    actorId: userId(),
    text: text(),
    createdAt: createdAt(),
    readAt: moment(),
  },
  (t) => [index().on(t.userId, t.id), index().on(t.versionId)],
);
