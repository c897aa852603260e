import { ROUTES } from "@/lib/harnesses";

/** The routes that a collection's description covers. The client converts for a project when it installs. */
export const SERVED_ROUTES = ROUTES.filter(({ form }) => form === "plugin");

/** The routes that serve these targets, in words: those of the leading harnesses, and a count of the others. */
export function routesInWords(targets: readonly string[], leading: readonly string[]): string {
  const routes = SERVED_ROUTES.filter(({ target }) => targets.includes(target));
  const named = routes.filter(({ harness }) => leading.includes(harness)).map(({ label }) => label);
  const others = routes.length - named.length;
  if (others === 0) return named.join("; ");
  const rest = others === 1 ? "route" : "routes";
  return named.length > 0
    ? `${named.join("; ")}; and ${others} other ${rest}`
    : `${others} ${rest} of other harnesses`;
}
