import { type FileSet, isWithin, parentOf, resolvePath } from "../files/file-set";
import { ROOT_PATH } from "../model/placeholders";
import type { Prose } from "../model/schema";
import { lineFinder, percentDecoded } from "../text/strings";
import type { Finding } from "./report";

const LINK = /\]\(<?([^\s()<>]{1,300})>?(?: "[^"\n]{0,200}")?\)/g;
const CLIMBING_PATH = /(?<![\w./-])(?:\.\.\/){1,32}[\w./-]{0,200}\w/g;
const LINE_WITH_MARK = /(?<![^\n])[^\n]*?(?:`|~~~)[^\n]*/g;

/** Blanks code blocks and spans, keeping every offset: a link in an example is not a link. */
export function withoutCode(markdown: string): string {
  const blank = (text: string) => " ".repeat(text.length);
  let fence: string | undefined;
  let prose = "";
  for (const { 0: line, index } of markdown.matchAll(LINE_WITH_MARK)) {
    const mark = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
    if (fence === undefined) {
      prose += markdown.slice(prose.length, index);
      if (mark === undefined) prose += line.replace(/`[^`]*`/g, blank);
      fence = mark;
    } else if (mark?.startsWith(fence) && line.trim() === mark) {
      prose += " ".repeat(index + line.length - prose.length);
      fence = undefined;
    }
  }
  const rest = markdown.slice(prose.length);
  return prose + (fence === undefined ? rest : blank(rest));
}

/** The file that a link names, unless it is a URL, an anchor or a blank to fill in. */
function linkedFile(target: string): string | undefined {
  if (/^([a-z][a-z0-9+.-]*:|[#/])|[{}$*]/i.test(target)) return undefined;
  const path = target.replace(/[#?].*/, "");
  if (!/\/|\.\w+$/.test(path)) return undefined;
  return percentDecoded(path).replaceAll("\0", "");
}

/** Checks a body, and lists the package's files outside its own folder that it names by a relative path. */
export function checkBody(component: Prose, tree: FileSet): { references: string[]; findings: Finding[] } {
  const { body, source, bodyLine = 1 } = component;
  const home = component.kind === "skill" ? component.folder : undefined;
  const folder = home ?? parentOf(source.path);
  const lineAt = lineFinder(body);
  const references = new Set<string>();
  const findings: Finding[] = [];
  const warn = (code: string, offset: number, message: string, fix: string) => {
    findings.push({
      code,
      severity: "warning",
      path: source.path,
      line: bodyLine + lineAt(offset) - 1,
      message,
      fix,
    });
  };
  const refer = (path: string) => {
    if (home === undefined || !isWithin(path, home)) references.add(path);
  };
  const missing = (offset: number, target: string) =>
    warn("broken_link", offset, `${target} is not in the package.`, "Add the file, or correct the path.");

  if (body.trim() === "" && !(component.kind === "agent" && component.remote)) {
    warn(
      "empty_body",
      0,
      `The ${component.kind} ${component.name} has no instructions.`,
      "Write its instructions.",
    );
  }
  for (const match of body.includes("](") ? withoutCode(body).matchAll(LINK) : []) {
    const target = linkedFile(match[1] ?? "");
    if (target === undefined) continue;
    const path = resolvePath(folder, target);
    if (path === undefined) {
      const fix = "Move the file into the package, or publish the plugin that holds both.";
      warn("reference_leaves_package", match.index, `${target} is outside the package.`, fix);
    } else if (tree.has(path)) refer(path);
    else missing(match.index, target);
  }
  for (const [target] of body.matchAll(CLIMBING_PATH)) {
    const path = resolvePath(folder, target);
    if (path && tree.get(path)) refer(path);
  }
  for (const match of body.matchAll(ROOT_PATH)) {
    const path = resolvePath("", match[2] ?? "");
    if (path === undefined || !tree.has(path)) missing(match.index, match[2] ?? "");
  }
  return { references: [...references].sort(), findings };
}
