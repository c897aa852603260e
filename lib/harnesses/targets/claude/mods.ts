import { parentOf, resolvePath } from "@/lib/core/files/file-set";
import type { Part } from "@/lib/harnesses/kit/harness";
import { readingPart } from "@/lib/harnesses/kit/parts/part-variants";

/** A mod is code that Claude Code loads into itself. A hooks file names it under `modules`, from that file's folder. */
export function modsPart(hooksFile: string): Part {
  return readingPart((reader) => {
    const named = reader.namedPaths.filter(({ entry }) => entry.key[0] === "hooks").map(({ path }) => path);
    for (const file of new Set([hooksFile, ...named])) {
      for (const { text = "", source } of reader.config(file)?.at("modules").items() ?? []) {
        const path = resolvePath(parentOf(file), text);
        if (path === undefined || !reader.tree.get(path)) {
          const message = `The module ${text} is not in the package.`;
          const fix = "Add the file, or name it from the folder of the hooks file.";
          reader.report("warning", "missing_script", source, message, fix);
          continue;
        }
        reader.needed.add(path);
        // It can refuse any tool call.
        reader.addNative({ kind: "plugin-code", name: path, source: { path, line: 1 }, restricts: true });
        const when = "Loaded into Claude Code at every start, as a mod";
        reader.runs.push({ kind: "plugin-code", path, command: path, when });
      }
    }
  });
}
