import type { OidcProvider } from "@/lib/services/platform/config";
import type { Profile } from "./providers";

type Claims = Readonly<Record<string, unknown>>;

const textOf = (value: unknown) => (typeof value === "string" && value.trim() ? value : undefined);

/** Cognito writes the flag as a string, and Entra calls it `xms_edov`. */
function verifiedEmailIn(claims: Claims, { trustEmail }: OidcProvider): string | undefined {
  const flag = claims.email_verified ?? claims.xms_edov;
  const verified = flag === undefined ? trustEmail : ["true", "1"].includes(String(flag).toLowerCase());
  return verified ? textOf(claims.email) : undefined;
}

/** The name is tried whole, as Auth0's are URLs, and then as a path, as Keycloak's `realm_access.roles` is. */
function claimNamed(claims: Claims, name: string): unknown {
  if (Object.hasOwn(claims, name)) return claims[name];
  return name.split(".").reduce<unknown>((value, key) => (value as Claims | undefined)?.[key], claims);
}

/** Providers differ in which claims go in the ID token and which come from the userinfo endpoint. */
export function oidcProfile(provider: OidcProvider, idToken: Claims, userinfo: Claims): Profile {
  const sources = [idToken, userinfo];
  // An address and its flag must come from the same source, and a "no" in either one stands.
  const denied = sources.some((claims) => String(claims.email_verified).toLowerCase() === "false");
  const emails = denied ? [] : sources.flatMap((claims) => verifiedEmailIn(claims, provider) ?? []);
  const groups = sources.flatMap((claims) => claimNamed(claims, provider.groupsClaim));
  const claims = { ...userinfo, ...idToken };
  return {
    subject: String(idToken.sub),
    name: textOf(claims.name) ?? textOf(claims.preferred_username),
    emails,
    groups: groups.flatMap((group) => textOf(group) ?? []),
  };
}
