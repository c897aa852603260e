// Traces an edit of an installed file back to the package's own file that it was converted from.

import { carryEdit } from "@/lib/core/files/carry-edit";
import { joinPath } from "@/lib/core/files/file-set";
import { mergeableText, mergeTrees } from "@/lib/core/files/merge";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import type { Model } from "@/lib/core/model/schema";
import { distinctSlug } from "@/lib/core/text/slug";
import { partFinder } from "@/lib/harnesses/install/named-parts";
import { refOf } from "../manifest/names";
import { renamingsIn } from "../sources/bundles/renamed-bundle";
import type { LocalEdit } from "../sources/packages/local-edits";
import { sha256 } from "../writes/disk";
import { formOf } from "../writes/install-root";
import type { Installed } from "./installed";

const KINDS = {
  skill: ["skill", "command", "instruction"],
  agent: ["agent"],
  rule: ["instruction"],
  server: [],
  package: [],
};

/** The path in the package that an installed path stands for, by the component or folder that it lies in. */
function sourcePathOf(
  { path, section }: LocalEdit,
  id: string,
  { components }: Model,
  { root, pins, lockfile }: Installed,
) {
  const renamings = renamingsIn(lockfile.names?.[id] ?? {});
  const named = (kinds: readonly string[], name: string) =>
    kinds
      .map((kind) =>
        components.find((each) => each.kind === kind && distinctSlug(each.name) === distinctSlug(name)),
      )
      .find(Boolean);
  if (section) return named(["instruction"], section.slice(section.indexOf("/") + 1))?.source.path;
  const packageName = renamings.find(({ kind }) => kind === "package")?.to ?? refOf(id).name;
  const inLayout = path.replace(/^~\//, "");
  const part = pins.flatMap(
    (pin) => (pin.id === id && partFinder(pin.target, formOf(root), packageName).ofFile(inLayout)) || [],
  )[0];
  if (!part) return inLayout;
  const rest = inLayout.slice(part.path.length + 1);
  if (part.kind === "package") return rest || undefined;
  const component = named(
    KINDS[part.kind],
    renamings.find(({ kind, to }) => kind === part.kind && to === part.name)?.from ?? part.name,
  );
  if (rest === "" || rest === "SKILL.md") return component?.source.path;
  return component?.kind === "skill" && component.folder !== undefined
    ? joinPath(component.folder, rest)
    : undefined;
}

/** The package's files with one edit made, or why it cannot be. */
function withEdit(
  files: readonly TreeFile[],
  edit: LocalEdit,
  path: string | undefined,
): TreeFile[] | string {
  const { before, after, key, mode } = edit;
  if (key) return "A setting is converted for each harness. Change it in the package's own files.";
  const twins = files.filter((file) => before && file.sha256 === sha256(before));
  const source = files.find((file) => file.path === path) ?? (twins.length === 1 ? twins[0] : undefined);
  const others = files.filter((file) => file !== source);
  if (!before && after && path && !source) return [...files, makeFile(path, after, mode)];
  if (!source || !before) return "It was made for the harness, and is no file of the package.";
  if (!after) return others;
  const [text, copy, edited] = [source.bytes, before, after].map(mergeableText);
  if (text === undefined || copy === undefined || edited === undefined)
    return twins.includes(source)
      ? [...others, makeFile(source.path, after, source.mode)]
      : `It was converted from ${source.path}, which is not UTF-8 text.`;
  const carried = carryEdit({ source: text, copy, edited });
  if ("line" in carried)
    return `Line ${carried.line} was written for the harness, and is otherwise in ${source.path}.`;
  return [...others, makeFile(source.path, carried.text, source.mode)];
}

/** The package's files with its local edits made, and the edits that cannot be. */
export function inSourceFiles(id: string, installed: Installed, base: readonly TreeFile[], model: Model) {
  let files = base;
  const unmapped: { edit: LocalEdit; why: string }[] = [];
  for (const edit of installed.edits.filter(({ owner }) => owner === id)) {
    const mine = withEdit(base, edit, sourcePathOf(edit, id, model, installed));
    // Each harness has a copy of its own, and more than one may have been edited.
    const merged = typeof mine === "string" ? undefined : mergeTrees({ base, mine, theirs: files });
    if (merged?.conflicts.length === 0) files = merged.files;
    else
      unmapped.push({
        edit,
        why:
          typeof mine === "string" ? mine : "Another harness's copy has a different edit of the same lines.",
      });
  }
  return { files, unmapped };
}
