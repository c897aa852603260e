import { expect } from "vitest";
import { componentId } from "@/lib/core/delivery/selection";
import { FileSet } from "@/lib/core/files/file-set";
import { DEFAULT_LIMITS as limits } from "@/lib/core/limits";
import { bundleFiles, type PackageFiles, renderBundle } from "@/lib/harnesses";
import { readLayout } from "@/lib/harnesses/kit/read-layout";
import type { HarnessLayout } from "@/lib/harnesses/registry";

/** Renders a package without some components, and reads the bundle back as its harness would. */
function trip(input: PackageFiles, { harness, kind, layout }: HarnessLayout, without: readonly string[]) {
  const form = kind === "plugin" ? "plugin" : "project";
  const bundle = renderBundle({ ...input, without, home: kind === "home" }, harness.id, form, limits);
  const tree = new FileSet(bundleFiles(bundle));
  const { model, findings } = readLayout({ name: input.name, tree, limits }, harness, kind, layout);
  // Our reader finds commands in a package's own files that Codex skips.
  const skipped = bundle.notes
    .filter(({ id, ownFiles }) => ownFiles && id.startsWith("command:"))
    .map(({ id }) => id);
  // A hook's name is only its number, and all rules may come back as one set.
  const loaded = model.components.flatMap((one) => {
    if (one.kind === "permissions" || skipped.includes(componentId(one))) return [];
    return one.kind === "hook" ? `hook:${one.event}` : componentId(one);
  });
  const faults = findings
    .filter(({ severity, code }) => severity === "error" || /^missing_(path|script)$/.test(code))
    .map(({ message }) => message);
  return { ...bundle, ids: bundle.components.map(componentId), loaded, faults };
}

/** For each selection: the harness loads of the selection and of its opposite just what it loads of the whole. */
export function expectLeftOut(
  input: PackageFiles,
  target: HarnessLayout,
  choose: (ids: string[]) => string[][],
): void {
  const whole = trip(input, target, []);
  const bare = trip(input, target, whole.ids);
  expect(bare.ids).toEqual([]);
  expect(bare.loaded, `${input.name} without anything`).toEqual([]);
  for (const chosen of choose(whole.ids)) {
    const halves = [chosen, whole.ids.filter((id) => !chosen.includes(id))].map((without) => {
      const context = `${input.name} without ${without.join(", ")}`;
      const part = trip(input, target, without);
      expect(part.ids, context).toEqual(whole.ids.filter((id) => !without.includes(id)));
      expect(whole.faults, context).toEqual(expect.arrayContaining(part.faults));
      const remaining = whole.notes.filter(({ component = "" }) => !without.includes(component));
      const losses = (notes: typeof remaining) => notes.filter(({ weakens }) => weakens).map(({ id }) => id);
      expect(losses(part.notes), context).toEqual(losses(remaining));
      const ids = part.notes.map(({ id }) => id);
      const lacking = remaining.filter(({ id, component }) => component && !ids.includes(id));
      const stale = part.notes.filter(({ component = "" }) => without.includes(component));
      expect([...lacking, ...stale], context).toEqual([]);
      return part.loaded;
    });
    expect(halves.flat().sort(), `${input.name} parted at ${chosen.join(", ")}`).toEqual(
      whole.loaded.toSorted(),
    );
  }
}
