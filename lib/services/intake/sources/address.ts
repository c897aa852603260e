import { z } from "zod";
import { COMMIT_ID } from "@/lib/git/objects";
import { prose } from "@/lib/services/platform/input";

const PULL_KEY = /\/k\/sck_[^/]+/;

export interface SourceLocation {
  readonly url: string;
  readonly ref: string;
  readonly path: string;
}

function decoded(text: string): string {
  return new URLSearchParams(`_=${text.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("_") ?? text;
}

/** Splits off a credential that was pasted as part of the address, so that it is never stored in the clear. */
export const RepositoryUrl = prose(2000)
  .pipe(z.url({ protocol: /^https?$/, error: "must be the repository's https:// or http:// address" }))
  .transform((text) => {
    const { origin, pathname, username, password } = new URL(text);
    const credential =
      username || password ? { username: decoded(username), password: decoded(password) } : undefined;
    return { address: origin + pathname.replace(/\/+$/, ""), credential };
  })
  .refine(({ address }) => address.length <= 1000, "must be at most 1000 characters");

export const Ref = prose(200)
  .regex(/^[^\s\p{Cc}~^:?*[\\]*$/u, "must be a branch, a tag or a full commit id")
  .transform((ref) => (COMMIT_ID.test(ref.toLowerCase()) ? ref.toLowerCase() : ref));

export const Folder = prose(240)
  .transform((path) => path.split(/[/\\]/).filter((name) => name !== "" && name !== "."))
  .refine((names) => !names.includes(".."), "must stay inside the repository")
  .transform((names) => names.join("/").normalize());

/** Another hub's address may hold a pull key. */
export function shownUrl(url: string): string {
  return url.replace(PULL_KEY, "/k/***");
}

/** What its packages remember as their origin. Another branch of the same folder is the same origin. */
export function originOfSource({ url, path }: Pick<SourceLocation, "url" | "path">): string {
  const repository = shownUrl(url).replace(/\.git$/, "");
  return path ? `${repository}//${path}` : repository;
}

export function labelOfSource(place: SourceLocation): string {
  return originOfSource(place) + (place.ref ? `#${place.ref}` : "");
}

/** Names a package at the top that has no name of its own. */
export function nameOfSource(place: SourceLocation): string | undefined {
  return originOfSource(place).split("/").at(-1);
}
