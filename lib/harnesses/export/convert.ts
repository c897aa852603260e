import { componentId } from "@/lib/core/delivery/selection";
import { foldersAbove, parentOf, referenceTo, resolvePath } from "@/lib/core/files/file-set";
import { groupBy } from "@/lib/core/lists";
import { type Component, fieldsOf, type NativeItem, type Prose } from "@/lib/core/model/schema";
import { onlyDescribes } from "../kit/fields/idle-keys";
import type { Layout, Part } from "../kit/harness";
import { noteInterpreters } from "../kit/write/interpreters";
import { newNames } from "../kit/write/new-names";
import { noteUnmetNeeds } from "../kit/write/surroundings";
import type { Writer } from "../kit/write/writer";
import { carryFiles, needsWholeCopy } from "./carry";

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
  out.hasWholeCopy = needsWholeCopy(out, out.layout.parts.flatMap(componentsOf));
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
  carryFiles(out, delivered);
  const referring = delivered
    .filter((component) => "body" in component)
    .filter(({ references }) => references);
  const folders = new Set(referring.length > 0 ? out.paths().flatMap(foldersAbove) : []);
  for (const component of referring) noteStrandedReferences(out, component, folders);
  for (const hook of delivered.filter((component) => component.kind === "hook")) {
    noteInterpreters(out, hook);
    // An open format has no `setup`, and runs nothing.
    if (!out.harness.setup) continue;
    noteUnmetNeeds(out, hook);
    newNames(out, hook).noteOldNamesInCode(hook);
  }
  return { components: delivered, count: delivered.length + kept.length };
}
