import type { BundleFile } from "@/cli/cache/bundles";
import { refOf } from "@/cli/manifest/names";
import { sha256 } from "@/cli/writes/disk";
import { mergeableText } from "@/lib/core/files/merge";
import type { InstallForm } from "@/lib/core/install/protocol";
import {
  type NameKind,
  partFinder,
  type Renaming,
  renamedEdit,
  withNewNames,
  withOwnName,
} from "@/lib/harnesses/install/named-parts";
import type { TargetBundle } from "./deduplicate";

/** A package's new names, each by `kind:name`. */
export type NewNames = Readonly<Record<string, string>>;

export function renamingsIn(names: NewNames): Renaming[] {
  return Object.entries(names).map(([id, to]) => ({
    kind: id.slice(0, id.indexOf(":")) as NameKind,
    from: id.slice(id.indexOf(":") + 1),
    to,
  }));
}

/** A bundle of the package `id` under its new names, with its references following. */
export function renamedBundle<B extends TargetBundle>(
  bundle: B,
  id: string,
  form: InstallForm,
  names: NewNames = {},
): B {
  const renamings = renamingsIn(names);
  if (renamings.length === 0) return bundle;
  const find = partFinder(bundle.target, form, refOf(id).name);

  function moved(path: string) {
    const part = find.ofFile(path);
    const name = part && renamings.find(({ kind, from }) => kind === part.kind && from === part.name)?.to;
    if (!part?.span || !name) return { path, part };
    const [start, end] = part.span;
    // A command in a folder stays in one.
    const written = name.endsWith(part.name)
      ? name.slice(0, -part.name.length) + path.slice(start, end)
      : name;
    return { path: path.slice(0, start) + written + path.slice(end), part, name };
  }

  function renamedFile(file: BundleFile): BundleFile {
    const { path, part, name } = moved(file.path);
    const text = mergeableText(file.bytes);
    if (text === undefined) return { ...file, path };
    const isDefinition =
      part && part.kind !== "package" && [part.path, `${part.path}/SKILL.md`].includes(file.path);
    const followed = withNewNames(text, renamings, isDefinition || /\.mdc?$/.test(path));
    const result = name && isDefinition ? withOwnName(followed, name, path) : followed;
    if (result === text) return { ...file, path };
    const bytes = Buffer.from(result);
    return { ...file, path, bytes, sha256: sha256(bytes) };
  }

  return {
    ...bundle,
    files: bundle.files.map(renamedFile),
    edits: bundle.edits.map((edit) => ({
      ...renamedEdit(edit, find.ofEdit(edit), renamings),
      file: edit.op === "section" ? edit.file : moved(edit.file).path,
    })),
    runs: bundle.runs.map((run) => ({
      ...run,
      path: moved(run.path).path,
      command: withNewNames(run.command, renamings),
    })),
  };
}
