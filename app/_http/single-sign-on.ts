import { cookies } from "next/headers";
import type { NextRequest } from "next/server";
import NextAuth, { type NextAuthConfig } from "next-auth";
import { z } from "zod";
import { withQuery } from "@/lib/api/url";
import { isAppError } from "@/lib/core/errors";
import { callbackUrlOf, findProvider, reportProvider } from "@/lib/services/identity/providers/providers";
import type { RefusalCode } from "@/lib/services/identity/sso/refusals";
import { signInWithProvider } from "@/lib/services/identity/sso/sign-in";
import type { Provider } from "@/lib/services/platform/config";
import type { Context } from "@/lib/services/platform/context";
import { causeOf } from "@/lib/services/platform/outbound/health";
import { authConfig, authHandlers, cookieName } from "./auth";
import { browserContext } from "./context";
import { sameSitePath } from "./paths";
import { authProviderOf, profileFrom } from "./providers";

/** next-auth tells a caller only that something failed. This keeps what did, for one request. */
interface Attempt {
  readonly ctx: Context;
  readonly provider: Provider;
  /** Where the person is going. */
  next: string;
  sessionId?: string;
  refusal?: string;
  fault?: unknown;
}

const ACCOUNT_PAGE = "/settings/account";
const isConnecting = ({ ctx, next }: Attempt) => ctx.actor !== null && next === ACCOUNT_PAGE;

const Mismatch = z.object({ attribute: z.literal("issuer"), body: z.object({ issuer: z.string() }) });

/** next-auth wraps the error that says what happened as `cause.err`. */
function unwrapped(error: unknown): unknown {
  const cause = error instanceof Error ? error.cause : undefined;
  return typeof cause === "object" && cause !== null && "err" in cause ? unwrapped(cause.err) : error;
}

/** Where the provider calls itself something else, the library's message leaves out what. */
function explained(error: unknown): unknown {
  const fault = unwrapped(error);
  const issuer = fault instanceof Error && Mismatch.safeParse(fault.cause).data?.body.issuer;
  return issuer ? `The provider calls itself ${issuer}, which is not SKILLCRIB_OIDC_ISSUER.` : fault;
}

function noteError(attempt: Attempt, error: Error): void {
  const fault = explained(error);
  const stale = /^(state|nonce|pkceCodeVerifier) (cookie|value)|"state"/.test(causeOf(fault));
  if (stale) attempt.refusal ??= "expired" satisfies RefusalCode;
  else attempt.fault ??= fault;
}

async function authFor(attempt: Attempt) {
  const { ctx, provider } = attempt;
  const base = await authConfig();
  const callbacks: NextAuthConfig["callbacks"] = {
    redirect: () => ctx.url + attempt.next,
    async signIn({ account, profile: userinfo = {} }) {
      if (!account) return false;
      const profile = await profileFrom(provider, account, userinfo);
      const invitation = /^\/invite\/(\w+)$/.exec(attempt.next)?.[1];
      const arrival = {
        provider,
        profile,
        invitation,
        signedInAs: ctx.actor?.id,
        isConnecting: isConnecting(attempt),
      };
      try {
        const { sessionId, joined, claimed } = await signInWithProvider({ ...ctx, actor: null }, arrival);
        attempt.sessionId = sessionId;
        if (joined) attempt.next = `/teams/${joined}`;
        if (claimed) attempt.next = withQuery(ACCOUNT_PAGE, { claimed: "1", next: attempt.next });
        return true;
      } catch (err) {
        if (!isAppError(err)) ctx.hub.log.error({ err }, "A sign-in failed in the hub");
        attempt.refusal = isAppError(err) ? err.code : "internal_error";
        ctx.hub.log.info(
          { provider: provider.id, email: profile.emails[0], code: attempt.refusal },
          "A sign-in was refused",
        );
        return false;
      }
    },
    // As after a password, the cookie holds the session's id alone.
    jwt: () => ({ sub: attempt.sessionId }),
  };
  const logger = { error: (error: Error) => noteError(attempt, error) };
  return NextAuth({ ...base, providers: [authProviderOf(provider)], callbacks, logger });
}

function redirectTo(location: string, from?: Response): Response {
  const headers = new Headers({ location, "cache-control": "no-store" });
  for (const cookie of from?.headers.getSetCookie() ?? []) headers.append("set-cookie", cookie);
  return new Response(null, { status: 303, headers });
}

async function backToSignIn(attempt: Attempt): Promise<Response> {
  const { ctx, provider, next, refusal, fault } = attempt;
  if (!refusal)
    await reportProvider(ctx.hub, provider, { ok: false, cause: fault ?? "It gave no usable answer." });
  const error = refusal ?? ("provider_failed" satisfies RefusalCode);
  if (isConnecting(attempt)) return redirectTo(withQuery(ACCOUNT_PAGE, { error }));
  return redirectTo(withQuery("/sign-in", { error, next: next === "/" ? undefined : next }));
}

/** Sends the browser to a provider. It is a link, not a form, because the pages' policy keeps forms on this site. */
export async function beginSignIn(providerId: string, next: string | undefined): Promise<Response> {
  const ctx = await browserContext();
  const provider = findProvider(ctx.hub, providerId);
  if (!provider) return redirectTo("/sign-in");
  const attempt: Attempt = { ctx, provider, next: sameSitePath(next) };
  const { signIn } = await authFor(attempt);
  const options = { redirect: false, redirectTo: attempt.next } as const;
  const location = await signIn(provider.id, options, {
    redirect_uri: callbackUrlOf(ctx.url, provider),
  }).catch((error) => {
    attempt.fault ??= explained(error);
  });
  return location && !attempt.fault ? redirectTo(location) : backToSignIn(attempt);
}

async function finishSignIn(
  ctx: Context,
  provider: Provider,
  query: URLSearchParams,
  headers: Headers,
): Promise<Response> {
  const destination = (await cookies()).get(cookieName("next"))?.value ?? "";
  const attempt: Attempt = { ctx, provider, next: sameSitePath(destination.replace(ctx.url, "")) };
  // Next calls every host localhost, and the provider compares this address with the one that it was given.
  const request = new Request(`${callbackUrlOf(ctx.url, provider)}?${query}`, { headers });
  const response = await (await authFor(attempt)).handlers.GET(request as NextRequest);
  if (attempt.sessionId) return redirectTo(attempt.next, response);

  const complaint = query.get("error");
  if (complaint === "access_denied") attempt.refusal ??= "cancelled" satisfies RefusalCode;
  if (complaint)
    attempt.fault = `The provider answered ${complaint} (${query.get("error_description") ?? "no description"})`;
  return backToSignIn(attempt);
}

/** Everything under `/api/auth` that a browser fetches: a provider's callback, or next-auth's own endpoints. */
export async function serveAuth(request: NextRequest): Promise<Response> {
  const { pathname, searchParams } = new URL(request.url);
  const providerId = /^\/api\/auth\/callback\/(\w+)$/.exec(pathname)?.[1];
  const ctx = await browserContext();
  const provider = findProvider(ctx.hub, providerId);
  return provider ? finishSignIn(ctx, provider, searchParams, request.headers) : authHandlers.GET(request);
}
