import { encodePath, type Query, withQuery } from "@/lib/api/url";
import type { PackageRef, VersionRef } from "@/lib/services/packages/find";
import { apiUrl } from "./call-api";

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

/** The name alone, for an action to be bound to. */
export function collectionRef({ team, name }: { team: string; name: string }) {
  return { team, name };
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

/** The page of one skill, command or agent. */
export function componentPath(ref: VersionRef, { kind, name }: { kind: string; name: string }): string {
  return withQuery(`${versionPath(ref)}/component`, { id: `${kind}:${name}` });
}

export const hasOwnPage = ({ kind }: { kind: string }) => ["skill", "command", "agent"].includes(kind);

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

export function draftFileUrl(id: string, path: string): string {
  return apiUrl("GET /drafts/{id}/files/{...path}", { params: { id, path } });
}

export function rawFileUrl(ref: VersionRef, path: string, query?: Query): string {
  const params = { ...ref, path };
  return apiUrl("GET /packages/{team}/{name}/versions/{version}/files/{...path}", { params, query });
}

export function bundleUrl(ref: VersionRef, target: string, form?: string): string {
  const params = { ...ref, file: `${target}.zip` };
  return apiUrl("GET /packages/{team}/{name}/versions/{version}/bundles/{file}", { params, query: { form } });
}
