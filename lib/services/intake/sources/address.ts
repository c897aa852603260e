const PULL_KEY = /\/k\/sck_[^/]+/;

export interface SourceLocation {
  readonly url: string;
  readonly ref: string;
  readonly path: string;
}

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
