import { sql } from "drizzle-orm";
import {
  bigint,
  bigserial,
  boolean,
  check,
  doublePrecision,
  index,
  integer,
  json,
  pgTable,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { Policy } from "@/lib/core/publishing/review-policy";
import { createdAt, moment } from "../columns";
import { userId } from "./accounts";

const onlyRow = () => integer().primaryKey().default(1);

export const hubSettings = pgTable(
  "hub_settings",
  {
    id: onlyRow(),
    /** Encrypts session cookies. It is here so that every replica shares it. */
    sessionSecret: text().notNull(),
    allowPasswords: boolean().notNull().default(true),
    /** The secret of the link that creates the first admin, kept so that later starts can reprint it. */
    setupSecret: text(),
    allowPublic: boolean().notNull().default(false),
    /** The ids of the harnesses that the hub's people use. Null until an admin has chosen. */
    harnesses: json().$type<readonly string[]>(),
    policyFloor: json().$type<Partial<Policy>>().notNull().default({}),
  },
  (t) => [check("hub_settings_one_row", sql`${t.id} = 1`)],
);

/** The latest changes that delivery must notice, numbered without gaps in the order of their commits. */
export const changeLog = pgTable("change_log", {
  number: bigint({ mode: "number" }).primaryKey(),
  /** What may have changed: the ids of rows, and names for whole sets of them. */
  concerns: json().$type<readonly string[]>().notNull(),
  /** The number of the last change that erased content, which caches must then forget. */
  erasedAt: bigint({ mode: "number" }).notNull(),
});

export const auditEvents = pgTable(
  "audit_events",
  {
    id: bigserial({ mode: "number" }).primaryKey(),
    at: createdAt(),
    action: text().notNull(),
    /** Null when the hub itself acted. Accounts are never deleted. */
    actorId: userId(),
    /** This and the other labels are as they were at the time. */
    actorLabel: text(),
    /** `session`, `token:` or `scim:` and the token's id, or `operator` for the hub's own command. */
    credential: text(),
    address: text(),
    /** The team and the entity have no foreign key, since their events outlive them. */
    teamId: uuid(),
    teamLabel: text(),
    /** Null in the rows of the first release. */
    entityType: text(),
    entityId: uuid(),
    /** The entity's label. */
    subject: text().notNull(),
    /** The bytes that the event is about, if any. */
    digest: text(),
    details: json().$type<Record<string, unknown>>().notNull(),
  },
  (t) => [
    index().on(t.teamId, t.id),
    index().on(t.actorId, t.id),
    index().on(t.at),
    index("audit_events_digest_index").on(t.digest.op("text_pattern_ops")),
  ],
);

export const jobs = pgTable(
  "jobs",
  {
    id: bigserial({ mode: "number" }).primaryKey(),
    kind: text().notNull(),
    payload: json().notNull(),
    /** At most one job has a given key. */
    key: text().unique(),
    /** A replica runs one job of a lane at a time. The hub's own heavy work shares the empty lane. */
    lane: text().notNull().default(""),
    /** When it is due. Claiming a job moves this ahead, so a dead worker's job falls due again. */
    runAt: createdAt(),
    /** For a job that repeats, the pause between runs. */
    everySeconds: doublePrecision(),
    attempts: integer().notNull().default(0),
    lastError: text(),
    failedAt: moment(),
  },
  (t) => [index().on(t.runAt).where(sql`${t.failedAt} is null`)],
);

/** Attempts in the current minute, shared by all replicas. */
export const signInAttempts = pgTable("sign_in_attempts", {
  key: text().primaryKey(),
  count: integer().notNull(),
  expiresAt: moment().notNull(),
});
