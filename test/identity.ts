import { readProviders } from "@/lib/server/provider-settings";
import { accountOfSession } from "@/lib/services/identity/credentials/authenticate";
import { serveScim } from "@/lib/services/identity/scim/serve";
import { createScimToken } from "@/lib/services/identity/scim/tokens";
import { signInWithProvider } from "@/lib/services/identity/sso/sign-in";
import { aTeam } from "./hub";

/** Never contacted: these tests start from what a provider has said. */
const PROVIDERS = {
  SKILLCRIB_OIDC_ISSUER: "https://login.example.com",
  SKILLCRIB_OIDC_CLIENT_ID: "hub",
  SKILLCRIB_OIDC_CLIENT_SECRET: "secret",
  SKILLCRIB_GITHUB_URL: "https://github.example.com",
  SKILLCRIB_GITHUB_CLIENT_ID: "hub",
  SKILLCRIB_GITHUB_CLIENT_SECRET: "secret",
};

/** `aTeam`, on a hub with both providers and a SCIM token. */
export async function aCompany(settings = {}) {
  const world = await aTeam();
  world.hub.config.providers = readProviders({ ...PROVIDERS, ...settings });
  await world.sql`update hub_settings set setup_secret = null`;
  const { token: scimToken } = await world.admin.does(createScimToken, {});

  /** Signs in as the provider's `label`, whose verified address is `label@example.com`. */
  async function arrive(
    label,
    { via = "oidc", invitation = undefined, signedInAs = undefined, isConnecting = false, ...told } = {},
  ) {
    const provider = world.hub.config.providers.find(({ id }) => id === via);
    const profile = { subject: label, emails: [`${label}@example.com`], groups: [], ...told };
    const { sessionId, joined, claimed } = await signInWithProvider(world.anonymous, {
      provider,
      profile,
      invitation,
      signedInAs,
      isConnecting,
    });
    const ctx = async () => ({ ...world.anonymous, actor: await accountOfSession(world.hub, sessionId) });
    const { actor } = await ctx();
    return { ...actor, joined, claimed, ctx, does: async (verb, ...input) => verb(await ctx(), ...input) };
  }

  /** Gives the answer's body as it would travel. */
  async function scim(method, address, body = {}, token = scimToken) {
    const { pathname, searchParams } = new URL(address, "http://localhost");
    const answer = await serveScim(world.anonymous, {
      method,
      path: pathname.split("/").slice(1),
      query: Object.fromEntries(searchParams),
      authorization: `Bearer ${token}`,
      json: async () => body,
    });
    return answer.body && JSON.parse(JSON.stringify(answer.body));
  }

  async function roleOf({ id }) {
    const [row] =
      await world.sql`select role from memberships join teams on id = team_id where user_id = ${id} and slug = 'acme'`;
    return row?.role;
  }

  return { ...world, arrive, scim, scimToken, roleOf };
}
