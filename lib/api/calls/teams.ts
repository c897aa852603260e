import { z } from "zod";
import { SERVICE_ROLES } from "@/lib/core/access/identity";
import { ROLES } from "@/lib/core/access/permissions";
import { contract } from "../contract";
import { Email, HarnessIds, prose, Slug } from "../inputs";
import { owner, role } from "../records";
import { count, flag, listOf, rows, secret, shape, text, texts, time } from "../responses";
import { IssuedToken, Team, TokenInput, token } from "./account";

const invitation = { id: text, role, email: text.nullable(), expiresAt: time };

const member = shape({
  ...owner.shape,
  email: text.nullable(),
  role,
  groupRole: role.nullable(),
  suspended: flag,
  serviceTokensMade: count.optional().describe("These keep working when the member leaves."),
  joinedAt: time,
});

const serviceAccount = { id: text, name: text, role };

const teamSettings = shape({
  ...Team.shape,
  countUses: flag.optional(),
  harnesses: texts.nullish().describe("The team's own choice of harnesses. Null where it follows the hub."),
});

export const LIST_TEAMS = contract("GET /teams", { summary: "List your teams", response: listOf(Team) });

export const CREATE_TEAM = contract("POST /teams", {
  summary: "Make a team that you own, with its collection `all`",
  body: z.object({ slug: Slug, description: prose(300).default("") }),
  status: 201,
  response: Team,
});

export const DELETE_TEAM = contract("DELETE /teams/{team}", { summary: "Delete an empty team" });

export const GET_TEAM = contract("GET /teams/{team}", { summary: "Get a team", response: teamSettings });

export const CHANGE_TEAM = contract("PATCH /teams/{team}", {
  summary: "Rename a team, or change its settings",
  body: z
    .object({
      slug: Slug.optional(),
      countUses: z.boolean().optional(),
      description: prose(300).optional(),
      harnesses: HarnessIds.nullish().describe("Null or empty: as the hub."),
    })
    .refine((body) => Object.values(body).some((value) => value !== undefined), {
      path: ["description"],
      error: "is required, unless another setting is given",
    }),
  response: teamSettings,
});

export const LIST_INVITATIONS = contract("GET /teams/{team}/invitations", {
  summary: "List a team's open invitations",
  response: listOf(
    shape({
      ...invitation,
      createdAt: time,
      works: flag.optional().describe("False once its maker may no longer invite."),
    }),
  ),
});

export const CREATE_INVITATION = contract("POST /teams/{team}/invitations", {
  summary: "Make an invitation link, which is shown once",
  body: z.object({ role: z.enum(ROLES).default("publisher"), email: Email.optional() }),
  status: 201,
  response: shape({ ...invitation, url: secret }),
});

export const WITHDRAW_INVITATION = contract("DELETE /teams/{team}/invitations/{id}", {
  summary: "Withdraw an invitation",
});

export const LIST_MEMBERS = contract("GET /teams/{team}/members", {
  summary: "List a team's members",
  response: listOf(member),
});

export const ADD_MEMBER = contract("POST /teams/{team}/members", {
  summary: "As an admin, add someone who has an account",
  body: z.object({ email: Email, role: z.enum(ROLES) }),
  status: 201,
  response: shape({ id: text, role }),
});

export const CHANGE_ROLE = contract("PATCH /teams/{team}/members/{id}", {
  summary: "Change a member's role",
  body: z.object({ role: z.enum(ROLES) }),
  response: shape({ id: text, role }),
});

export const REMOVE_MEMBER = contract("DELETE /teams/{team}/members/{id}", {
  summary: "Remove a member, or leave a team",
});

export const LIST_SERVICE_ACCOUNTS = contract("GET /teams/{team}/service-accounts", {
  summary: "List a team's service accounts",
  response: listOf(shape({ ...serviceAccount, createdAt: time, tokens: rows({ ...token, madeBy: text }) })),
});

export const CREATE_SERVICE_ACCOUNT = contract("POST /teams/{team}/service-accounts", {
  summary: "Make a service account",
  body: z.object({ name: Slug, role: z.enum(SERVICE_ROLES).default("publisher") }),
  status: 201,
  response: shape(serviceAccount),
});

export const REMOVE_SERVICE_ACCOUNT = contract("DELETE /teams/{team}/service-accounts/{id}", {
  summary: "Remove a service account",
});

export const CREATE_SERVICE_TOKEN = contract("POST /teams/{team}/service-accounts/{id}/tokens", {
  summary: "Make a service account's token, which is shown once",
  body: TokenInput.pick({ name: true, expiresInDays: true }),
  status: 201,
  response: IssuedToken,
});

export const REVOKE_SERVICE_TOKEN = contract("DELETE /teams/{team}/service-accounts/{id}/tokens/{tokenId}", {
  summary: "Revoke a service account's token",
});
