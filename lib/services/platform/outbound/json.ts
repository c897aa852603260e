import { AppError, isAppError } from "@/lib/core/errors";
import type { HubConfig } from "../config";
import { causeOf } from "./health";
import { outboundOf, send } from "./request";

const MAX_BYTES = 8 * 1024 * 1024;
const TIMEOUT_MS = 10_000;

/** Fetches a JSON document from an allowed host, and nothing if there is none. A refusal never quotes the path. */
export async function fetchJson(config: HubConfig, url: URL, headers = {}): Promise<unknown> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const message = { headers: { "user-agent": "skillcrib", accept: "application/json", ...headers } };
    const response = await send(outboundOf(config, signal), url, message);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new Error("its answer is larger than 8 MiB");
      chunks.push(chunk);
    }
    if (response.statusCode === 404) return undefined;
    if (response.statusCode !== 200) throw new Error(`it answered with status ${response.statusCode}`);
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch (error) {
    if (isAppError(error)) throw error;
    const notJson = error instanceof SyntaxError && "its answer is not JSON";
    const cause = signal.aborted ? "it took too long" : notJson || causeOf(error);
    throw new AppError("unavailable", "host_unreachable", `Fetching from ${url.host} failed: ${cause}.`);
  }
}
