import { baseName, joinPath, parentOf, referenceTo } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import type { Hook } from "@/lib/core/model/schema";
import { decodeText } from "@/lib/core/text/strings";
import type { Part } from "@/lib/harnesses/kit/harness";
import { hookPluginPart } from "@/lib/harnesses/kit/hook-adapter/bundle";
import { nativeFilesPart } from "@/lib/harnesses/kit/parts/native";
import { readingPart } from "@/lib/harnesses/kit/parts/part-variants";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { subfolders, type Variant } from "./variant";

/** The code that another harness's plugin brings for this one, in the place where a project would have it. */
function shippedCode(out: Writer, variant: Variant): TreeFile[] {
  if (out.input.layoutKind !== "plugin" || variant.major !== 1) return [];
  const folders = subfolders(variant, "plugin").map((folder) => folder.replace(/^\.config\//, "."));
  return folders.flatMap((folder) =>
    out.input.tree.under(folder).filter(({ path }) => parentOf(path) === folder && /\.[jt]s$/.test(path)),
  );
}

/** Such code finds the package's files from its own path, so it stays among them and is loaded from there. */
function loadShippedCode(out: Writer, variant: Variant): void {
  const [folder] = subfolders(variant, "plugin");
  for (const { path, bytes } of shippedCode(out, variant)) {
    const from = JSON.stringify(referenceTo(folder, joinPath(out.useSupportFolder(), path)));
    const names = /^export default\b/m.test(decodeText(bytes)) ? ["*", "{ default }"] : ["*"];
    const code = names.map((name) => `export ${name} from ${from};\n`).join("");
    out.write(`${folder}/${out.name}-${baseName(path)}`, () => code);
    const why = `The package brings this code for ${out.harness.title}, which loads it at every start.`;
    out.noteFile(path, { outcome: "adapted", why });
  }
}

function hooksPart(variant: Variant): Part<Hook> {
  const [folder] = subfolders(variant, "plugin");
  // Both generations read this folder, and a project may be set up for both.
  const extension = variant.major === 2 ? "-v2.js" : ".js";
  const generated = hookPluginPart(folder, variant.hooks, { entry: variant.hookEntry, extension });
  return {
    kind: "hook",
    paths: [],
    fields: generated.fields,
    read: () => undefined,
    prepare: (_, out) => loadShippedCode(out, variant),
    write(hook, out) {
      const { title } = out.harness;
      const [shipped] = shippedCode(out, variant);
      if (shipped) {
        const why = `The package brings its own code for ${title}, ${shipped.path}, which runs in place of this hook.`;
        return out.lose(hook, undefined, { outcome: "unknown", why });
      }
      return generated.write?.(hook, out) ?? false;
    },
  };
}

/** OpenCode installs what a `package.json` in its folder depends on. */
function dependenciesPart({ folders }: Variant): Part {
  return readingPart((reader) => {
    for (const path of folders.map((folder) => `${folder}/package.json`)) {
      if (!reader.tree.get(path)) continue;
      const command = `Install the packages in ${path}`;
      reader.runs.push({ kind: "dependencies", path, command, when: "At every start" });
    }
  });
}

export function codeParts(variant: Variant): Part[] {
  return [
    hooksPart(variant),
    nativeFilesPart(
      { folders: subfolders(variant, "plugin") },
      { kind: "plugin-code", runs: "Loaded into the harness at every start", restricts: true },
    ),
    nativeFilesPart(
      { folders: subfolders(variant, "tool") },
      { kind: "custom-tool", runs: "Loaded at every start, and run when the model calls it" },
    ),
    dependenciesPart(variant),
  ];
}
