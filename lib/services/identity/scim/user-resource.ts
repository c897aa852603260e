import { sql } from "drizzle-orm";
import { z } from "zod";
import { users } from "@/db/schema/accounts";
import { scimUsers } from "@/db/schema/identity";
import { Email } from "@/lib/api/inputs";
import type { Person } from "../people/find";
import type { Searchable } from "./filter";
import { attributes, metaOf, type Resource, ScimBoolean, scimError, Text, URNS } from "./protocol";

const optionalText = Text.optional();

export const UserInput = attributes({
  userName: Text.min(1, "must not be empty"),
  externalId: optionalText,
  active: ScimBoolean.optional(),
  displayName: optionalText,
  name: attributes({ formatted: optionalText, givenName: optionalText, familyName: optionalText }).optional(),
  emails: z
    .array(attributes({ value: optionalText, type: optionalText, primary: ScimBoolean.optional() }))
    .max(50)
    .optional(),
});
export type UserInput = z.output<typeof UserInput>;

/** The primary address, else the one for work, else any, else a user name that is one. */
export function emailIn({ emails = [], userName }: UserInput): string | undefined {
  const ranked = [
    ...emails.filter((email) => email.primary),
    ...emails.filter((email) => email.type === "work"),
    ...emails,
  ];
  return [...ranked.map((email) => email.value), userName].flatMap(
    (value) => Email.safeParse(value).data ?? [],
  )[0];
}

export function requiredEmailIn(input: UserInput): string {
  const email = emailIn(input);
  if (!email)
    throw scimError("invalidValue", `${input.userName} needs an email address, in emails or as userName.`);
  return email;
}

export function nameIn({ displayName, name }: UserInput): string | undefined {
  return displayName || name?.formatted || [name?.givenName, name?.familyName].join(" ").trim() || undefined;
}

export interface UserRow {
  readonly users: Person;
  readonly scim_users: typeof scimUsers.$inferSelect | null;
}

/** Someone who joined by signing in is listed too, under their address, so that the provider can take them over. */
export function userResource(hubUrl: string, { users: person, scim_users: told }: UserRow): Resource {
  return {
    schemas: [URNS.user],
    id: person.id,
    externalId: told?.externalId ?? undefined,
    userName: told?.userName ?? person.email,
    ...(told?.attributes ?? {
      displayName: person.name,
      emails: [{ value: person.email, type: "work", primary: true }],
    }),
    active: !person.disabledAt,
    meta: metaOf(hubUrl, "User", { ...person, changedAt: told?.changedAt ?? null }),
  };
}

const email = { text: sql`${users.email}` };
const MANAGER_PATHS = ["", "urn:ietf:params:scim:schemas:extension:enterprise:2.0:user:"].flatMap(
  (schema) => [`${schema}manager`, `${schema}manager.value`],
);

export const USER_SEARCH = new Map<string, Searchable>([
  ["id", { text: sql`${users.id}::text` }],
  ["username", { text: sql`coalesce(${scimUsers.userName}, ${users.email})` }],
  ["externalid", { text: sql`${scimUsers.externalId}`, caseExact: true }],
  ["displayname", { text: sql`${users.name}` }],
  ["active", { text: sql`(${users.disabledAt} is null)::text` }],
  // The hub knows a person by one address: the one for work.
  ["emails", email],
  ["emails.value", email],
  ["emails.type", { text: sql`'work'` }],
  ["emails.primary", { text: sql`'true'` }],
  // Entra asks whether a person has a manager before it sets one. The hub keeps none, so nobody matches.
  ...MANAGER_PATHS.map((path): [string, Searchable] => [path, { text: sql`null::text` }]),
]);
