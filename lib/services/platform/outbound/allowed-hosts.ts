import ipaddr from "ipaddr.js";
import { AppError } from "@/lib/core/errors";
import type { AllowedHost } from "../config";

const SETTING = "SKILLCRIB_ALLOWED_HOSTS";
const ENTRY = /^(\*\.)?(\[[0-9a-f:.]+\]|[^\s:/@*?#\\[\]]+)(?::(\d{1,5}))?$/i;
const LOCALHOST = ["localhost", "127.0.0.1", "::1"];

/** A host as rules compare it: no brackets or final dot, and one spelling for each address. */
export function hostOf(url: URL): string {
  const host = url.hostname.replace(/^\[|\]$|\.$/g, "");
  return ipaddr.isValid(host) ? ipaddr.process(host).toString() : host;
}

function portOf(url: URL): number {
  return Number(url.port || (url.protocol === "https:" ? 443 : 80));
}

function parseEntry(text: string, name: string): AllowedHost {
  if (ipaddr.isValidCIDR(text)) return { host: text };
  const [, wildcard = "", host, port] = ENTRY.exec(ipaddr.IPv6.isValid(text) ? `[${text}]` : text) ?? [];
  if (!host || !URL.canParse(`http://${host}:${port ?? 80}`)) {
    const message = `${name} must list hosts without a scheme or path, such as github.com,git.example.com:8443.`;
    throw new AppError("invalid", "invalid_setting", message);
  }
  return { host: wildcard + hostOf(new URL(`http://${host}`)), port: port ? Number(port) : undefined };
}

export function parseAllowedHosts(setting = "", name = SETTING): AllowedHost[] {
  return setting
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => parseEntry(entry, name));
}

function hostsFor(allowed: readonly AllowedHost[], url: URL): string[] {
  return allowed
    .filter(({ port }) => port === undefined || port === portOf(url))
    .flatMap(({ host }) => (host === "localhost" ? LOCALHOST : [host]));
}

function refusal(message: string, url: URL): AppError {
  return new AppError("forbidden", "host_not_allowed", message, {
    field: "url",
    host: url.host,
    setting: SETTING,
  });
}

export function listsHost(list: readonly AllowedHost[], url: URL): boolean {
  const host = hostOf(url);
  const spellings = host === "localhost" ? LOCALHOST : [host];
  return hostsFor(list, url).some((listed) =>
    listed.startsWith("*.") ? host.endsWith(listed.slice(1)) : spellings.includes(listed),
  );
}

/** Refuses an address that the hub may not contact. It looks nothing up. */
export function checkHost(allowed: readonly AllowedHost[], url: URL): void {
  if (url.protocol !== "https:" && url.protocol !== "http:") {
    throw refusal(`The hub contacts only http and https addresses, not ${url.protocol}`, url);
  }
  if (listsHost(allowed, url)) return;
  throw refusal(`The hub may not contact ${url.host}. An admin can add it to ${SETTING}.`, url);
}

function covers(listed: string, address: ipaddr.IPv4 | ipaddr.IPv6): boolean {
  if (!ipaddr.isValidCIDR(listed)) return listed === address.toString();
  const range = ipaddr.parseCIDR(listed);
  return range[0].kind() === address.kind() && address.match(range);
}

/** Of the addresses that an allowed host resolved to, those that are public or are themselves allowed. */
export function permittedAddresses(
  allowed: readonly AllowedHost[],
  url: URL,
  resolved: readonly string[],
): string[] {
  const listed = hostsFor(allowed, url);
  const permitted = resolved.filter((text) => {
    const address = ipaddr.process(text);
    const isPublic = address.range() === "unicast" && hostOf(url) !== "localhost";
    return isPublic || listed.some((each) => covers(each, address));
  });
  if (permitted.length > 0) return permitted;
  const message = `${url.host} resolves to ${resolved[0]}, which is not a public address. An admin can add that address to ${SETTING}.`;
  throw refusal(message, url);
}
