import { z } from "zod";
import { GROUP_SOURCES, MAPPED_ROLES, PROVIDER_IDS } from "@/lib/core/access/identity";
import { createResetLink } from "@/lib/services/identity/accounts/password-reset";
import { changeUser } from "@/lib/services/identity/accounts/users";
import { getPerson, listPeople } from "@/lib/services/identity/people/list";
import { offboardPerson, reinstatePerson, suspendPerson } from "@/lib/services/identity/people/state";
import { getSignInSettings } from "@/lib/services/identity/providers/options";
import { switchPasswords } from "@/lib/services/identity/providers/passwords-switch";
import { createScimToken, listScimTokens } from "@/lib/services/identity/scim/tokens";
import { createMapping, listMappings } from "@/lib/services/identity/sso/mappings";
import { listAuditEvents } from "@/lib/services/operations/audit/list";
import { getStatus, retryFailedJobs } from "@/lib/services/operations/status";
import { listIntegrations } from "@/lib/services/platform/outbound/health";
import { changeHubSettings, getHubSettings } from "@/lib/services/platform/settings";
import { answer, count, flag, listOf, pageOf, rows, secret, shape, text, texts, time } from "./answer";
import { person, role } from "./shapes";

const AuditPage = pageOf(
  shape({
    id: count,
    at: time,
    action: text,
    actor: person.nullable(),
    team: text.nullable(),
    subject: text,
    details: shape({}),
  }),
).meta({ id: "AuditPage" });

const account = { id: text, name: text, email: text.nullable(), isAdmin: flag };
const access = z.enum(["active", "suspended", "offboarded"]);
const listed = { ...account, state: access, emailVerified: flag, createdAt: time };
const changed = shape({ id: text, state: access });
const provider = z.enum(PROVIDER_IDS);
const group = { source: z.enum(GROUP_SOURCES), group: text };
const described = shape({
  ...listed,
  adminByGroup: flag,
  disabledAt: time.nullable(),
  disabledBy: z.enum(["admin", "scim"]).nullable(),
  hasPassword: flag,
  providers: rows({ provider, lastUsedAt: time }),
  groups: rows(group),
  teams: rows({ team: text, role, groupRole: role.nullable() }),
  credentials: shape({ signIns: count, tokens: count, keys: count }),
  serviceTokensMade: rows({ id: text, name: text, account: text, team: text }),
});
const mapping = { id: text, ...group, team: text.nullable(), role: z.enum(MAPPED_ROLES) };
const signIn = shape({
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
});

const probe = { ok: flag, cause: text.nullable(), ms: z.number(), bytes: count };
const status = shape({
  process: shape({ release: text, node: text, startedAt: time, memoryBytes: count }),
  database: shape({ ...probe, version: text.optional() }),
  storage: shape({ ...probe, files: count }),
  content: shape({ people: count, packages: count, versions: count }),
  backlog: shape({
    jobsDue: count,
    jobsFailed: count,
    oldestDueSeconds: z.number(),
    versionsPending: count,
    versionsOutdated: count,
  }),
  failingJobs: rows({
    id: count,
    kind: text,
    attempts: count,
    lastError: text.nullable(),
    failedAt: time.nullable(),
  }),
});
const integration = shape({
  name: text,
  path: text.nullable(),
  ok: flag,
  lastWorkedAt: time.nullable(),
  lastFailedAt: time.nullable(),
  cause: text.nullable(),
  failuresInARow: count,
});

export const ADMINISTRATION = {
  "GET /audit": answer(listAuditEvents, AuditPage),
  "GET /users": answer(listPeople, pageOf(shape(listed)).extend({ total: count })),
  "GET /users/[id]": answer(getPerson, described),
  "PATCH /users/[id]": answer(changeUser, shape(account)),
  "POST /users/[id]/suspend": answer(suspendPerson, changed),
  "POST /users/[id]/reinstate": answer(reinstatePerson, changed),
  "POST /users/[id]/offboard": answer(offboardPerson, changed),
  "POST /users/[id]/reset-link": answer(createResetLink, shape({ url: secret, expiresAt: time })),
  "GET /group-mappings": answer(
    listMappings,
    shape({ items: rows({ ...mapping, createdAt: time, people: count }), knownGroups: texts }),
  ),
  "POST /group-mappings": answer(createMapping, shape(mapping)),
  "GET /scim-tokens": answer(
    listScimTokens,
    listOf(shape({ id: text, name: text, hint: text, createdAt: time, lastUsedAt: time.nullable() })),
  ),
  "POST /scim-tokens": answer(createScimToken, shape({ id: text, name: text, token: secret })),
  "GET /settings": answer(getHubSettings, shape({ allowPublic: flag })),
  "PATCH /settings": answer(changeHubSettings, shape({ allowPublic: flag })),
  "GET /settings/sign-in": answer(getSignInSettings, signIn),
  "PATCH /settings/sign-in": answer(switchPasswords, shape({ allowPasswords: flag })),
  "GET /status": answer(getStatus, status),
  "POST /status/retry-jobs": answer(retryFailedJobs, shape({ retried: count })),
  "GET /integrations": answer(listIntegrations, listOf(integration)),
};
