import { componentId } from "@/lib/core/delivery/selection";
import { foldersAbove, resolvePath } from "@/lib/core/files/file-set";
import { rootPathsIn } from "@/lib/core/model/placeholders";
import { type Component, fieldsOf, type Model, type Prose } from "@/lib/core/model/schema";
import { stringsIn } from "@/lib/core/text/data-formats";

const NAME = String.raw`[a-z0-9][\w-]{0,63}(?::[a-z0-9][\w-]{0,63}){0,3}`;
/** `/deploy`, but no part of a path, a URL, a closing tag or a request such as `GET /users`. */
const SLASHED = new RegExp(
  String.raw`(?<![^\s\x60("'*])(?<!(?:GET|POST|PUT|PATCH|DELETE) )/(${NAME})(?![\w/-]|[.:]\w)`,
  "g",
);
/** A name that stands alone, with the mark before it and any word on either side that says its kind. */
const NAMED = new RegExp(
  String.raw`(?:\b([Ss]kill|[Aa]gent|[Ss]ubagent(?:_type)?)[:=(]? ?)?(?<![\w/.:@-])([\x60"'*$]{0,3})(${NAME})(?![\w/-]|\.\w)(?=(?:[\x60"'*]{0,3} (?:sub-?)?(skill|agent)\b)?)`,
  "g",
);
const SERVER_TOOL = /\bmcp__([\w-]{1,200}?)__/g;

const CALLABLE = ["skill", "command", "agent"];

/** The ids that a body may mean. A plain word counts only in quotes and beside its kind, since "review" is also English. */
function namedIn(body: string, plugin: string, bare: (name: string) => string): string[] {
  const slashed = [...body.matchAll(SLASHED)].flatMap(([, name = ""]) =>
    ["command", "skill"].map((kind) => `${kind}:${bare(name)}`),
  );
  const named = [...body.matchAll(NAMED)].flatMap(([, before, mark = "", name = "", after]) => {
    const word = (before ?? after)?.toLowerCase();
    const isCompound = /[-:]/.test(name);
    if (name !== bare(name)) return CALLABLE.map((kind) => `${kind}:${bare(name)}`);
    if (word && (isCompound || mark)) return `${word === "skill" ? "skill" : "agent"}:${name}`;
    return isCompound && /[`$]/.test(mark) ? [`skill:${name}`, `agent:${name}`] : [];
  });
  const servers = [...body.matchAll(SERVER_TOOL)].map(
    ([, server = ""]) => `mcp:${server.replace(`plugin_${plugin}_`, "")}`,
  );
  return [...slashed, ...named, ...servers];
}

function namedByFields(component: Prose, bare: (name: string) => string): string[] {
  if (component.kind === "instruction") return [];
  const isAgent = component.kind === "agent";
  const tools = (isAgent ? component.tools : component.allowedTools) ?? [];
  const loaded = (isAgent ? component.skills : component.agent && [component.agent]) || [];
  return [
    ...loaded.map((name) => `${isAgent ? "skill" : "agent"}:${bare(name)}`),
    ...tools.flatMap(({ tool }) => /^mcp:[^/]+/.exec(tool) ?? []),
  ];
}

/** The texts in which a component may name files. */
export function textsOf(component: Component): string[] {
  return "body" in component
    ? [component.body]
    : fieldsOf(component).flatMap(([, value]) => stringsIn(value));
}

/** The files and folders of the package that a component reads or runs, as far as it names them. */
export function pathsNamedBy(component: Component): string[] {
  const fromRoot = textsOf(component)
    .flatMap(rootPathsIn)
    .flatMap((path) => resolvePath("", path) ?? []);
  return [...(("body" in component && component.references) || []), ...fromRoot];
}

/** Finds the ids of the other components that one names or loads. */
export function referenceFinder({ components, metadata }: Model): (component: Component) => string[] {
  const ids = new Set(components.map(componentId));
  const owners = new Map<string, string>();
  for (const component of components) {
    if (!("body" in component)) continue;
    owners.set(
      (component.kind === "skill" && component.folder) || component.source.path,
      componentId(component),
    );
  }
  const prefix = `${metadata.name}:`;
  const bare = (name: string) => (name.startsWith(prefix) ? name.slice(prefix.length) : name);
  const ownerOf = (path: string) =>
    [path, ...foldersAbove(path)].map((place) => owners.get(place)).find(Boolean) ?? [];
  return (component) => {
    const byName =
      "body" in component
        ? [...namedByFields(component, bare), ...namedIn(component.body, metadata.name, bare)]
        : [];
    const found = new Set([...byName, ...pathsNamedBy(component).flatMap(ownerOf)]);
    return [...found].filter((id) => ids.has(id) && id !== componentId(component)).sort();
  };
}
