import { isWithin, joinPath, pathWithin, resolvePath } from "@/lib/core/files/file-set";
import { placeholder, ROOT } from "@/lib/core/model/placeholders";
import type { Prose } from "@/lib/core/model/schema";
import type { Writer } from "./writer";

const SKILL = placeholder("skill");
const FROM_SKILL_UPWARDS = /\{\{@skill\}\}("?)\/(\.\.\/[\w./@-]*\w)/g;
const PATH =
  /(?<![^\s"'`(=])(\{\{@project\}\}\/|\$\{?HOME\}?\/|~\/|\.\/|\/)?([\w.@-]{1,100}(?:\/[\w.@-]{1,100}){1,32})(?<!\.)/g;

/** The package's file that a path means which says where a skill or a project's file once lay. */
function fileMeant(start: string, path: string, out: Writer): string | undefined {
  const { tree, model, layoutKind, definitions } = out.input;
  const isHarnessFile = layoutKind !== "plugin" && path.startsWith(".") && !definitions.has(path);
  if (isHarnessFile && !/^[/~$]/.test(start) && tree.get(path)) return out.inPlace ? undefined : path;
  const [, name, resource = ""] = /^(?!\.\.\/).+?\/skills\/([^/]+)\/(.+)$/.exec(path) ?? [];
  if (name === undefined) return undefined;
  const skill = model.components.find((other) => other.kind === "skill" && other.name === name);
  return skill?.kind === "skill" && skill.resources?.includes(resource)
    ? joinPath(skill.folder ?? "", resource)
    : undefined;
}

/** A body whose paths to the package's files start from a placeholder, where they would lead astray as written. */
export function withoutOldPaths(component: Prose, out: Writer): string {
  const home = component.kind === "skill" ? component.folder : undefined;
  const anchored = component.body.replace(FROM_SKILL_UPWARDS, (match, quote: string, way: string) => {
    const path = home === undefined ? undefined : resolvePath(home, way);
    if (!path || !out.input.tree.has(path)) return match;
    const stillLeadsThere = resolvePath(out.pathInBundle(home ?? ""), way) === out.pathInBundle(path);
    const isInBundle = (out.layoutKind === "plugin" && !out.layout.bare) || out.pathInBundle(path) !== path;
    return stillLeadsThere && isInBundle ? match : `${ROOT}${quote}/${path}`;
  });
  const mayNameOne = out.input.layoutKind === "plugin" ? /\/skills\// : /\/skills\/|\B\.[\w-]+\//;
  if (!mayNameOne.test(anchored)) return anchored;
  return anchored.replace(PATH, (match, start = "", written: string) => {
    const path = fileMeant(start, written, out);
    if (path === undefined) return match;
    const base = /^[~$]/.test(start) ? "home" : start === "/" ? undefined : "project";
    if (base === out.layoutKind && out.pathInBundle(path) === written) return match;
    return home !== undefined && isWithin(path, home)
      ? `${SKILL}/${pathWithin(path, home)}`
      : `${ROOT}/${path}`;
  });
}
