import type { OidcProvider } from "@/lib/services/platform/config";
import type { Profile } from "./providers";

type Claims = Readonly<Record<string, unknown>>;

const textOf = (value: unknown) => (typeof value === "string" && value.trim() ? value : undefined);

const GOOGLE = "https://accounts.google.com";
const GMAIL = /@(gmail|googlemail)\.com$/i;

/** The name is tried whole, as Auth0's are URLs, and then as a path, as Keycloak's `realm_access.roles` is. */
function claimNamed(claims: Claims, name: string): unknown {
  if (Object.hasOwn(claims, name)) return claims[name];
  return name.split(".").reduce<unknown>((value, key) => (value as Claims | undefined)?.[key], claims);
}

/** Cognito writes the flag as a string, and Entra calls it `xms_edov`. It speaks only of the claim `email`. */
function isVerified(claims: Claims, name: string, { trustEmail }: OidcProvider): boolean {
  if (trustEmail === "always") return true;
  const flag = name === "email" ? (claims.email_verified ?? claims.xms_edov) : undefined;
  return flag === undefined ? trustEmail : ["true", "1"].includes(String(flag).toLowerCase());
}

/**
 * Anyone can make a personal Google account with a company's address, and it stays "verified" after they leave.
 * Only `hd` shows that the company manages the account.
 */
function isManaged(address: string, { hd }: Claims, { issuer, allowedDomains }: OidcProvider): boolean {
  if (new URL(issuer).origin !== GOOGLE || GMAIL.test(address)) return true;
  const workspace = textOf(hd)?.toLowerCase();
  if (!workspace) return false;
  return (
    allowedDomains.length === 0 || allowedDomains.some((domain) => domain === "*" || domain === workspace)
  );
}

function emailsOf(
  provider: OidcProvider,
  idToken: Claims,
  userinfo: Claims,
): Pick<Profile, "emails" | "unusableEmail"> {
  const sources = [idToken, userinfo];
  // An address and its flag must come from the same source, and a "no" in either one stands.
  const denied =
    provider.trustEmail !== "always" &&
    sources.some((claims) => String(claims.email_verified).toLowerCase() === "false");
  const sent = provider.emailClaims.flatMap((name) =>
    sources.flatMap((claims) => {
      const address = textOf(claimNamed(claims, name));
      return address?.includes("@")
        ? { address, verified: !denied && isVerified(claims, name, provider) }
        : [];
    }),
  );
  const verified = sent.filter((each) => each.verified).map(({ address }) => address);
  const emails = [...new Set(verified)].filter((address) => isManaged(address, idToken, provider));
  if (emails.length > 0) return { emails };
  if (!sent[0]) return { emails, unusableEmail: { code: "email_missing" } };
  const code = verified.length > 0 ? "account_not_managed" : "email_unverified";
  return { emails, unusableEmail: { code, address: sent[0].address } };
}

/** Above 200 groups, Entra sends a pointer to its own API in their place. */
function pointsElsewhere(claims: Claims, groupsClaim: string): boolean {
  const names: Claims = Object(claims._claim_names);
  return (
    Object.hasOwn(names, groupsClaim) || (groupsClaim === "groups" && String(claims.hasgroups) === "true")
  );
}

/** Providers differ in which claims go in the ID token and which come from the userinfo endpoint. */
export function oidcProfile(provider: OidcProvider, idToken: Claims, userinfo: Claims): Profile {
  const sources = [idToken, userinfo];
  const groups = sources
    .flatMap((claims) => claimNamed(claims, provider.groupsClaim))
    .flatMap((group) => textOf(group) ?? []);
  const claims = { ...userinfo, ...idToken };
  return {
    subject: String(idToken.sub),
    name: textOf(claims.name) ?? textOf(claims.preferred_username),
    ...emailsOf(provider, idToken, userinfo),
    groups,
    groupsLeftOut: groups.length === 0 && sources.some((each) => pointsElsewhere(each, provider.groupsClaim)),
  };
}
