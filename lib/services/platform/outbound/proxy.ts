import type { OutboundProxy } from "../config";
import { listsHost } from "./allowed-hosts";

/** The address of the proxy through which `url` is reached, if any. */
export function proxyFor(proxy: OutboundProxy | undefined, url: URL): string | undefined {
  return proxy && !listsHost(proxy.directHosts, url) ? proxy.url : undefined;
}
