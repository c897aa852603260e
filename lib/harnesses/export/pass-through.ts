// A plugin's own files for a harness go to it as they are, repaired only where it could not load them.

import { componentId } from "@/lib/core/delivery/selection";
import { baseName, isListed, joinPath, parentOf } from "@/lib/core/files/file-set";
import { ENTRY_FILE } from "@/lib/core/model/entry-file";
import type { Component } from "@/lib/core/model/schema";
import { formatOf, sameData, stringifyData } from "@/lib/core/text/data-formats";
import { jsonIn } from "@/lib/core/text/json";
import { cleanText, isClean, isText } from "@/lib/core/text/strings";
import type { Layout } from "../kit/harness";
import { isSkillFile } from "../kit/parts/skills";
import { recordOf } from "../kit/read/file-contents";
import type { Writer } from "../kit/write/writer";
import { type Delivered, loseNative } from "./convert";

/** Writes a config file anew if a part amended it, or if it has an encoding or comments that only we read. */
function repairConfig(out: Writer, path: string): void {
  const file = out.input.tree.get(path);
  if (!file || !out.has(path) || !isText(file.bytes) || file.size > out.input.limits.manifestBytes) return;
  const text = cleanText(file.bytes);
  const isLoose = path.endsWith(".json") && jsonIn(text) === undefined;
  const data = isLoose || out.amendments.has(path) ? recordOf(file, out.input.limits) : undefined;
  const amended = data && out.amendments.apply(path, data);
  if (data && (isLoose || !sameData(amended, data))) {
    out.write(path, () => stringifyData(amended, formatOf(path)), file.mode);
    const why = `${path} is written anew, in the form that ${out.harness.title} accepts.`;
    out.noteFile(path, { code: "rewritten", outcome: "adapted", why });
  } else if (!isClean(file.bytes)) out.write(path, () => text, file.mode);
}

/** We find `skill.md` and `deploy.MD`. A harness on a file system that heeds case does not. */
function repairFileName(out: Writer, { kind, source: { path } }: Component): void {
  const isNamed = out.input.namedPaths.some((named) => named.path === path);
  const name = kind === "skill" && isSkillFile(path) ? "SKILL.md" : baseName(path);
  const wanted = joinPath(
    parentOf(path),
    name.replace(/\.\w+$/, (ending) => ending.toLowerCase()),
  );
  if (wanted === path || isNamed || out.has(wanted)) return;
  out.rename(path, wanted);
  const why = `It is named ${baseName(wanted)}, which is what ${out.harness.title} looks for.`;
  out.noteFile(path, { code: "name", outcome: "adapted", why });
}

export function passThrough(out: Writer<Layout>): Delivered {
  const { tree, model, manifests, definitions } = out.input;
  for (const file of tree.files) {
    const shadows = isListed(file.path, out.layout.shadowedBy ?? []) && file.path !== manifests[0]?.path;
    if (file.path !== ENTRY_FILE && !shadows) out.copy(file);
  }
  // Context files, which no part repairs.
  for (const { kind, source } of model.components) {
    const file = kind === "instruction" ? tree.get(source.path) : undefined;
    if (file && !isClean(file.bytes)) out.write(file.path, () => cleanText(file.bytes), file.mode);
  }
  const kept = model.components.filter((component) => {
    const part = out.layout.parts.find(({ kind, repair }) => kind === component.kind && repair);
    return part?.repair?.(component, out) !== false;
  });
  for (const path of definitions) {
    if (/\.(json|toml|ya?ml)$/i.test(path) && path !== manifests[0]?.path) repairConfig(out, path);
  }
  for (const component of model.components) if ("body" in component) repairFileName(out, component);
  for (const item of model.native) if (item.harness !== out.harness.id) loseNative(out, item);
  const skipped = new Set(out.notes.flatMap(({ id, outcome }) => (outcome === "dropped" ? id : [])));
  const components = kept.filter((component) => !skipped.has(componentId(component)));
  return { components, count: model.components.length + model.native.length };
}
