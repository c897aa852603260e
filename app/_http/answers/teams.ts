import { z } from "zod";
import { getProfile } from "@/lib/services/identity/accounts/users";
import { createToken, listTokens } from "@/lib/services/identity/credentials/tokens";
import { claimLogin, startLogin } from "@/lib/services/identity/logins/device";
import { createInvitation, listInvitations } from "@/lib/services/identity/teams/invitations";
import { changeRole, listMembers } from "@/lib/services/identity/teams/members";
import {
  createServiceAccount,
  createServiceToken,
  listServiceAccounts,
} from "@/lib/services/identity/teams/service-accounts";
import { changeTeam, createTeam, getTeam, listTeams } from "@/lib/services/identity/teams/teams";
import { changeMailPreferences, getMailPreferences } from "@/lib/services/notifications/mail-preferences";
import { getWebhook, listWebhooks } from "@/lib/services/notifications/webhooks/find";
import { listDeliveries, pingWebhook, redeliver } from "@/lib/services/notifications/webhooks/log";
import {
  changeWebhook,
  createWebhook,
  rotateWebhookSecret,
} from "@/lib/services/notifications/webhooks/manage";
import { answer, count, flag, listOf, pageOf, rows, secret, shape, text, texts, time } from "./answer";
import { owner, role, scopes } from "./shapes";

const T = "/teams/[team]";
const W = `${T}/webhooks/[id]`;

const Team = shape({ slug: text, description: text, role: role.optional() }).meta({ id: "Team" });
const member = shape({
  ...owner.shape,
  email: text.nullable(),
  role,
  groupRole: role.nullable(),
  suspended: flag,
  joinedAt: time,
});
const invitation = { id: text, role, email: text.nullable(), expiresAt: time };
const serviceAccount = { id: text, name: text, role };

const grant = { id: text, name: text, scopes, expiresAt: time };
const token = { ...grant, hint: text, createdAt: time, lastUsedAt: time.nullable() };
const IssuedToken = shape({ token: secret, ...grant }).meta({ id: "IssuedToken" });
const made = shape({ tokens: count, keys: count, links: count }).describe("What ends with it.");
const profile = shape({
  id: text,
  name: text,
  email: text.nullable(),
  isAdmin: flag,
  token: shape({ scopes, expiresAt: time }).nullable(),
  teams: z.array(Team),
});
const mail = shape({
  mailIsSetUp: flag,
  decisions: flag,
  newVersions: flag,
  recalls: flag,
  reviewRequests: flag,
});
const login = shape({
  secret,
  code: text,
  url: text,
  expiresIn: count.describe("Seconds."),
  interval: count.describe("Seconds between claims."),
});
const claim = shape({
  state: z.enum(["pending", "approved", "denied"]),
  token: secret.optional(),
  scopes: scopes.optional(),
  expiresAt: time.optional(),
});

const deliveryState = z.enum(["pending", "delivered", "failed"]);
const webhook = {
  id: text,
  team: text,
  address: text,
  format: z.enum(["json", "slack"]),
  events: texts,
  active: flag,
  lastState: deliveryState.nullable(),
  createdAt: time,
};
const Webhook = shape(webhook).meta({ id: "Webhook" });
const delivery = shape({
  id: count,
  webhookId: text,
  messageId: text,
  type: text,
  subject: text,
  body: text,
  state: deliveryState,
  attempts: rows({ at: time, milliseconds: z.number(), status: count.optional(), error: text.optional() }),
  createdAt: time,
});

export const TEAMS = {
  "GET /me": answer(getProfile, profile),
  "GET /me/mail": answer(getMailPreferences, mail),
  "PATCH /me/mail": answer(changeMailPreferences, mail),
  "GET /tokens": answer(listTokens, listOf(shape({ ...token, team: text.nullable(), made }))),
  "POST /tokens": answer(createToken, IssuedToken),
  "POST /logins": answer(startLogin, login),
  "POST /logins/claim": answer(claimLogin, claim),
  "GET /teams": answer(listTeams, listOf(Team)),
  "POST /teams": answer(createTeam, Team),
  [`GET ${T}`]: answer(getTeam, Team),
  [`PATCH ${T}`]: answer(changeTeam, Team),
  [`GET ${T}/members`]: answer(listMembers, listOf(member)),
  [`PATCH ${T}/members/[id]`]: answer(changeRole, shape({ id: text, role })),
  [`GET ${T}/invitations`]: answer(listInvitations, listOf(shape({ ...invitation, createdAt: time }))),
  [`POST ${T}/invitations`]: answer(createInvitation, shape({ ...invitation, url: secret })),
  [`GET ${T}/service-accounts`]: answer(
    listServiceAccounts,
    listOf(shape({ ...serviceAccount, createdAt: time, tokens: rows({ ...token, madeBy: text }) })),
  ),
  [`POST ${T}/service-accounts`]: answer(createServiceAccount, shape(serviceAccount)),
  [`POST ${T}/service-accounts/[id]/tokens`]: answer(createServiceToken, IssuedToken),
  [`GET ${T}/webhooks`]: answer(listWebhooks, listOf(Webhook)),
  [`POST ${T}/webhooks`]: answer(createWebhook, shape({ ...webhook, secret })),
  [`GET ${W}`]: answer(getWebhook, Webhook),
  [`PATCH ${W}`]: answer(changeWebhook, Webhook),
  [`POST ${W}/secret`]: answer(rotateWebhookSecret, shape({ secret })),
  [`POST ${W}/ping`]: answer(pingWebhook, shape({ id: count })),
  [`GET ${W}/deliveries`]: answer(listDeliveries, pageOf(delivery)),
  [`POST ${W}/deliveries/[delivery]/redeliver`]: answer(redeliver, shape({ id: count })),
};
