import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import type { Provider } from "@/lib/services/platform/config";
import { readProxy } from "./proxy-settings";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const GITHUB = "https://github.com";

/** A sign-in rests on the provider's certificate, so plain HTTP is for loopback alone. */
const address = z.string().refine((text) => {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, username, password, search, hash } = new URL(text);
  const secure = protocol === "https:" || (protocol === "http:" && LOOPBACK.test(hostname));
  return secure && !(username || password || search || hash);
}, "must be an https:// address without a password or a query");

const base = address.transform((text) => text.replace(/\/+$/, ""));

const domains = z
  .string()
  .transform((text) => text.toLowerCase().match(/[^\s,]+/g) ?? [])
  .transform((all) => all.map((domain) => domain.replace(/^@/, "")))
  .refine(
    (all) => all.every((domain) => /^(\*|[a-z0-9-]+(\.[a-z0-9-]+)*)$/.test(domain)),
    "must list whole domains, such as example.com,eu.example.com",
  )
  .default([]);

const timeout = z
  .string()
  .regex(/^([1-9]|[1-5]\d|60)$/, "must be a whole number from 1 to 60")
  .transform(Number)
  .default(10);

const required = z.string("must be set too");

const Oidc = z.object({
  SKILLCRIB_OIDC_ISSUER: required
    .transform((text) => text.replace(/\/\.well-known\/openid-configuration$/, ""))
    .pipe(address),
  SKILLCRIB_OIDC_CLIENT_ID: required,
  SKILLCRIB_OIDC_CLIENT_SECRET: required,
  SKILLCRIB_OIDC_NAME: z.string().default("single sign-on"),
  SKILLCRIB_OIDC_ALLOWED_DOMAINS: domains,
  SKILLCRIB_OIDC_SCOPES: z.string().default("profile email"),
  SKILLCRIB_OIDC_GROUPS_CLAIM: z.string().default("groups"),
  SKILLCRIB_OIDC_EMAIL_CLAIMS: z.string().default("email"),
  SKILLCRIB_OIDC_TRUST_EMAIL: z
    .union([z.literal("always"), z.stringbool()], "must be 1, 0 or always")
    .default(false),
  SKILLCRIB_OIDC_TIMEOUT_SECONDS: timeout,
});

const GitHub = z.object({
  SKILLCRIB_GITHUB_CLIENT_ID: required,
  SKILLCRIB_GITHUB_CLIENT_SECRET: required,
  SKILLCRIB_GITHUB_URL: base.default(GITHUB),
  SKILLCRIB_GITHUB_ALLOWED_DOMAINS: domains,
  SKILLCRIB_GITHUB_TIMEOUT_SECONDS: timeout,
});

export const PROVIDER_SETTING_NAMES = [Oidc, GitHub].flatMap((settings) => Object.keys(settings.shape));

type Environment = Readonly<Record<string, string | undefined>>;

/** Nothing, if none of the provider's settings is given. */
function read<S extends z.ZodObject>(settings: S, env: Environment): z.output<S> | undefined {
  const given = Object.keys(settings.shape).filter((name) => env[name]?.trim());
  if (given.length === 0) return undefined;
  const parsed = settings.safeParse(Object.fromEntries(given.map((name) => [name, env[name]?.trim()])));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const name = String(issue?.path[0]);
  const because = given.includes(name) ? "" : `${given[0]} is set, so `;
  throw new AppError("invalid", "invalid_setting", `${because}${name} ${issue?.message}.`);
}

/** GitHub's own cloud has its API on a host of its own. An Enterprise Server has it under a path. */
function githubApiOf(url: string): string {
  const { hostname } = new URL(url);
  return url === GITHUB || hostname.endsWith(".ghe.com") ? `https://api.${hostname}` : `${url}/api/v3`;
}

export function readProviders(env: Environment): Provider[] {
  const providers: Provider[] = [];
  const proxy = readProxy(env);
  const oidc = read(Oidc, env);
  if (oidc) {
    providers.push({
      id: "oidc",
      name: oidc.SKILLCRIB_OIDC_NAME,
      issuer: oidc.SKILLCRIB_OIDC_ISSUER,
      clientId: oidc.SKILLCRIB_OIDC_CLIENT_ID,
      clientSecret: oidc.SKILLCRIB_OIDC_CLIENT_SECRET,
      allowedDomains: oidc.SKILLCRIB_OIDC_ALLOWED_DOMAINS,
      timeoutSeconds: oidc.SKILLCRIB_OIDC_TIMEOUT_SECONDS,
      scopes: [...new Set(["openid", ...oidc.SKILLCRIB_OIDC_SCOPES.split(/[\s,]+/)])].join(" "),
      groupsClaim: oidc.SKILLCRIB_OIDC_GROUPS_CLAIM,
      emailClaims: oidc.SKILLCRIB_OIDC_EMAIL_CLAIMS.split(/[\s,]+/).filter(Boolean),
      proxy,
      trustEmail: oidc.SKILLCRIB_OIDC_TRUST_EMAIL,
    });
  }
  const github = read(GitHub, env);
  if (github) {
    providers.push({
      id: "github",
      name: "GitHub",
      issuer: github.SKILLCRIB_GITHUB_URL,
      apiUrl: githubApiOf(github.SKILLCRIB_GITHUB_URL),
      clientId: github.SKILLCRIB_GITHUB_CLIENT_ID,
      clientSecret: github.SKILLCRIB_GITHUB_CLIENT_SECRET,
      allowedDomains: github.SKILLCRIB_GITHUB_ALLOWED_DOMAINS,
      timeoutSeconds: github.SKILLCRIB_GITHUB_TIMEOUT_SECONDS,
      proxy,
    });
  }
  return providers;
}
