import { headers } from "next/headers";
import { cache } from "react";
import { AppError } from "@/lib/core/errors";
import {
  accountOfSecret,
  accountOfSession,
  secretIn,
} from "@/lib/services/identity/credentials/authenticate";
import type { Context } from "@/lib/services/platform/context";
import { anonymousContext } from "./anonymous";
import { currentSessionId } from "./auth";

/** The browser's context, for pages and server actions. Next itself refuses an action sent from another site. */
export const browserContext = cache(async (): Promise<Context> => {
  const ctx = anonymousContext(await headers());
  const sessionId = await currentSessionId();
  return { ...ctx, actor: sessionId ? await accountOfSession(ctx.hub, sessionId) : null };
});

export function isWrite(request: Request): boolean {
  return request.method !== "GET" && request.method !== "HEAD";
}

function sentFromOwnPage({ headers }: Request, ctx: Context): boolean {
  const origin = headers.get("origin");
  if (!origin || !URL.canParse(origin)) return false;
  return origin === new URL(ctx.url).origin || new URL(origin).host === headers.get("host");
}

/**
 * An API caller's context: a Bearer token, or the hub's own pages with their cookie. Basic credentials are
 * left to delivery, because a browser that has learnt them attaches them to any site's requests.
 */
export async function apiContext(request: Request): Promise<Context> {
  const authorization = request.headers.get("authorization") ?? "";
  if (/^bearer\b/i.test(authorization)) {
    const ctx = anonymousContext(request.headers);
    const actor = await accountOfSecret(ctx.hub, secretIn(authorization));
    if (actor.credential.kind !== "key") return { ...ctx, actor };
    throw new AppError(
      "forbidden",
      "pull_key",
      "This is a pull key, which only reads its collection. The API takes an API token.",
    );
  }
  const ctx = await browserContext();
  if (ctx.actor && isWrite(request) && !sentFromOwnPage(request, ctx)) {
    throw new AppError(
      "forbidden",
      "cross_site",
      "A signed-in browser may write only from the hub's own pages.",
    );
  }
  return ctx;
}
