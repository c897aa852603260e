import { type Contract, type PathParams, type ResponseOf, successStatus } from "@/lib/api/contract";
import { AppError } from "@/lib/core/errors";
import { countWrite } from "@/lib/services/identity/credentials/rate-limits";
import type { UploadBody } from "@/lib/services/intake/publish/spool";
import type { Context } from "@/lib/services/platform/context";
import { apiContext, isWrite } from "./context";
import { problemResponse } from "./failure";

/** Room for a scanner's log, which carries its whole rule set. */
const MAX_JSON_BYTES = 8 * 1024 * 1024;

async function* chunksOf(request: Request): AsyncGenerator<Uint8Array> {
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

interface Call<C extends Contract> {
  readonly ctx: Context;
  readonly request: Request;
  readonly params: PathParams<C>;
  /** The query and a JSON body are unchecked: the verb parses them once it has authorized the caller. */
  readonly query: Record<string, string>;
  readonly body: C extends { body: "bytes" } ? UploadBody : unknown;
  /** Replaces the contract's status. */
  setStatus(status: number): void;
}

/** A value before `JSON.stringify`, which turns dates into strings. */
type WithDates<T> = string extends T
  ? T | Date
  : T extends object
    ? { [Key in keyof T]: WithDates<T[Key]> }
    : T;

type Handler<C extends Contract> = (
  call: Call<C>,
) => C extends { response: infer Schema }
  ? Promise<Schema extends "bytes" ? Response : WithDates<ResponseOf<C>>>
  : Promise<void>;

/** Identifies the caller, and counts a write against their rate limit. */
export async function admitCaller(request: Request): Promise<Context> {
  const ctx = await apiContext(request);
  if (isWrite(request)) await countWrite(ctx);
  return ctx;
}

async function readBody({ body }: Contract, request: Request): Promise<unknown> {
  if (body !== "bytes") return body && readJson(request);
  return { chunks: chunksOf(request), size: Number(request.headers.get("content-length")) };
}

/**
 * Serves one contract. It only translates: the verb's result becomes JSON, and its refusal a problem document.
 * The compiler refuses a handler whose result does not fit the contract's response.
 */
export function route<C extends Contract>(contract: C, handle: Handler<C>) {
  async function serve(request: Request, next: { params: Promise<Record<string, string | string[]>> }) {
    try {
      const ctx = await admitCaller(request);
      const segments = Object.entries((await next.params) ?? {});
      let status = successStatus(contract);
      const result: unknown = await handle({
        ctx,
        request,
        params: Object.fromEntries(
          segments.map(([name, value]) => [name, [value].flat().join("/")]),
        ) as PathParams<C>,
        query: Object.fromEntries(new URL(request.url).searchParams),
        body: (await readBody(contract, request)) as Call<C>["body"],
        setStatus: (other) => {
          status = other;
        },
      });
      if (result instanceof Response) return result;
      const init = { status, headers: { "cache-control": "private, no-store" } };
      return contract.response ? Response.json(result, init) : new Response(null, init);
    } catch (error) {
      return problemResponse(error, request);
    }
  }
  return Object.assign(serve, { contract });
}
