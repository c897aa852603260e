import type { PackageRef, VersionRef } from "@/lib/services/packages/find";

export type Query = Readonly<Record<string, string | null | undefined>>;

export function withQuery(path: string, query: Query = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value) search.set(name, value);
  }
  const text = search.toString();
  return text ? `${path}?${text}` : path;
}

export function signInPath(next: string): string {
  return withQuery("/sign-in", { next: next === "/" ? undefined : next });
}

/** The path if it stays on this site, read as a browser would read it; otherwise the home page. */
export function sameSitePath(path: string | undefined): string {
  const site = "http://hub.invalid";
  if (!path?.startsWith("/") || !URL.canParse(path, site)) return "/";
  const url = new URL(path, site);
  if (url.origin !== site || url.pathname.startsWith("//")) return "/";
  return url.pathname + url.search + url.hash;
}

function encodePath(path: string): string {
  return path.toWellFormed().split("/").map(encodeURIComponent).join("/");
}

export function collectionPath({ team, name }: { team: string; name: string }): string {
  return `/collections/${team}/${name}`;
}

export function connectPath({ team, name }: { team: string; name: string }): string {
  return `/connect?collection=${team}/${name}`;
}

export function packagePath({ team, name }: PackageRef): string {
  return `/packages/${team}/${name}`;
}

export function versionPath(ref: VersionRef): string {
  return `${packagePath(ref)}/${ref.version}`;
}

/** With a target, the tab opens on that target's notes. */
export function compatibilityPath(ref: VersionRef, target?: string): string {
  const path = `${versionPath(ref)}/compatibility`;
  return target ? `${withQuery(path, { target })}#notes` : path;
}

export function reviewPath({ team, name, version }: VersionRef): string {
  return `/review/${team}/${name}/${version}`;
}

/** `from` and `to` in the query name the two versions. */
export function comparePath(ref: PackageRef, query?: Query): string {
  return withQuery(`${packagePath(ref)}/compare`, query);
}

/** A file or folder in the file browser. `target` and `form` in the query show a harness's copy. */
export function filePath(ref: VersionRef, path: string, query?: Query): string {
  return withQuery(`${versionPath(ref)}/files${path && `/${encodePath(path)}`}`, query);
}

/** `file` and `line` in the query say where the editor opens. */
export function draftPath(id: string, query?: Query): string {
  return withQuery(`/write/${id}`, query);
}

export function draftFileUrl(id: string, path: string, query?: Query): string {
  return withQuery(`/api/v1/drafts/${id}/files/${encodePath(path)}`, query);
}

function versionApi({ team, name, version }: VersionRef): string {
  return `/api/v1/packages/${team}/${name}/versions/${version}`;
}

export function rawFileUrl(ref: VersionRef, path: string, query?: Query): string {
  return withQuery(`${versionApi(ref)}/files/${encodePath(path)}`, query);
}

export function adaptersUrl(ref: VersionRef): string {
  return `${versionApi(ref)}/adapters`;
}

export function bundleUrl(ref: VersionRef, target: string, form?: string): string {
  return withQuery(`${versionApi(ref)}/bundles/${target}.zip`, { form });
}
