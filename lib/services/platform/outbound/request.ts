import { lookup } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import { AppError } from "@/lib/core/errors";
import type { AllowedHost, HubConfig, OutboundProxy } from "../config";
import { checkHost, hostOf, permittedAddresses } from "./allowed-hosts";
import { exchange, type Message } from "./exchange";
import { proxyFor } from "./proxy";

export { basicAuthorization } from "./exchange";

export type Resolver = (host: string) => Promise<string[]>;

export interface Outbound {
  readonly allowed: readonly AllowedHost[];
  readonly proxy: OutboundProxy | undefined;
  /** Ends the request, and the reading of its answer. */
  readonly signal: AbortSignal;
  readonly resolve?: Resolver;
}

export function outboundOf({ allowedHosts, proxy }: HubConfig, signal: AbortSignal): Outbound {
  return { allowed: allowedHosts, proxy, signal };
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

/**
 * A proxy looks the name up itself and may take any of its addresses, so each must be permitted. Behind a proxy,
 * outside names often do not resolve at all. Those are left to it.
 */
async function checkAddresses({ allowed, resolve = systemResolver }: Outbound, url: URL): Promise<void> {
  if (isIP(hostOf(url))) return;
  for (const address of await resolve(hostOf(url)).catch(() => []))
    permittedAddresses(allowed, url, [address]);
}

/** One request to an allowed host. It follows no redirect. The caller reads or destroys the answer. */
export async function send(outbound: Outbound, url: URL, message: Message) {
  checkHost(outbound.allowed, url);
  const proxy = proxyFor(outbound.proxy, url);
  if (proxy) await checkAddresses(outbound, url);
  return exchange(url, message, { signal: outbound.signal, proxy, lookup: checkedLookup(outbound, url) });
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
