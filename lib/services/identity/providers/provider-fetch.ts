import { z } from "zod";
import type { Provider } from "@/lib/services/platform/config";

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
export function fetchFrom({ timeoutSeconds }: Provider): typeof fetch {
  return async (input, init) => {
    const { origin, pathname } = new URL(input instanceof Request ? input.url : input);
    const place = origin + pathname;
    const signal = AbortSignal.timeout(timeoutSeconds * 1000);
    let response: Response;
    let body: string;
    try {
      response = await fetch(input, { ...init, signal, redirect: "manual", cache: "no-store" });
      body = await response.text();
    } catch (error) {
      if (signal.aborted) throw new Error(`${place} did not answer within ${timeoutSeconds} s`);
      throw new Error(`${place} could not be reached`, {
        cause: error instanceof Error ? (error.cause ?? error) : error,
      });
    }
    const complaint = errorIn(body);
    if (response.status === 200 && !complaint) return new Response(body, { headers: response.headers });
    throw new Error(`${place} answered ${complaint ?? `with status ${response.status}`}`);
  };
}
