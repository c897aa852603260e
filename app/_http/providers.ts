import { type Account, customFetch } from "next-auth";
import type { Provider as AuthProvider } from "next-auth/providers";
import GitHub from "next-auth/providers/github";
import { GITHUB_SCOPES, githubProfile } from "@/lib/services/identity/providers/github-profile";
import { oidcProfile } from "@/lib/services/identity/providers/oidc-profile";
import { fetchFrom } from "@/lib/services/identity/providers/provider-fetch";
import type { Profile } from "@/lib/services/identity/providers/providers";
import type { Provider } from "@/lib/services/platform/config";

/** One of the hub's providers, as next-auth wants it described. */
export function authProviderOf(provider: Provider): AuthProvider {
  const { id, name, issuer, clientId, clientSecret } = provider;
  const client = { clientId, clientSecret, [customFetch]: fetchFrom(provider), profile: () => ({}) };
  if (provider.id === "github") {
    return GitHub({
      ...client,
      enterprise: { baseUrl: issuer },
      checks: ["pkce", "state"],
      client: { token_endpoint_auth_method: "client_secret_post" },
      authorization: { params: { scope: GITHUB_SCOPES } },
      // next-auth's own request has no time limit, and takes an address that GitHub has not verified.
      userinfo: { url: `${provider.apiUrl}/user`, request: async () => ({}) },
    });
  }
  return {
    ...client,
    id,
    name,
    issuer,
    type: "oidc",
    checks: ["pkce", "state", "nonce"],
    authorization: { params: { scope: provider.scopes } },
    // Makes it ask the userinfo endpoint as well. It checks the ID token either way.
    idToken: false,
  };
}

/** Call it only with what next-auth has checked. */
export async function profileFrom(
  provider: Provider,
  account: Account,
  userinfo: Record<string, unknown>,
): Promise<Profile> {
  if (provider.id === "github") return githubProfile(provider, account.access_token ?? "");
  const [, claims = ""] = account.id_token?.split(".") ?? [];
  return oidcProfile(provider, JSON.parse(Buffer.from(claims, "base64url").toString()), userinfo);
}
