import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { type Body, gzippedCopy, JSON_TYPE, type MemoryBody } from "./body";
import { bytesHeldBy, kindIn, type Memory } from "./cache/memory";
import { problemOf } from "./problem";

const gunzipInPool = promisify(gunzip);
const MIN_GZIP_BYTES = 1024;
const MAX_GZIP_BYTES = 8 * 1024 * 1024;
const GZIPPED = kindIn<Uint8Array>("answers", bytesHeldBy);
const GUNZIPPED = kindIn<Uint8Array>("answers", bytesHeldBy);

/** A write shows progress only when it is done, so a slow reader of one large write would look stalled. */
const PIECE_BYTES = 512 * 1024;

function* piecesOf(bytes: Uint8Array) {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
}

/** Given to `writeHead` with the others, since one `setHeader` makes Node copy them all. */
function requestIdOf({ req }: ServerResponse): string {
  return req.headers["x-request-id"]?.toString() ?? "";
}

function headersFor(response: ServerResponse, type: string): OutgoingHttpHeaders {
  return {
    "x-request-id": requestIdOf(response),
    "content-type": type,
    // Also for a public collection: a shared cache would go on serving what was recalled.
    "cache-control": "private, no-cache",
    "content-security-policy": "default-src 'none'; sandbox",
    "x-content-type-options": "nosniff",
    vary: "Accept-Encoding, Authorization",
  };
}

function takesGzip({ headers }: IncomingMessage): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(headers["accept-encoding"] ?? "");
}

function gainsByGzip({ bytes, type }: MemoryBody): boolean {
  return (
    bytes.length >= MIN_GZIP_BYTES &&
    bytes.length <= MAX_GZIP_BYTES &&
    (type === JSON_TYPE || type.startsWith("text/"))
  );
}

/** Whether the caller says that it already holds this body. */
export function callerHas({ headers, method }: IncomingMessage, body: Body): boolean {
  const held = headers["if-none-match"];
  return held !== undefined && method !== "POST" && (held === "*" || held.includes(`"${body.sha256}"`));
}

/** Returns a promise only if it has to wait. */
export function sendBody(
  response: ServerResponse,
  memory: Memory,
  body: Body,
  status = 200,
): Promise<void> | undefined {
  const headers = headersFor(response, body.type);
  // Weak, because the plain and the compressed bytes share it.
  headers.etag = `W/"${body.sha256}"`;
  const end = (bytes: Uint8Array) => {
    headers["content-length"] = bytes.length;
    response.writeHead(status, headers);
    return bytes.length > PIECE_BYTES ? pipeline(piecesOf(bytes), response) : void response.end(bytes);
  };
  if (callerHas(response.req, body)) return void response.writeHead(304, headers).end();
  if ("file" in body) {
    headers["content-length"] = body.file.size;
    response.writeHead(status, headers);
    return response.req.method === "HEAD" ? void response.end() : pipeline(body.file.read(), response);
  }
  const endWith = (bytes: Uint8Array | Promise<Uint8Array>) =>
    bytes instanceof Promise ? bytes.then(end) : end(bytes);
  if ("gzipped" in body && !takesGzip(response.req)) {
    return endWith(memory.get(GUNZIPPED, body.sha256, () => gunzipInPool(body.gzipped)));
  }
  if ("bytes" in body && !(gainsByGzip(body) && takesGzip(response.req))) return end(body.bytes);
  headers["content-encoding"] = "gzip";
  return endWith(
    "gzipped" in body ? body.gzipped : memory.get(GZIPPED, body.sha256, () => gzippedCopy(body.bytes)),
  );
}

export function sendStream(response: ServerResponse, type: string, stream: AsyncIterable<Uint8Array>) {
  response.writeHead(200, headersFor(response, type));
  return pipeline(stream, response);
}

function sendProblem(
  response: ServerResponse,
  status: number,
  headers: OutgoingHttpHeaders,
  problem: string,
) {
  // Git shows the body of a refusal only when it is plain text.
  const isGit = response.req.headers["user-agent"]?.startsWith("git/");
  const text: string = isGit ? JSON.parse(problem).detail : problem;
  response.writeHead(status, {
    ...headers,
    "x-request-id": requestIdOf(response),
    "content-type": isGit ? "text/plain; charset=utf-8" : "application/problem+json",
    "content-length": Buffer.byteLength(text),
    "x-content-type-options": "nosniff",
  });
  response.end(text);
}

export function sendRefusal(response: ServerResponse, error: unknown): void {
  const { status, headers, body } = problemOf(error, requestIdOf(response));
  // Git sends its credentials only once it is asked for Basic.
  if (status === 401) headers["www-authenticate"] = 'Basic realm="Skillcrib", charset="UTF-8"';
  if (status === 503) headers["retry-after"] = "5";
  sendProblem(response, status, headers, body);
}

export function sendWrongMethod(response: ServerResponse, allow: string): void {
  const detail = `This path takes ${allow}.`;
  const problem = { title: "Method Not Allowed", status: 405, code: "method_not_allowed", detail };
  sendProblem(response, 405, { allow }, JSON.stringify(problem));
}
