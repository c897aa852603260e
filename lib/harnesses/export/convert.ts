import { componentId } from "@/lib/core/delivery/selection";
import {
  foldersAbove,
  isListed,
  isWithinAny,
  joinPath,
  parentOf,
  referenceTo,
  resolvePath,
} from "@/lib/core/files/file-set";
import { foldPath } from "@/lib/core/files/paths";
import { groupBy } from "@/lib/core/lists";
import { absenceWeakens } from "@/lib/core/model/fields";
import { rootPathsIn } from "@/lib/core/model/placeholders";
import { type Component, fieldsOf, type NativeItem, type Prose } from "@/lib/core/model/schema";
import { onlyDescribes } from "../kit/fields/idle-keys";
import type { Layout, Part } from "../kit/harness";
import { ENTRY_FILE } from "../kit/manifest";
import { skillFoldersOf } from "../kit/parts/skills";
import { noteInterpreters } from "../kit/write/interpreters";
import type { Writer } from "../kit/write/writer";
import { MANIFEST_PATHS } from "../registry";

/** The part that writes a component in a layout, if there is one. */
export function partFor(component: Component, out: Writer<Layout>): Part | undefined {
  const writes = (part: Part) =>
    part.kind === component.kind && part.write && (part.accepts?.(component, out) ?? true);
  return out.layout.parts.find(writes);
}

function writeComponents(out: Writer<Layout>): Component[] {
  const { components } = out.input.model;
  const byPart = groupBy(components, (component) => partFor(component, out));
  const componentsOf = (part: Part | undefined) => byPart.get(part) ?? [];
  for (const component of componentsOf(undefined)) out.lose(component);
  for (const part of out.layout.parts) part.prepare?.(componentsOf(part), out);
  return out.layout.parts.flatMap((part) =>
    componentsOf(part).filter((component) => {
      out.writing = componentId(component);
      const written = part.write?.(component, out);
      out.writing = undefined;
      if (!written) return false;
      for (const [field] of fieldsOf(component)) {
        if (!part.fields.includes(field) && !out.isSettled(component, field)) out.lose(component, field);
      }
      return true;
    }),
  );
}

export function loseNative(out: Writer, item: NativeItem): void {
  const { title } = out.harness;
  const unreadable = item.kind === "unreadable";
  out.note(item, undefined, {
    outcome: "dropped",
    weakens: item.restricts,
    describes: item.kind === "manifest" && onlyDescribes(item.name),
    why: unreadable
      ? `This could not be read, so ${title} gets nothing of it. It may hold a restriction.`
      : `${title} has no place in this form for the ${item.kind.replaceAll("-", " ")} ${item.name}.`,
    fix: unreadable ? "Correct the error that is reported for this file." : undefined,
  });
}

function keepNative(out: Writer<Layout>, item: NativeItem): boolean {
  const kept = item.harness === out.harness.id && out.layout.parts.some((part) => part.keep?.(item, out));
  if (!kept) loseNative(out, item);
  return kept;
}

/** Whether the harness would load a file at this path, which nobody reviewed as that harness's. */
function isReserved(out: Writer<Layout>, path: string): boolean {
  const { parts, reserves, shadowedBy = [] } = out.layout;
  const folded = foldPath(path);
  const loads = (part: Part) =>
    part.kind === "skill"
      ? isListed(folded, part.paths) && folded.endsWith("/skill.md")
      : isListed(folded, part.paths.map(foldPath));
  return parts.some(loads) || reserves?.(path) === true || isListed(path, shadowedBy);
}

/** A plugin takes along the package's other files, at the same paths, since scripts load more than they name. */
function carryIntoPlugin(out: Writer<Layout>, delivered: readonly Component[]): void {
  const { tree, definitions, needed, model, leftOut = [] } = out.input;
  const namedBy = ({ references = [], body }: Prose) => [...references, ...rootPathsIn(body)];
  const named = new Set([
    ...needed,
    ...delivered.flatMap((component) => ("body" in component ? namedBy(component) : [])),
  ]);
  const skillFolders = new Set(skillFoldersOf({ components: [...model.components, ...leftOut] }));
  const noted = new Set(model.native.map((item) => item.source.path));
  const isOwn = model.sourceHarness === out.harness.id;
  const others = tree.files.filter(({ path }) => !isWithinAny(path, skillFolders));
  if (others.length === 0) return;
  const taken = new Set(out.paths().map(foldPath));
  for (const file of others) {
    const { path } = file;
    if (taken.has(foldPath(path)) || MANIFEST_PATHS.has(path) || path === ENTRY_FILE) continue;
    if ((definitions.has(path) || out.copied.has(path)) && !named.has(path)) continue;
    const reserved = isReserved(out, path) && !(isOwn && out.layout.reserves?.(path));
    const effect = out.layout.parts.find((part) => part.tolerates && isListed(path, part.paths))?.tolerates;
    const subject = { kind: "file", name: path, source: { path, line: 1 } };
    if (effect) out.note(subject, undefined, { outcome: "adapted", why: effect });
    if (!reserved || effect) out.copy(file);
    else if (needed.has(path) || (!definitions.has(path) && !noted.has(path))) {
      const why = `${out.harness.title} would load a file at this path as its own, so it is left out.`;
      const weakens = needed.has(path) && delivered.some(absenceWeakens);
      out.note(subject, undefined, { outcome: "dropped", weakens, why, fix: "Move it to another folder." });
    }
  }
}

/** A project gets the package's other files only if something runs or reads them from there. */
function carryIntoProject(out: Writer): void {
  const { tree, definitions, model } = out.input;
  if (!out.needsSupport && !out.inPlace) return;
  const folder = out.useSupportFolder();
  if (!out.inPlace) {
    const source = out.input.model.components[0]?.source ?? { path: ".", line: 1 };
    const why = `The package's own files go to ${folder}, and paths to them are rewritten.`;
    out.note({ kind: "package", name: "files", source }, undefined, { outcome: "adapted", why });
  }
  const prose = new Set(
    model.components.flatMap((component) => ("body" in component ? component.source.path : [])),
  );
  const fromPlugin = out.input.layoutKind === "plugin";
  for (const file of tree.files) {
    const wanted = !definitions.has(file.path) || (fromPlugin && prose.has(file.path));
    const placed = out.inPlace && (out.copied.has(file.path) || out.has(file.path));
    const shared = out.edits.some((edit) => edit.file === joinPath(folder, file.path));
    if (wanted && !placed && !shared) out.copy(file, joinPath(folder, file.path));
  }
}

/** Notes each file that a body names by a relative path which no longer leads to it. */
function noteStrandedReferences(out: Writer, component: Prose, folders: ReadonlySet<string>): void {
  const written = out.written.get(component);
  if (written === undefined) return;
  const from = (component.kind === "skill" ? component.folder : undefined) ?? parentOf(component.source.path);
  const stranded = (component.references ?? []).filter((path) => {
    const now = resolvePath(parentOf(written), referenceTo(from, path));
    return now === undefined || !(out.has(now) || folders.has(now));
  });
  if (stranded.length === 0) return;
  out.note(component, "references", {
    outcome: "dropped",
    why: `It refers to ${stranded.join(", ")}, which ${out.harness.title} does not get at that path.`,
    fix:
      component.kind === "skill"
        ? "Move what the skill needs into its own folder."
        : "Name the file from the package's root.",
  });
}

export interface Delivered {
  readonly components: readonly Component[];
  /** With the native items. */
  readonly count: number;
}

/** Writes a model in a layout. */
export function convert(out: Writer<Layout>): Delivered {
  const delivered = writeComponents(out);
  const kept = out.input.model.native.filter((item) => keepNative(out, item));
  if (out.layoutKind !== "plugin") carryIntoProject(out);
  else if (!out.layout.bare) carryIntoPlugin(out, delivered);
  const referring = delivered
    .filter((component) => "body" in component)
    .filter(({ references }) => references);
  const folders = new Set(referring.length > 0 ? out.paths().flatMap(foldersAbove) : []);
  for (const component of referring) noteStrandedReferences(out, component, folders);
  for (const component of delivered) if (component.kind === "hook") noteInterpreters(out, component);
  return { components: delivered, count: delivered.length + kept.length };
}
