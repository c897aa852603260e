import type { ProviderId } from "@/lib/core/access/identity";
import type { Hub } from "@/lib/services/platform/hub";
import type { Outcome } from "@/lib/services/platform/outbound/health";
import { reportIntegration } from "@/lib/services/platform/outbound/health";

interface Common {
  readonly id: ProviderId;
  /** Completes "Continue with …". */
  readonly name: string;
  /** An OIDC issuer, or the address of GitHub. */
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
  /** Lower case; `*` is any. With none, only people whom the hub already expects get in. */
  readonly allowedDomains: readonly string[];
  readonly timeoutSeconds: number;
}

export interface OidcProvider extends Common {
  readonly id: "oidc";
  readonly scopes: string;
  readonly groupsClaim: string;
  /** For a provider that controls its addresses but sends no `email_verified`. */
  readonly trustEmail: boolean;
}

export interface GitHubProvider extends Common {
  readonly id: "github";
  readonly apiUrl: string;
}

export type Provider = OidcProvider | GitHubProvider;

/** What a provider says of the person who just signed in there. */
export interface Profile {
  readonly subject: string;
  readonly name?: string;
  /** Only addresses that the provider has verified, the preferred one first. */
  readonly emails: readonly string[];
  readonly groups: readonly string[];
}

export function providersOf(hub: Hub): readonly Provider[] {
  return hub.config.providers ?? [];
}

export function findProvider(hub: Hub, id: string | undefined): Provider | undefined {
  return providersOf(hub).find((provider) => provider.id === id);
}

export function callbackUrlOf(hubUrl: string, { id }: Provider): string {
  return `${hubUrl}/api/auth/callback/${id}`;
}

export function reportProvider(hub: Hub, { id }: Provider, outcome: Outcome): Promise<void> {
  const name = id === "github" ? "Sign-in with GitHub" : "Sign-in with OpenID Connect";
  return reportIntegration(hub, name, { ...outcome, path: "/admin/sign-in" });
}
