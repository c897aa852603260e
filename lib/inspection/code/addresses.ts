import { resolvePath } from "@/lib/core/files/file-set";
import { isKnown, ROOT } from "./values";

const AUTHORITY =
  /(?<![\w+.-])([a-z][\w+.-]{1,20}):\/\/((?:\$\{[^{}\s]{1,200}\}|[^\s/\\?#"'`<>()|;,{}]){1,400})/gi;
const OTHER_SPELLINGS = /(?:^git@([\w.-]{1,253}):|\/dev\/(?:tcp|udp)\/([^/\s]{1,253})\/)/g;
/** Schemes whose first part is not a host. */
const HOSTLESS = /^(file|skill|vscode|chrome|unix|sqlite|ui|app)$/i;
/** Names of XML namespaces and JSON Schema dialects, which nothing fetches. */
const IDENTIFIER = /^https?:\/\/(www\.w3\.org|json-schema\.org|schemas\.openxmlformats\.org|purl\.org\/dc)\//;

const SYSTEM_FOLDERS =
  "etc|usr|var|tmp|home|root|opt|bin|sbin|lib|proc|sys|run|srv|mnt|media|private|Users|Library|Applications|Volumes|System";
const OUTSIDE = new RegExp(
  `^(~/|[A-Za-z]:\\\\|/(${SYSTEM_FOLDERS})(/|$)|/dev/(?!null|std|tty|fd/|tcp|udp|u?random|zero)|` +
    "\\$\\{(HOME|USERPROFILE|(LOCAL)?APPDATA|TMPDIR|XDG_\\w+|PROJECT_DIR|PLUGIN_DATA)\\}[/\\\\])",
);

/** As a client would resolve it: without user or port, in lower case, and in Punycode, so lookalikes show. */
function hostOf(authority: string): string[] {
  const host = authority.slice(authority.lastIndexOf("@") + 1).replace(/:(\d*|\$\{\w+\})$/, "");
  if (!isKnown(host)) return /\.[a-z]{2}/i.test(host) ? [host] : [];
  const url = `http://${host.replace(/[.:]$/, "")}`;
  return URL.canParse(url) ? [new URL(url).hostname].filter((name) => /^[\w[]/.test(name)) : [];
}

export function hostsIn(text: string): string[] {
  if (!/[:/]/.test(text) || (IDENTIFIER.test(text) && !/\s/.test(text))) return [];
  const urls = [...text.matchAll(AUTHORITY)].filter(([, scheme = ""]) => !HOSTLESS.test(scheme));
  const others = Array.from(text.matchAll(OTHER_SPELLINGS), ([, git, socket]) => git ?? socket ?? "");
  return [...urls.map(([, , authority = ""]) => authority), ...others].flatMap(hostOf);
}

/** A lone `/word` is more often a route or a pattern than a path, so only the system's own folders count. */
export function isOutsidePath(value: string): boolean {
  if (value.includes("\n")) return false;
  if (value.startsWith(`${ROOT}/`)) return resolvePath("", `.${value.slice(ROOT.length)}`) === undefined;
  return OUTSIDE.test(value);
}

/** The host of one whole address, which may lack its scheme. `isFixed` is false if a variable can change it. */
export function destinationOf(address: string): { hosts: string[]; isFixed: boolean } {
  const url = address.includes("://") ? address.trim() : `http://${address}`;
  const [start = ""] = /^.*?:\/\/[^/?#]*/s.exec(url.replace(/:\$\{\w*PORT\}/i, "")) ?? [];
  if (!isKnown(start) || !URL.canParse(start)) return { hosts: hostsIn(url), isFixed: false };
  const { hostname } = new URL(start);
  return { hosts: hostname ? [hostname.toLowerCase()] : [], isFixed: true };
}
