import type { ProviderId } from "@/lib/core/access/identity";
import type { Limits } from "@/lib/core/limits";

interface ProviderSettings {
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
  readonly proxy?: OutboundProxy;
}

export interface OidcProvider extends ProviderSettings {
  readonly id: "oidc";
  readonly scopes: string;
  readonly groupsClaim: string;
  /** Where the address is, in order of preference. */
  readonly emailClaims: readonly string[];
  /** For a provider that controls its addresses but sends no `email_verified`. `always` overrides a false one too. */
  readonly trustEmail: boolean | "always";
}

export interface GitHubProvider extends ProviderSettings {
  readonly id: "github";
  readonly apiUrl: string;
}

export type Provider = OidcProvider | GitHubProvider;

/** A name, `*.` and a name, an address, or a range of addresses. Without a port, any port. */
export interface AllowedHost {
  readonly host: string;
  readonly port?: number;
}

export interface OutboundProxy {
  /** It may hold a user name and password. */
  readonly url: string;
  /** Those that are reached without it. */
  readonly directHosts: readonly AllowedHost[];
}

export interface MailServer {
  readonly url: string;
  readonly from: string;
}

export interface HubConfig {
  /** The address that people and harnesses use, without a trailing slash. */
  readonly url: string;
  /** Whether `url` was set by an admin. Otherwise it is a guess, and a request's own host is better. */
  readonly urlIsFixed: boolean;
  readonly limits: Limits;
  /** A private folder where uploads wait while they are read. */
  readonly spoolDir: string;
  /** Where people may sign in, besides with a password. */
  readonly providers?: readonly Provider[];
  /** The built client, which the hub offers for download. */
  readonly clientFile?: string;
  /** Where git sources and webhooks may point. */
  readonly allowedHosts: readonly AllowedHost[];
  readonly proxy?: OutboundProxy;
  /** Encrypts stored credentials. Without it, a secret in the database does. */
  readonly encryptionKey?: string;
  readonly mail?: MailServer;
}
