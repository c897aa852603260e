import { type Context, urlFor } from "@/lib/services/platform/context";
import { runningHub } from "@/lib/services/platform/hub";

/** A request's context before anyone is identified. The HTTP front sets both `x-` headers. */
export function anonymousContext(headers: Headers): Context {
  const hub = runningHub();
  const address = headers.get("x-skillcrib-address") ?? undefined;
  return { hub, actor: null, address, url: urlFor(hub, headers.get("host")) };
}
