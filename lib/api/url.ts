// Loads no schema, so the browser and the client can use it at no cost.
import type { Endpoint } from "./contract";

export const API_ROOT = "/api/v1";
/** A parameter in an endpoint. The groups are its dots, if any, and its name. */
export const PARAMETER = /\{(\.\.\.)?(\w+)\}/g;

export type Query = Readonly<Record<string, string | null | undefined>>;

/** Leaves out empty values. */
export function withQuery(path: string, query: Query = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value) search.set(name, value);
  }
  const text = search.toString();
  return text ? `${path}?${text}` : path;
}

export function encodePath(path: string): string {
  return path.toWellFormed().split("/").map(encodeURIComponent).join("/");
}

export function splitEndpoint(endpoint: Endpoint): { method: string; path: string } {
  const [method = "", path = ""] = endpoint.split(" ");
  return { method, path: API_ROOT + path };
}

/** A call's method, and its URL from the hub's root. */
export function fillEndpoint(endpoint: Endpoint, { params, query }: { params?: Query; query?: Query }) {
  const { method, path } = splitEndpoint(endpoint);
  const filled = path.replace(PARAMETER, (_, dots, name) =>
    (dots ? encodePath : encodeURIComponent)(params?.[name] ?? ""),
  );
  return { method, url: withQuery(filled, query) };
}
