import type { Provider } from "@/lib/services/platform/config";
import type { Hub } from "@/lib/services/platform/hub";
import { type IntegrationResult, reportIntegration } from "@/lib/services/platform/outbound/health";

/** What a provider says of the person who just signed in there. */
export interface Profile {
  readonly subject: string;
  readonly name?: string;
  /** Only addresses that the provider has verified, the preferred one first. */
  readonly emails: readonly string[];
  /** Why `emails` is empty, where the provider's answer shows it. */
  readonly unusableEmail?: {
    readonly code: "email_missing" | "email_unverified" | "account_not_managed";
    readonly address?: string;
  };
  readonly groups: readonly string[];
  /** The provider says that the person has groups, and does not list them. */
  readonly groupsLeftOut?: boolean;
}

export const SIGN_IN_PAGE = "/admin/sign-in";

export function providersOf(hub: Hub): readonly Provider[] {
  return hub.config.providers ?? [];
}

export function findProvider(hub: Hub, id: string | undefined): Provider | undefined {
  return providersOf(hub).find((provider) => provider.id === id);
}

export function callbackUrlOf(hubUrl: string, { id }: Provider): string {
  return `${hubUrl}/api/auth/callback/${id}`;
}

export function reportProvider(hub: Hub, { id }: Provider, outcome: IntegrationResult): Promise<void> {
  const name = id === "github" ? "Sign-in with GitHub" : "Sign-in with OpenID Connect";
  return reportIntegration(hub, name, { ...outcome, path: SIGN_IN_PAGE });
}
