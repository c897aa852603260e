// Node's own client rather than fetch, which ignores proxy settings.

import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { Readable } from "node:stream";
import type { ConnectionOptions } from "node:tls";
import { AppError, messageOf } from "@/lib/core/errors";
import { jsonIn } from "@/lib/core/text/json";
import type { Environment } from "../terminal/terminal";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;
/** The hub may be rendering hundreds of packages for the first time. */
const SILENCE_MS = 10 * 60_000;
const PIECE_BYTES = 64 * 1024;

export interface Outgoing {
  readonly method: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: Blob | Buffer;
  /** For the whole exchange. */
  readonly timeoutMs?: number;
  /** Told how many bytes of the body have left. */
  readonly onSent?: (bytes: number) => void;
}

export const isLoopback = (url: URL) => LOOPBACK.test(url.hostname);
export const badSetting = (message: string) => new AppError("invalid", "invalid_setting", message);

function isExempt(url: URL, noProxy: string | undefined): boolean {
  if (!noProxy) return isLoopback(url);
  const port = url.port || (url.protocol === "https:" ? "443" : "80");
  return noProxy.split(/[\s,]+/).some((written) => {
    const name = written.toLowerCase().replace(/^\*?\./, "");
    const matches = (host: string) => host === name || host.endsWith(`.${name}`);
    return name === "*" || (name !== "" && [url.hostname, `${url.hostname}:${port}`].some(matches));
  });
}

export function proxyFor(url: URL, env: Environment): string | undefined {
  const setting = (name: string) => (env[name] || env[name.toUpperCase()])?.trim();
  const proxy = setting(url.protocol === "https:" ? "https_proxy" : "http_proxy");
  if (!proxy || isExempt(url, setting("no_proxy"))) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

async function trustedAuthorities({ SKILLCRIB_CA_FILE: file }: Environment): Promise<string[] | undefined> {
  if (!file) return undefined;
  const { rootCertificates } = await import("node:tls");
  try {
    return [...rootCertificates, readFileSync(file, "utf8")];
  } catch (error) {
    throw badSetting(`SKILLCRIB_CA_FILE cannot be read: ${messageOf(error)}.`);
  }
}

/** Through a tunnel, the certificate of a hub that has only an IP address would be checked against "localhost". */
async function identityCheck({ hostname }: URL): Promise<Pick<ConnectionOptions, "checkServerIdentity">> {
  const { checkServerIdentity } = await import("node:tls");
  return {
    checkServerIdentity: (_, certificate) =>
      checkServerIdentity(hostname.replace(/^\[|]$/g, ""), certificate),
  };
}

function* piecesOf(bytes: Buffer, onSent: (bytes: number) => void): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    onSent(start);
    yield bytes.subarray(start, start + PIECE_BYTES);
  }
  onSent(bytes.length);
}

/** Sends one request. It follows no redirect, which would take the token somewhere that the user did not name. */
export async function send(url: URL, outgoing: Outgoing, env: Environment): Promise<IncomingMessage> {
  const { method, body, timeoutMs, onSent } = outgoing;
  const { request } = await (url.protocol === "https:" ? import("node:https") : import("node:http"));
  const ca = await trustedAuthorities(env);
  const proxy = proxyFor(url, env);
  const agent = proxy ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, { ca }) : false;
  const identity = proxy && url.protocol === "https:" ? await identityCheck(url) : {};
  const bytes = !body || Buffer.isBuffer(body) ? body : Buffer.from(await body.arrayBuffer());
  const headers = { ...outgoing.headers, ...(bytes && { "content-length": String(bytes.length) }) };
  const signal = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs);
  return new Promise((resolve, reject) => {
    const sent = request(
      url,
      { method, headers, agent, ca, signal, timeout: SILENCE_MS, ...identity },
      resolve,
    );
    sent.on("timeout", () => sent.destroy(new Error("it fell silent")));
    sent.on("error", reject);
    if (bytes && onSent) Readable.from(piecesOf(bytes, onSent)).pipe(sent);
    else sent.end(bytes);
  });
}

export const bodyOf = async (response: IncomingMessage) => Buffer.concat(await response.toArray());

/** Nothing, for what is not JSON. The parser's message could quote a secret. */
export function parseJson(text: Buffer | string): Partial<Record<string, unknown>> | undefined {
  return jsonIn(text.toString()) ?? undefined;
}

/** A network fault in words, with what to do about those that a setting mends. */
export function faultOf(error: unknown): string {
  if (error instanceof AggregateError) return faultOf(error.errors[0]);
  if (error instanceof Error && error.name === "AbortError") return "it took too long";
  const message = messageOf(error).trim();
  return /certificate/i.test(message)
    ? `${message}. Set SKILLCRIB_CA_FILE to your authority's PEM file`
    : message;
}
