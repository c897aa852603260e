import { and, eq, isNull } from "drizzle-orm";
import { type AnyPgColumn, boolean, index, json, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { Role, Scope } from "@/lib/core/access/permissions";
import type { CiRun } from "@/lib/core/publishing/provenance";
import type { Policy } from "@/lib/core/publishing/review-policy";
import { createdAt, id, moment } from "../columns";

export const users = pgTable("users", {
  id: id(),
  /** A service account has no email or password. It holds pull keys that outlive any person. */
  kind: text().$type<"person" | "service">().notNull().default("person"),
  /** Lower case. */
  email: text().unique(),
  /** A provider or an admin vouched for the address. An invitation lets anyone type any. */
  emailVerified: boolean().notNull().default(false),
  name: text().notNull(),
  passwordHash: text(),
  isAdmin: boolean().notNull().default(false),
  /** A group's mapping made them an admin, so it ends with the group. */
  adminByGroup: boolean().notNull().default(false),
  /** Set while suspended or offboarded. */
  disabledAt: moment(),
  /** A provider may undo only what it did itself. */
  disabledBy: text().$type<"admin" | "scim">(),
  offboardedAt: moment(),
  createdAt: createdAt(),
});

export const userId = () => uuid().references(() => users.id);

export const isActivePerson = and(eq(users.kind, "person"), isNull(users.disabledAt));

export const teams = pgTable("teams", {
  id: id(),
  slug: text().notNull().unique(),
  description: text().notNull().default(""),
  /** The rules that the team has set. The rest have their defaults. */
  policy: json().$type<Partial<Policy>>().notNull().default({}),
  /** The ids of the harnesses that the team uses. Null where it follows the hub. */
  harnesses: json().$type<readonly string[]>(),
  /** Whether harnesses report which skills of the team's collections are used. */
  countUses: boolean().notNull().default(false),
  createdAt: createdAt(),
  /** The row stays, since pulls and approvals refer to it. */
  deletedAt: moment(),
});

export const teamId = () => uuid().references(() => teams.id);

/** A name that a team had. It leads to that team, and no other gets it. */
export const formerSlugs = pgTable("former_slugs", { slug: text().primaryKey(), teamId: teamId().notNull() });

/** The API token that a credential was made with. Revoking that token ends it too. */
export const madeWith = () => uuid().references((): AnyPgColumn => apiTokens.id);

export const memberships = pgTable(
  "memberships",
  {
    teamId: teamId().notNull(),
    userId: userId().notNull(),
    /** The role in force: the higher of what groups give and what was given by hand. */
    role: text().$type<Role>().notNull(),
    groupRole: text().$type<Role>(),
    /** While there is a `groupRole`, what remains without it. */
    handRole: text().$type<Role>(),
    createdAt: createdAt(),
  },
  (t) => [primaryKey({ columns: [t.teamId, t.userId] }), index().on(t.userId)],
);

export const invitations = pgTable(
  "invitations",
  {
    id: id(),
    secretHash: text().notNull().unique("invitations_secret_hash_unique"),
    teamId: teamId().notNull(),
    role: text().$type<Role>().notNull(),
    /** When set, only this address may accept. */
    email: text(),
    createdBy: userId().notNull(),
    madeWith: madeWith(),
    createdAt: createdAt(),
    expiresAt: moment().notNull(),
  },
  (t) => [index().on(t.teamId)],
);

/** A browser's cookie names one of these, so signing out or a new password ends it at once. */
export const sessions = pgTable(
  "sessions",
  {
    id: id(),
    userId: userId().notNull(),
    /** `password`, or a provider's id. */
    method: text().notNull().default("password"),
    createdAt: createdAt(),
    expiresAt: moment().notNull(),
  },
  (t) => [index().on(t.userId)],
);

export const apiTokens = pgTable(
  "api_tokens",
  {
    id: id(),
    userId: userId().notNull(),
    name: text().notNull(),
    secretHash: text().notNull().unique("api_tokens_secret_hash_unique"),
    /** The secret's last characters, to tell tokens apart. */
    hint: text().notNull(),
    scopes: text().array().$type<Scope[]>().notNull(),
    /** When set, the token carries its owner's role in this team alone. */
    teamId: teamId(),
    /** For a service account's token, the person who made it. */
    madeBy: userId(),
    madeWith: madeWith(),
    /** For a token that a CI job got in exchange for its ID token, that job. */
    ciRun: json().$type<CiRun>(),
    /** A hash of that ID token's issuer and id, so that it is exchanged only once. */
    idTokenHash: text().unique("api_tokens_id_token_hash_unique"),
    createdAt: createdAt(),
    expiresAt: moment().notNull(),
    lastUsedAt: moment(),
    revokedAt: moment(),
  },
  (t) => [index().on(t.userId), index().on(t.madeWith)],
);
