import { z } from "zod";
import { GROUP_SOURCES, MAPPED_ROLES } from "@/lib/core/access/identity";
import { contract } from "../contract";
import { Label, prose } from "../inputs";
import { group, provider } from "../records";
import { count, flag, listOf, oneOf, rows, secret, shape, text, texts, time } from "../responses";

const mapping = { id: text, ...group, team: text.nullable(), role: oneOf(MAPPED_ROLES) };
export const GroupName = prose(512).min(1, "must not be empty");

export const LIST_MAPPINGS = contract("GET /group-mappings", {
  summary: "List how the provider's groups map to teams",
  response: shape({ items: rows({ ...mapping, createdAt: time, people: count }), knownGroups: texts }),
});

export const CREATE_MAPPING = contract("POST /group-mappings", {
  summary: "Map a group to a team and a role",
  body: z
    .object({
      source: z.enum(GROUP_SOURCES),
      group: GroupName.toLowerCase(),
      role: z.enum(MAPPED_ROLES),
      team: z.string().nullish(),
    })
    .refine(({ role, team }) => role === "admin" || team, { path: ["team"], error: "is required" })
    .refine(({ role, team }) => role !== "admin" || !team, {
      path: ["team"],
      error: "must be left out for admins, who govern every team",
    }),
  status: 201,
  response: shape(mapping),
});

export const REMOVE_MAPPING = contract("DELETE /group-mappings/{id}", { summary: "Remove a group mapping" });

export const LIST_SCIM_TOKENS = contract("GET /scim-tokens", {
  summary: "List the SCIM tokens",
  response: listOf(shape({ id: text, name: text, hint: text, createdAt: time, lastUsedAt: time.nullable() })),
});

export const CREATE_SCIM_TOKEN = contract("POST /scim-tokens", {
  summary: "Make a SCIM token, which is shown once",
  body: z.object({ name: Label.default("Identity provider") }),
  status: 201,
  response: shape({ id: text, name: text, token: secret }),
});

export const REVOKE_SCIM_TOKEN = contract("DELETE /scim-tokens/{id}", { summary: "Revoke a SCIM token" });

export const GET_SIGN_IN_SETTINGS = contract("GET /settings/sign-in", {
  summary: "Get the ways to sign in",
  response: shape({
    allowPasswords: flag,
    providers: rows({
      id: provider,
      name: text,
      issuer: text,
      clientId: text,
      allowedDomains: texts,
      callbackUrl: text,
    }),
    scimUrl: text,
  }),
});

export const SWITCH_PASSWORDS = contract("PATCH /settings/sign-in", {
  summary: "Turn passwords on or off",
  body: z.object({ allowPasswords: z.boolean() }),
  response: shape({ allowPasswords: flag }),
});
