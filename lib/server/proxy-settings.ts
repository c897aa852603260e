import { AppError } from "@/lib/core/errors";
import type { OutboundProxy } from "@/lib/services/platform/config";
import { parseAllowedHosts } from "@/lib/services/platform/outbound/allowed-hosts";

function isProxyAddress(text: string): boolean {
  try {
    const { protocol, pathname, username, password } = new URL(text);
    decodeURIComponent(username + password);
    return /^https?:$/.test(protocol) && pathname === "/";
  } catch {
    return false;
  }
}

/** `HTTPS_PROXY` is not read: it is often set for other programs, and would divert a hub that works without it. */
export function readProxy(env: Readonly<Record<string, string | undefined>>): OutboundProxy | undefined {
  const url = env.SKILLCRIB_OUTBOUND_PROXY?.trim();
  if (!url) return undefined;
  if (!isProxyAddress(url)) {
    const message =
      "SKILLCRIB_OUTBOUND_PROXY must be an address such as http://proxy.example.com:3128, with any password percent-encoded.";
    throw new AppError("invalid", "invalid_setting", message);
  }
  const direct = env.SKILLCRIB_DIRECT_HOSTS?.trim() || "localhost";
  return { url, directHosts: parseAllowedHosts(direct, "SKILLCRIB_DIRECT_HOSTS") };
}
