import NextAuth, { CredentialsSignin, type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { type AppError, isAppError } from "@/lib/core/errors";
import { endSession, SESSION_DAYS, signInWithPassword } from "@/lib/services/identity/accounts/sessions";
import { runningHub } from "@/lib/services/platform/hub";
import { readHubSettings } from "@/lib/services/platform/settings";
import { anonymousContext } from "./anonymous";

/** Carries our own refusal through next-auth, which passes on only errors of its classes. */
class SignInRefused extends CredentialsSignin {
  constructor(readonly refusal: AppError) {
    super();
    this.code = refusal.code;
  }
}

const passwords = Credentials({
  credentials: { email: {}, password: {} },
  async authorize(credentials, request) {
    try {
      const { sessionId } = await signInWithPassword(anonymousContext(request.headers), credentials);
      // The cookie holds the session's id alone; who that is, and whether it still counts, is read each time.
      return { id: sessionId };
    } catch (error) {
      throw isAppError(error) ? new SignInRefused(error) : error;
    }
  },
});

let sessionSecret: string | undefined;

const isSecure = () => runningHub().config.url.startsWith("https:");

/**
 * Cookies ignore ports, so names of its own keep two hubs on one host from signing each other out. No name may
 * begin with the session's: next-auth takes such a cookie for a part of that one.
 */
export function cookieName(purpose: "session" | "next"): string {
  const port = runningHub().config.url.match(/:(\d+)$/)?.[1];
  return `${isSecure() ? "__Host-" : ""}skillcrib-${port ? `${port}-` : ""}${purpose}`;
}

/** Knows passwords alone, so that no provider's trouble can reach them. See single-sign-on.ts for the rest. */
export async function authConfig(): Promise<NextAuthConfig> {
  const hub = runningHub();
  sessionSecret ??= (await readHubSettings(hub.db)).sessionSecret;
  return {
    secret: sessionSecret,
    trustHost: true,
    useSecureCookies: isSecure(),
    cookies: { sessionToken: { name: cookieName("session") }, callbackUrl: { name: cookieName("next") } },
    session: { strategy: "jwt", maxAge: SESSION_DAYS * 24 * 60 * 60 },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: [passwords],
    callbacks: { session: ({ session, token }) => ({ expires: session.expires, user: { id: token.sub } }) },
    events: {
      async signOut(message) {
        if ("token" in message && message.token?.sub) await endSession(hub, message.token.sub);
      },
    },
    logger: {
      // A wrong password or a stale cookie is no fault of the hub's.
      error: (err) =>
        hub.log["type" in err && /Credentials|JWTSession/.test(String(err.type)) ? "debug" : "warn"](
          { err },
          "Sign-in failed",
        ),
    },
  };
}

const nextAuth = NextAuth(authConfig);

export const authHandlers = nextAuth.handlers;

export async function currentSessionId(): Promise<string | undefined> {
  return (await nextAuth.auth())?.user?.id;
}

/** For server actions: sets the session cookie, or throws an `AppError`. */
export async function signIn(email: string, password: string): Promise<void> {
  try {
    await nextAuth.signIn("credentials", { email, password, redirect: false, redirectTo: "/" });
  } catch (error) {
    throw error instanceof SignInRefused ? error.refusal : error;
  }
}

export async function signOut(): Promise<void> {
  await nextAuth.signOut({ redirect: false, redirectTo: "/" });
}
