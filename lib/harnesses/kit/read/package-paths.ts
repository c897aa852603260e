import { resolvePath } from "@/lib/core/files/file-set";
import { ROOT, rootPathsIn } from "@/lib/core/model/placeholders";
import type { SourceLocation } from "@/lib/core/model/schema";
import type { Reader } from "./reader";

const PROJECT_PATH =
  /(?<![^\s"'=])(\{\{@(?:project|home)\}\}"?\/|\.\/)?([\w.@-]+(?:\/[\w.@-]+)*)(?![^\s"';|&)])/g;

export function isInsideQuotes(command: string, offset: number): boolean {
  const before = command.slice(0, offset);
  return before.split('"').length % 2 === 0 || before.split("'").length % 2 === 0;
}

/**
 * A project's hooks and servers name their scripts from the project's folder. Those scripts travel
 * with the package, so in the model they are named from the package's folder.
 */
export function anchorPaths(reader: Reader, text: string, { shell }: { shell: boolean }): string {
  if (reader.layoutKind === "plugin") return text;
  return text.replace(PROJECT_PATH, (match, base: string | undefined, path: string, offset: number) => {
    if (!reader.tree.get(path) || (base === undefined && !path.includes("/"))) return match;
    if (base?.startsWith("{{")) return `${ROOT}${base.includes('"') ? '"' : ""}/${path}`;
    return shell && !isInsideQuotes(text, offset) ? `"${ROOT}/${path}"` : `${ROOT}/${path}`;
  });
}

/** Reports each file that a hook or server names and the package lacks. */
export function checkNamedFiles(
  reader: Reader,
  texts: readonly (string | undefined)[],
  source: SourceLocation,
): void {
  for (const written of new Set(texts.flatMap((text) => rootPathsIn(text ?? "")))) {
    const path = resolvePath("", written);
    if (path === undefined) {
      reader.report(
        "warning",
        "reference_leaves_package",
        source,
        `${written} is outside the package.`,
        "Move it into the package.",
      );
    } else if (reader.tree.has(path)) reader.needed.add(path);
    else
      reader.report(
        "warning",
        "missing_script",
        source,
        `${written} is not in the package.`,
        "Add the file, or correct the path.",
      );
  }
}
