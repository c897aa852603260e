import { createResetLink } from "@/lib/services/identity/accounts/password-reset";
import { suspendPerson } from "@/lib/services/identity/people/state";
import { createScimToken } from "@/lib/services/identity/scim/tokens";
import { createMapping } from "@/lib/services/identity/sso/mappings";
import { createServiceAccount, createServiceToken } from "@/lib/services/identity/teams/service-accounts";
import { unique } from "../world";

const ADMINS = { allows: "admin", sees: "outsider" };
const SERVICE = "/api/v1/teams/[team]/service-accounts";

const aPerson = async (world) => ({ params: { id: (await world.addPerson(unique("person"))).id } });
const aMapping = () => ({ source: "oidc", group: unique("group"), team: "acme", role: "reader" });

async function aSuspendedPerson(world) {
  const { params } = await aPerson(world);
  await world.admin.does(suspendPerson, params.id);
  return { params };
}

async function aResetLink(world) {
  const { url } = await world.admin.does(createResetLink, (await aPerson(world)).params.id);
  return { params: { secret: url.split("/").at(-1) } };
}

async function aServiceAccount({ owner }) {
  const { id } = await owner.does(createServiceAccount, "acme", { name: unique("ci") });
  return { params: { team: "acme", id } };
}

async function aServiceToken(world) {
  const { params } = await aServiceAccount(world);
  const { id } = await world.owner.does(createServiceToken, params, { name: "CI" });
  return { params: { ...params, tokenId: id } };
}

// Only a SCIM token opens these, so every caller here is turned away. lib/services/scim tests the rest.
const scimRow = { allows: "anonymous", open: true, status: 401, call: () => ({ params: { path: "Users" } }) };

export default {
  "GET /api/v1/users/[id]": { ...ADMINS, needsScope: true, call: aPerson },
  "POST /api/v1/users/[id]/suspend": { ...ADMINS, call: aPerson },
  "POST /api/v1/users/[id]/reinstate": { ...ADMINS, call: aSuspendedPerson },
  "POST /api/v1/users/[id]/offboard": { ...ADMINS, call: aPerson },
  "POST /api/v1/users/[id]/reset-link": { ...ADMINS, call: aPerson },
  "DELETE /api/v1/users/[id]/providers": { ...ADMINS, call: aPerson },
  "GET /api/v1/settings/sign-in": { ...ADMINS, needsScope: true },
  "PATCH /api/v1/settings/sign-in": { ...ADMINS, call: () => ({ body: { allowPasswords: true } }) },
  "GET /api/v1/group-mappings": { ...ADMINS, needsScope: true },
  "POST /api/v1/group-mappings": { ...ADMINS, call: () => ({ body: aMapping() }) },
  "DELETE /api/v1/group-mappings/[id]": {
    ...ADMINS,
    call: async ({ admin }) => ({ params: await admin.does(createMapping, aMapping()) }),
  },
  "GET /api/v1/scim-tokens": { ...ADMINS, needsScope: true },
  "POST /api/v1/scim-tokens": ADMINS,
  "DELETE /api/v1/scim-tokens/[id]": {
    ...ADMINS,
    call: async ({ admin }) => ({ params: await admin.does(createScimToken, {}) }),
  },
  "GET /api/v1/integrations": { ...ADMINS, needsScope: true },
  "GET /api/v1/audit/export": { allows: "owner", call: () => ({ query: { team: "acme" } }) },
  [`GET ${SERVICE}`]: { allows: "owner", needsScope: true },
  [`POST ${SERVICE}`]: { allows: "owner", call: () => ({ body: { name: unique("ci") } }) },
  [`DELETE ${SERVICE}/[id]`]: { allows: "owner", call: aServiceAccount },
  [`POST ${SERVICE}/[id]/tokens`]: {
    allows: "owner",
    call: async (world) => ({ ...(await aServiceAccount(world)), body: { name: "CI" } }),
  },
  [`DELETE ${SERVICE}/[id]/tokens/[tokenId]`]: { allows: "owner", call: aServiceToken },
  ...Object.fromEntries(
    ["GET", "POST", "PUT", "PATCH", "DELETE"].map((method) => [`${method} /scim/v2/[...path]`, scimRow]),
  ),
  "GET /sign-in/[provider]": {
    allows: "anonymous",
    open: true,
    status: 303,
    call: () => ({ params: { provider: "oidc" } }),
  },

  "PAGE /admin/people": ADMINS,
  "PAGE /admin/people/[id]": { ...ADMINS, call: aPerson },
  "PAGE /admin/sign-in": ADMINS,
  "PAGE /teams/[team]/service-accounts": { allows: "owner" },
  "PAGE /forgot-password": { allows: "anonymous" },
  "PAGE /reset/[secret]": { allows: "anonymous", call: aResetLink },
};
