import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { z } from "zod";
import type { Provider } from "@/lib/services/platform/config";
import { exchange } from "@/lib/services/platform/outbound/exchange";
import { proxyFor } from "@/lib/services/platform/outbound/proxy";

const ProviderError = z.object({ error: z.string(), error_description: z.string().optional() });

/** OAuth's own words for a refusal, which GitHub sends with status 200. */
function errorIn(body: string): string | undefined {
  try {
    const { error, error_description: description } = ProviderError.parse(JSON.parse(body));
    return description ? `${error} (${description})` : error;
  } catch {
    return undefined;
  }
}

/** A `fetch` for talking to a provider: it gives up in time, follows no redirect, and its errors say what happened. */
export function fetchFrom({ timeoutSeconds, proxy }: Provider): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const url = new URL(request.url);
    const place = url.origin + url.pathname;
    const message = {
      headers: { "user-agent": "skillcrib", ...Object.fromEntries(request.headers) },
      body: request.method === "POST" ? await request.text() : undefined,
    };
    const signal = AbortSignal.timeout(timeoutSeconds * 1000);
    let response: IncomingMessage;
    let body: string;
    try {
      response = await exchange(url, message, { signal, proxy: proxyFor(proxy, url) });
      body = await text(response);
    } catch (cause) {
      if (signal.aborted) throw new Error(`${place} did not answer within ${timeoutSeconds} s`);
      throw new Error(`${place} could not be reached`, { cause });
    }
    const complaint = errorIn(body);
    if (response.statusCode !== 200 || complaint) {
      throw new Error(`${place} answered ${complaint ?? `with status ${response.statusCode}`}`);
    }
    return new Response(body, { headers: { "content-type": response.headers["content-type"] ?? "" } });
  };
}
