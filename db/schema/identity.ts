import { sql } from "drizzle-orm";
import {
  boolean,
  index,
  json,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import type { GroupSource, MappedRole, ProviderId } from "@/lib/core/access/identity";
import { createdAt, id, moment } from "../columns";
import { madeWith, teamId, userId } from "./accounts";

/** A person as a sign-in provider knows them. Only the issuer and subject never change. */
export const identities = pgTable(
  "identities",
  {
    issuer: text().notNull(),
    subject: text().notNull(),
    provider: text().$type<ProviderId>().notNull(),
    userId: userId().notNull(),
    /** As of the last sign-in, in lower case. */
    groups: text().array().notNull(),
    /** At the last sign-in the provider left the groups out, as too many. `groups` is from an earlier one. */
    groupsLeftOut: boolean().notNull().default(false),
    lastUsedAt: createdAt(),
  },
  (t) => [primaryKey({ columns: [t.issuer, t.subject] }), index().on(t.userId)],
);

export const groupMappings = pgTable(
  "group_mappings",
  {
    id: id(),
    source: text().$type<GroupSource>().notNull(),
    /** Lower case. */
    group: text().notNull(),
    /** Null for the role `admin`. */
    teamId: teamId(),
    role: text().$type<MappedRole>().notNull(),
    createdAt: createdAt(),
  },
  (t) => [unique("group_mappings_unique").on(t.source, t.group, t.teamId).nullsNotDistinct()],
);

export const passwordResets = pgTable(
  "password_resets",
  {
    secretHash: text().primaryKey(),
    userId: userId().notNull(),
    /** The admin who made the link. Null if it was mailed, or printed for the operator. */
    createdBy: userId(),
    madeWith: madeWith(),
    createdAt: createdAt(),
    expiresAt: moment().notNull(),
  },
  (t) => [index().on(t.userId)],
);

export const scimTokens = pgTable("scim_tokens", {
  id: id(),
  name: text().notNull(),
  secretHash: text().notNull().unique("scim_tokens_secret_hash_unique"),
  hint: text().notNull(),
  madeWith: madeWith(),
  createdAt: createdAt(),
  lastUsedAt: moment(),
});

/** What a provider has told us of a person, beyond what the hub itself uses. */
export const scimUsers = pgTable(
  "scim_users",
  {
    userId: userId().primaryKey(),
    /** Null once the provider has deleted the person, which frees the name. */
    userName: text(),
    externalId: text(),
    /** Given back as they came: a provider sends again whatever it does not find. */
    attributes: json().$type<Record<string, unknown>>().notNull(),
    changedAt: createdAt(),
  },
  (t) => [uniqueIndex("scim_users_user_name_index").on(sql`lower(${t.userName})`), index().on(t.externalId)],
);

export const scimGroups = pgTable("scim_groups", {
  id: id(),
  displayName: text().notNull(),
  externalId: text(),
  createdAt: createdAt(),
  changedAt: createdAt(),
});

export const scimGroupMembers = pgTable(
  "scim_group_members",
  {
    groupId: uuid()
      .notNull()
      .references(() => scimGroups.id, { onDelete: "cascade" }),
    userId: userId().notNull(),
  },
  (t) => [primaryKey({ columns: [t.groupId, t.userId] }), index().on(t.userId)],
);
