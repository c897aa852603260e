import type { Form } from "@/lib/core/analysis/report";
import type { Harness } from "../kit/harness";
import { HARNESSES } from "../registry";
import { skills } from "../targets/skills";

export type Way = "catalog" | "skill-index" | "mcp" | "client" | "download";

/** One way to reach one harness. Several routes may serve the same target and form. */
export interface Route {
  /** A harness's id, or `skills` for the `skills` CLI, or `mcp` for any MCP client. */
  readonly harness: string;
  readonly title: string;
  readonly way: Way;
  readonly target: string;
  readonly form: Form;
  /** Such as "OpenCode, by its skill index". */
  readonly label: string;
}

function route(
  { id, title }: Pick<Harness, "id" | "title">,
  way: Way,
  how: string,
  target = id,
  form: Form = "plugin",
): Route {
  return { harness: id, title, way, target, form, label: `${title}, ${how}` };
}

function routesOf(harness: Harness): Route[] {
  if (harness === skills) {
    return [
      route({ id: skills.id, title: "The skills CLI" }, "skill-index", "by its skill index"),
      route({ id: "mcp", title: "Any MCP client" }, "mcp", "by the hub's MCP server", skills.id),
    ];
  }
  const { id, catalog, extension, connect, layouts } = harness;
  const takesPlugins = Boolean(catalog?.write ?? extension);
  const routes: Route[] = [];
  if (takesPlugins)
    routes.push(route(harness, "catalog", `by its ${extension ? "extension" : "marketplace"}`));
  else if (connect) routes.push(route(harness, "skill-index", "by its skill index", skills.id));
  if (layouts.project) routes.push(route(harness, "client", "by the client", id, "project"));
  if (layouts.plugin && !takesPlugins) routes.push(route(harness, "download", "as a download"));
  return routes;
}

/** In the order of the harnesses, each one's main route first. */
export const ROUTES: readonly Route[] = HARNESSES.flatMap(routesOf);

/** The harnesses to lead with where nobody has chosen. */
export const DEFAULT_HARNESSES: readonly string[] = HARNESSES.filter(({ leads }) => leads).map(
  ({ id }) => id,
);

/** The harnesses to show first. A choice may be empty, or name only harnesses that this release does not have. */
export function leadingHarnesses(chosen: readonly string[] = []): readonly string[] {
  const known = chosen.filter((id) => ROUTES.some(({ harness }) => harness === id));
  return known.length > 0 ? known : DEFAULT_HARNESSES;
}
