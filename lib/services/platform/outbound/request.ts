import { lookup } from "node:dns/promises";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { AppError } from "@/lib/core/errors";
import type { AllowedHost } from "../config";
import { checkHost, hostOf, permittedAddresses } from "./allowed-hosts";

const SILENCE_SECONDS = 60;

export type Resolver = (host: string) => Promise<string[]>;

export interface Outbound {
  readonly allowed: readonly AllowedHost[];
  /** Ends the request, and the reading of its answer. */
  readonly signal: AbortSignal;
  readonly resolve?: Resolver;
}

export interface Message {
  readonly headers: Readonly<Record<string, string>>;
  /** With a body, the request is a POST. */
  readonly body?: string;
}

const systemResolver: Resolver = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

/** The socket gets its addresses from here, so it connects to what was checked, with no second look-up. */
function checkedLookup({ allowed, resolve = systemResolver }: Outbound, url: URL): LookupFunction {
  return (host, { all }, done) => {
    resolve(host)
      .then((resolved) => permittedAddresses(allowed, url, resolved))
      .then(
        (addresses) => {
          const [first = ""] = addresses;
          const each = addresses.map((address) => ({ address, family: isIP(address) }));
          done(null, all ? each : first, isIP(first));
        },
        (error) => done(error, ""),
      );
  };
}

/** One request to an allowed host. It follows no redirect. The caller reads or destroys the answer. */
export async function send(outbound: Outbound, url: URL, { headers, body }: Message) {
  checkHost(outbound.allowed, url);
  return new Promise<IncomingMessage>((resolve, reject) => {
    const request = (url.protocol === "https:" ? httpsRequest : httpRequest)({
      hostname: hostOf(url),
      port: url.port,
      path: url.pathname + url.search,
      method: body === undefined ? "GET" : "POST",
      headers,
      agent: false,
      lookup: checkedLookup(outbound, url),
      signal: outbound.signal,
      timeout: SILENCE_SECONDS * 1000,
    });
    let answer: IncomingMessage | undefined;
    request.on("timeout", () => {
      const message = `${url.host} sent nothing for ${SILENCE_SECONDS} seconds.`;
      (answer ?? request).destroy(new AppError("unavailable", "timed_out", message));
    });
    request.on("response", (response) => {
      answer = response;
      resolve(response);
    });
    request.on("error", reject);
    request.end(body);
  });
}

/** Gives `work` a signal that ends at shutdown or after `seconds`. Then it throws `overdue`. */
export async function withDeadline<T>(
  shutdown: AbortSignal,
  { seconds, overdue }: { seconds: number; overdue: string },
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  shutdown.throwIfAborted();
  // `AbortSignal.any` would leak a listener on the long-lived signal at each call.
  const controller = new AbortController();
  const stop = () => controller.abort();
  const timer = setTimeout(stop, seconds * 1000);
  shutdown.addEventListener("abort", stop);
  try {
    return await work(controller.signal);
  } catch (error) {
    const late = controller.signal.aborted && !shutdown.aborted;
    throw late ? new AppError("unavailable", "timed_out", overdue) : error;
  } finally {
    clearTimeout(timer);
    shutdown.removeEventListener("abort", stop);
  }
}

export function basicAuthorization(username: string, password: string): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;
}
