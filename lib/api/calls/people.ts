import { z } from "zod";
import { contract } from "../contract";
import { Cursor, Email, Label, PageSize, prose } from "../inputs";
import { group, provider, role } from "../records";
import { count, flag, oneOf, pageOf, rows, secret, shape, text, texts, time } from "../responses";

export const PERSON_STATES = ["active", "suspended", "offboarded"] as const;
const account = { id: text, name: text, email: text.nullable(), isAdmin: flag };
const access = oneOf(PERSON_STATES);
const listed = { ...account, state: access, emailVerified: flag, createdAt: time };
const changed = shape({
  teamsWithoutOwner: texts.optional().describe("The teams whose only owner this was."),
  resetUrl: text.optional().describe("For someone who is reinstated, and has no way to sign in."),
  id: text,
  state: access,
});

export const LIST_PEOPLE = contract("GET /users", {
  summary: "List the hub's people",
  query: z.object({
    q: prose(200).optional(),
    state: z.enum(PERSON_STATES).optional(),
    cursor: Cursor,
    limit: PageSize,
  }),
  response: pageOf(shape(listed)).extend({ total: count }),
});

export const GET_PERSON = contract("GET /users/{id}", {
  summary: "Get a person, with their teams and credentials",
  response: shape({
    ...listed,
    adminByGroup: flag,
    disabledAt: time.nullable(),
    disabledBy: oneOf(["admin", "scim"]).nullable(),
    hasPassword: flag,
    providers: rows({ provider, lastUsedAt: time }),
    groups: rows(group),
    teams: rows({ team: text, role, groupRole: role.nullable() }),
    credentials: shape({ signIns: count, tokens: count, keys: count }),
    serviceTokensMade: rows({ id: text, name: text, account: text, team: text }),
  }),
});

export const CHANGE_PROFILE = contract("PATCH /me", {
  summary: "Correct your name or address",
  body: z.object({
    name: Label.optional(),
    email: Email.optional(),
    /** Needed for a new address. */
    currentPassword: z.string().optional(),
  }),
  response: shape(account),
});

export const CHANGE_USER = contract("PATCH /users/{id}", {
  summary: "Correct someone's name or address, or make them an admin",
  body: z
    .object({
      name: Label.optional(),
      email: Email.optional(),
      isAdmin: z.boolean().optional(),
      /** The admin vouches that the account belongs to its address's owner. */
      emailVerified: z.literal(true).optional(),
    })
    .refine(
      (change) => Object.values(change).some((value) => value !== undefined),
      "needs name, email, isAdmin or emailVerified",
    ),
  response: shape(account),
});

export const OFFBOARD_PERSON = contract("POST /users/{id}/offboard", {
  summary: "Offboard a person, keeping their packages",
  response: changed,
});

export const DISCONNECT_PROVIDERS = contract("DELETE /users/{id}/providers", {
  summary: "Disconnect a person from their sign-in providers",
});

export const REINSTATE_PERSON = contract("POST /users/{id}/reinstate", {
  summary: "Reinstate a suspended person",
  response: changed,
});

export const CREATE_RESET_LINK = contract("POST /users/{id}/reset-link", {
  summary: "Make a link that sets a person's password",
  status: 201,
  response: shape({ url: secret, expiresAt: time }),
});

export const SUSPEND_PERSON = contract("POST /users/{id}/suspend", {
  summary: "Suspend a person",
  response: changed,
});
