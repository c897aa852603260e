import type { Provider } from "@/lib/services/platform/config";
import type { Hub } from "@/lib/services/platform/hub";
import { type IntegrationResult, reportIntegration } from "@/lib/services/platform/outbound/health";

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

export function reportProvider(hub: Hub, { id }: Provider, outcome: IntegrationResult): Promise<void> {
  const name = id === "github" ? "Sign-in with GitHub" : "Sign-in with OpenID Connect";
  return reportIntegration(hub, name, { ...outcome, path: "/admin/sign-in" });
}
