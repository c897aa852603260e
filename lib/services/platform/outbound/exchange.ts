// One HTTP request, straight to its host or through the operator's proxy. The host rules are in request.ts.
import { type ClientRequest, request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest, type RequestOptions } from "node:https";
import type { LookupFunction } from "node:net";
import { checkServerIdentity } from "node:tls";
import { HttpsProxyAgent } from "https-proxy-agent";
import { AppError } from "@/lib/core/errors";
import { hostOf } from "./allowed-hosts";

const SILENCE_SECONDS = 60;
const PROXY_WANTS_CREDENTIALS = 407;

export interface Message {
  readonly headers: Readonly<Record<string, string>>;
  /** With a body, the request is a POST. */
  readonly body?: string | Uint8Array;
}

interface Route {
  /** Ends the request, and the reading of its answer. */
  readonly signal: AbortSignal;
  readonly proxy?: string;
  /** For a request without a proxy. */
  readonly lookup?: LookupFunction;
}

export function basicAuthorization(username: string, password: string): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;
}

function requestTo(url: URL, options: RequestOptions): ClientRequest {
  const place = { hostname: hostOf(url), port: url.port, path: url.pathname + url.search, agent: false };
  return (url.protocol === "https:" ? httpsRequest : httpRequest)({ ...place, ...options });
}

function requestThrough(proxy: URL, url: URL, options: RequestOptions): ClientRequest {
  if (url.protocol === "https:") {
    return requestTo(url, {
      ...options,
      agent: new HttpsProxyAgent(proxy, { signal: options.signal }),
      // In a tunnel, the certificate of a host that is an IP address would be checked against "localhost".
      checkServerIdentity: (_, certificate) => checkServerIdentity(hostOf(url), certificate),
    });
  }
  // Proxies usually open tunnels to port 443 alone, so plain HTTP is handed to them to forward.
  const credentials = proxy.username && {
    "proxy-authorization": basicAuthorization(
      decodeURIComponent(proxy.username),
      decodeURIComponent(proxy.password),
    ),
  };
  return requestTo(proxy, {
    ...options,
    path: url.origin + url.pathname + url.search,
    headers: { ...options.headers, host: url.host, ...credentials },
    // Otherwise the Host header would name the certificate that the proxy must have.
    checkServerIdentity: (_, certificate) => checkServerIdentity(hostOf(proxy), certificate),
  });
}

function proxyRefusal(url: URL, status: number): Error {
  const advice =
    status === PROXY_WANTS_CREDENTIALS
      ? "Check the user name and password in SKILLCRIB_OUTBOUND_PROXY."
      : "It may forbid that host, or be unable to reach it.";
  return new Error(`The proxy answered ${status} for ${url.host}. ${advice}`);
}

/** It follows no redirect. The caller reads or destroys the answer. */
export function exchange(url: URL, { headers, body }: Message, { signal, proxy, lookup }: Route) {
  return new Promise<IncomingMessage>((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    const options = { method, headers, signal, timeout: SILENCE_SECONDS * 1000 };
    const request = proxy
      ? requestThrough(new URL(proxy), url, options)
      : requestTo(url, { ...options, lookup });
    let answer: IncomingMessage | undefined;
    request.on("timeout", () => {
      const message = `${url.host} sent nothing for ${SILENCE_SECONDS} seconds.`;
      (answer ?? request).destroy(new AppError("unavailable", "timed_out", message));
    });
    // The agent would pass off the proxy's refusal as the host's own answer.
    request.on("proxyConnect", ({ statusCode }) => {
      if (statusCode !== 200) reject(proxyRefusal(url, statusCode));
    });
    request.on("response", (response) => {
      answer = response;
      if (proxy && response.statusCode === PROXY_WANTS_CREDENTIALS) {
        response.destroy();
        reject(proxyRefusal(url, PROXY_WANTS_CREDENTIALS));
      } else resolve(response);
    });
    request.on("error", (cause: NodeJS.ErrnoException) => {
      const atProxy = proxy && (cause.syscall === "connect" || cause.syscall === "getaddrinfo");
      reject(
        atProxy ? new Error("The proxy cannot be reached (SKILLCRIB_OUTBOUND_PROXY)", { cause }) : cause,
      );
    });
    request.end(body);
  });
}
