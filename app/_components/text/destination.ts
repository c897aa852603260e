import { percentDecoded } from "@/lib/core/text/strings";
export type Destination =
  | { readonly kind: "outside"; readonly url: string }
  /** An empty `fragment` is none. */
  | { readonly kind: "file"; readonly path: string; readonly fragment: string }
  | { readonly kind: "heading"; readonly fragment: string }
  | { readonly kind: "nowhere" };

/** Where a link in the package's file `from` leads. It is never a page of the hub: `/` is the package's root. */
export function destinationOf(href: string | undefined, from: string): Destination {
  if (!href) return { kind: "nowhere" };
  if (href.startsWith("#")) return { kind: "heading", fragment: href.slice(1) };
  if (/^(https?:\/\/|mailto:|\/\/)/i.test(href)) return { kind: "outside", url: href };
  if (/^[a-z][a-z0-9+.-]*:/i.test(href)) return { kind: "nowhere" };

  const [address = "", fragment = ""] = href.split("#");
  const names = address.startsWith("/") ? [] : from.split("/").slice(0, -1);
  for (const name of percentDecoded(address.replace(/\?.*/, "")).split("/")) {
    if (name === "" || name === ".") continue;
    if (name !== "..") names.push(name);
    else if (names.pop() === undefined) return { kind: "nowhere" };
  }
  return { kind: "file", path: names.join("/"), fragment };
}
