import type { IncomingMessage } from "node:http";
import proxyAddress from "proxy-addr";

const FORWARDING_HEADERS = [
  "forwarded",
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-port",
  "x-forwarded-proto",
];

/**
 * Returns the step that makes a request's headers trustworthy for everything behind the front:
 * `x-skillcrib-address` is the caller's address, and forwarding headers come from a trusted proxy or from us.
 */
export function callerHeaderSetter(trustedProxies: readonly string[], fixedUrl?: string) {
  const isTrusted = proxyAddress.compile([...trustedProxies]);
  const fixed = fixedUrl ? new URL(fixedUrl) : undefined;

  return (request: IncomingMessage): void => {
    const { headers } = request;
    let address = request.socket.remoteAddress ?? "";
    if (address && isTrusted(address, 0)) {
      address = proxyAddress(request, isTrusted);
    } else {
      for (const name of FORWARDING_HEADERS) delete headers[name];
    }
    headers["x-skillcrib-address"] = address.replace(/^::ffff:(?=\d+\.)/, "");

    // Behind a proxy that ends TLS, only the configured address tells that callers use HTTPS.
    if (fixed && (headers["x-forwarded-host"] ?? headers.host) === fixed.host) {
      headers["x-forwarded-proto"] = fixed.protocol.slice(0, -1);
    }
  };
}
