import { AppError } from "@/lib/core/errors";
import { countWrite } from "@/lib/services/identity/credentials/rate-limits";
import type { UploadBody } from "@/lib/services/intake/publish/spool";
import type { Context } from "@/lib/services/platform/context";
import { apiContext, isWrite } from "./context";
import type { Contract } from "./contract";
import { problemResponse } from "./failure";

/** Room for a scanner's log, which carries its whole rule set. */
const MAX_JSON_BYTES = 8 * 1024 * 1024;

export interface Call<Params> {
  readonly ctx: Context;
  readonly params: Params;
  readonly query: Record<string, string>;
  readonly request: Request;
  /** The body as it arrives. */
  readonly body: UploadBody;
  /** The JSON body, unchecked: the verb parses it once it has authorized the caller. No body is `{}`. */
  json(): Promise<unknown>;
}

export async function* chunksOf(request: Request): AsyncGenerator<Uint8Array> {
  const { body } = request;
  if (!body) return;
  try {
    // Cancelling would drop the connection before the caller could read a refusal.
    yield* body.values({ preventCancel: true });
  } finally {
    // What is left unread would block the next request on this connection.
    body.pipeTo(new WritableStream()).catch(() => {});
  }
}

export async function readJson(request: Request): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(request)) {
    size += chunk.length;
    if (size > MAX_JSON_BYTES)
      throw new AppError("too_large", "body_too_large", "A JSON body may be at most 8 MiB.");
    chunks.push(chunk);
  }
  const text = new TextDecoder().decode(Buffer.concat(chunks));
  try {
    return text.trim() ? JSON.parse(text) : {};
  } catch {
    throw new AppError("invalid", "invalid_json", "The body is not valid JSON.");
  }
}

/**
 * An API route that only translates: it finds the caller, and turns the verb's result into JSON (nothing into
 * 204) and its refusal into a problem document.
 */
export function route<Params = Record<string, never>>(
  handle: (call: Call<Params>) => Promise<unknown>,
  contract: Contract = {},
) {
  const { status = 200 } = contract;
  const handler = async (request: Request, segment: { params: Promise<Params> }): Promise<Response> => {
    try {
      const ctx = await apiContext(request);
      if (isWrite(request)) await countWrite(ctx);
      const query = Object.fromEntries(new URL(request.url).searchParams);
      const result = await handle({
        ctx,
        request,
        query,
        body: { chunks: chunksOf(request), size: Number(request.headers.get("content-length")) },
        params: await segment.params,
        json: () => readJson(request),
      });
      if (result instanceof Response) return result;
      const headers = { "cache-control": "private, no-store" };
      return result === undefined
        ? new Response(null, { status: 204, headers })
        : Response.json(result, { status, headers });
    } catch (error) {
      return problemResponse(error, request);
    }
  };
  return Object.assign(handler, { contract });
}
