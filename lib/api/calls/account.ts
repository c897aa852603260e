import { z } from "zod";
import { SCOPES } from "@/lib/core/access/permissions";
import { MAIL_TOPICS } from "@/lib/core/publishing/notifications";
import { contract } from "../contract";
import { Label } from "../inputs";
import { role, scopes, usedHarnesses } from "../records";
import { count, flag, listOf, secret, shape, text, time } from "../responses";

export const Team = shape({ slug: text, description: text, role: role.optional(), usedHarnesses }).meta({
  id: "Team",
});

const mail = shape({
  mailIsSetUp: flag,
  decisions: flag,
  newVersions: flag,
  recalls: flag,
  reviewRequests: flag,
});

export const Password = z
  .string()
  .min(8, "must be at least 8 characters")
  .max(1024, "must be at most 1,024 characters");

const grant = { id: text, name: text, scopes, expiresAt: time };
export const token = { ...grant, hint: text, createdAt: time, lastUsedAt: time.nullable() };
const made = shape({ tokens: count, keys: count, links: count }).describe("What ends with it.");
export const MAX_TOKEN_DAYS = 366;

export const TokenInput = z.object({
  name: Label,
  scopes: z.array(z.enum(SCOPES)).default(["read"]),
  team: z.string().optional(),
  expiresInDays: z.number().int().min(1).max(MAX_TOKEN_DAYS).default(90),
});

export const IssuedToken = shape({ token: secret, ...grant }).meta({ id: "IssuedToken" });

export const GET_PROFILE = contract("GET /me", {
  summary: "Get your account and your teams",
  response: shape({
    id: text,
    name: text,
    email: text.nullable(),
    isAdmin: flag,
    token: shape({ scopes, expiresAt: time }).nullable(),
    teams: z.array(Team),
  }),
});

export const GET_MAIL_PREFERENCES = contract("GET /me/mail", {
  summary: "Get which mail you receive",
  response: mail,
});

export const CHANGE_MAIL_PREFERENCES = contract("PATCH /me/mail", {
  summary: "Choose which mail you receive",
  body: z.partialRecord(z.enum(MAIL_TOPICS), z.boolean()),
  response: mail,
});

export const CHANGE_PASSWORD = contract("PUT /me/password", {
  summary: "Change your password",
  body: z.object({ currentPassword: z.string(), newPassword: Password }),
});

export const LIST_TOKENS = contract("GET /tokens", {
  summary: "List your API tokens",
  response: listOf(shape({ ...token, team: text.nullable(), made })),
});

export const CREATE_TOKEN = contract("POST /tokens", {
  summary: "Make an API token, which is shown once",
  body: TokenInput,
  status: 201,
  response: IssuedToken,
});

export const REVOKE_TOKEN = contract("DELETE /tokens/{id}", {
  summary: "Revoke one of your API tokens, and what was made with it",
});
