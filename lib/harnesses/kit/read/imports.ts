import { withoutCode } from "@/lib/core/analysis/references";
import { parentOf, resolvePath } from "@/lib/core/files/file-set";
import { escapeLiteral } from "@/lib/core/model/placeholders";
import { cleanText, isText, lineFinder } from "@/lib/core/text/strings";
import type { Reader } from "./reader";

const IMPORT = /(?<![^\s])@((?:[\w.~-]{0,100}\/){0,32}[\w.-]{0,100}\w)/g;
const MAX_HOPS = 4;

/**
 * Replaces each `@path` with that file of the package. Few harnesses follow imports, and an export
 * moves the file that holds them, so the model has the text that the model would see.
 */
export function inlineImports(reader: Reader, path: string, body: string, bodyLine: number): string {
  let budget = reader.limits.manifestBytes;
  const expand = (text: string, chain: readonly string[], firstLine: number): string => {
    const from = chain.at(-1) ?? path;
    const visible = withoutCode(text);
    const lineAt = lineFinder(text);
    return text.replace(IMPORT, (match, reference: string, offset: number) => {
      if (visible[offset] !== "@") return match;
      const warn = (code: string, problem: string, fix: string) => {
        const source = { path: from, line: firstLine + lineAt(offset) - 1 };
        reader.report("warning", code, source, `The import ${match} ${problem}.`, fix);
        return match;
      };
      const target = resolvePath(parentOf(from), reference);
      if (target === undefined)
        return warn("reference_leaves_package", "is outside the package", "Move it into the package.");
      const file = reader.tree.get(target);
      // `@scope/name` and `@someone` are not imports.
      if (!file)
        return /\.(md|txt)$/i.test(reference)
          ? warn("broken_link", "is not in the package", "Add the file.")
          : match;
      reader.definitions.add(target);
      budget -= file.size;
      if (!isText(file.bytes) || chain.includes(target) || chain.length > MAX_HOPS || budget < 0) {
        return warn(
          "import_not_followed",
          "is circular, too deep, too large or not text",
          "Simplify the imports.",
        );
      }
      return expand(escapeLiteral(cleanText(file.bytes)).trimEnd(), [...chain, target], 1);
    });
  };
  return expand(body, [path], bodyLine);
}
