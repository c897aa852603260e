import { createRemoteJWKSet, customFetch, decodeJwt, errors, type JWTVerifyGetKey, jwtVerify } from "jose";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { AppError, isAppError } from "@/lib/core/errors";
import { clip } from "@/lib/core/text/strings";
import type { Hub } from "@/lib/services/platform/hub";
import { reportIntegration } from "@/lib/services/platform/outbound/health";
import { fetchJson } from "@/lib/services/platform/outbound/json";

const CLOCK_TOLERANCE_SECONDS = 30;
const ALGORITHMS = ["RS256", "ES256"];
const DISCOVERY_MS = 3_600_000;

const Discovery = z.object({ issuer: z.string(), jwks_uri: z.url() });

const refusal = (code: string, message: string) => new AppError("unauthenticated", code, message);

/** The issuer that a token names, before anything about it is checked. */
export function issuerNamedIn(idToken: string): string {
  try {
    return z
      .string()
      .regex(/^[!-~]{1,300}$/)
      .parse(decodeJwt(idToken).iss);
  } catch {
    throw refusal("id_token_invalid", "This is not an ID token: it is no JWT that names its issuer.");
  }
}

/** Fetches from an issuer, and tells the admin's status page how that went. */
async function fetchReported(hub: Hub, issuer: string, url: string): Promise<unknown> {
  const name = `ID tokens of ${issuer}`;
  try {
    const json = await fetchJson(hub.config, new URL(url));
    if (!json) throw new AppError("unavailable", "issuer_unusable", `There is nothing at ${url}.`);
    await reportIntegration(hub, name, { ok: true });
    return json;
  } catch (cause) {
    await reportIntegration(hub, name, { ok: false, cause });
    throw cause;
  }
}

async function discoverKeys(hub: Hub, issuer: string): Promise<JWTVerifyGetKey> {
  const address = `${issuer}/.well-known/openid-configuration`;
  const { data } = Discovery.safeParse(await fetchReported(hub, issuer, address));
  if (data?.issuer !== issuer) {
    throw new AppError(
      "unavailable",
      "issuer_unusable",
      `${address} does not describe the issuer ${issuer}.`,
    );
  }
  return createRemoteJWKSet(new URL(data.jwks_uri), {
    [customFetch]: async (url) => Response.json(await fetchReported(hub, issuer, url)),
  });
}

const keySets = new WeakMap<Hub, LRUCache<string, JWTVerifyGetKey>>();

function keysOf(hub: Hub, issuer: string): Promise<JWTVerifyGetKey> {
  const cache =
    keySets.get(hub) ??
    new LRUCache<string, JWTVerifyGetKey>({
      max: 100,
      ttl: DISCOVERY_MS,
      fetchMethod: (each) => discoverKeys(hub, each),
    });
  keySets.set(hub, cache);
  return cache.forceFetch(issuer);
}

function explained(error: unknown, issuer: string, audience: string): unknown {
  if (isAppError(error) || !(error instanceof errors.JOSEError)) return error;
  if (error instanceof errors.JWTExpired) {
    const at = new Date(Number(error.payload.exp) * 1000).toJSON();
    return refusal("id_token_expired", `The ID token expired at ${at}. Get a new one.`);
  }
  if (error instanceof errors.JWTClaimValidationFailed && error.claim === "aud") {
    const given = clip(JSON.stringify(error.payload.aud ?? ""), 200);
    const message = `The ID token is for the audience ${given}, and this hub is "${audience}".`;
    return refusal("id_token_wrong_audience", message);
  }
  if (error instanceof errors.JWTClaimValidationFailed)
    return refusal("id_token_invalid", `The ID token is not valid now: ${error.message}.`);
  return refusal("id_token_invalid", `The ID token was not signed by ${issuer}: ${error.message}.`);
}

/** The claims of a token that the issuer signed, that is in date, and that is meant for one of the audiences. */
export async function verifyIdToken(hub: Hub, idToken: string, issuer: string, audiences: readonly string[]) {
  try {
    const { payload } = await jwtVerify(idToken, await keysOf(hub, issuer), {
      issuer,
      audience: audiences.flatMap((audience) => [audience, `${audience}/`]),
      algorithms: ALGORITHMS,
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
      requiredClaims: ["exp", "jti"],
    });
    return payload;
  } catch (error) {
    throw explained(error, issuer, hub.config.url);
  }
}
