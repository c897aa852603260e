import type { Analysis, ComponentSummary, Form } from "@/lib/core/analysis/report";
import { comparePaths } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import type { Component, Model } from "@/lib/core/model/schema";
import { withoutUndefined } from "@/lib/core/text/data-formats";
import { exportPackage } from "./export/export";
import { refOf } from "./export/identities";
import { openPackage, type PackageFiles } from "./import/open-package";
import type { ReadPackage } from "./import/read-package";
import { referenceFinder } from "./import/refers-to";
import { LAYOUTS } from "./registry";

const unlessEmpty = <T>(list: readonly T[]) => (list.length > 0 ? list : undefined);

function summarise(component: Component, refersTo: readonly string[]): ComponentSummary {
  const description = "description" in component ? component.description : undefined;
  return withoutUndefined({
    ...refOf(component),
    ...component.source,
    description,
    refersTo: unlessEmpty(refersTo),
  });
}

function homeLossesOf(read: ReadPackage, compatibility: Analysis["compatibility"]) {
  // Most packages restrict nothing, and are spared these exports.
  if (!compatibility.some(({ notes }) => notes.some(({ weakens }) => weakens))) return [];
  return LAYOUTS.filter(({ kind }) => kind === "home").flatMap((layout) => {
    const target = layout.harness.id;
    const project = compatibility.find((each) => each.target === target && each.form === "project");
    const known = new Set(project?.notes.flatMap(({ id, weakens }) => (weakens ? id : [])));
    const notes = exportPackage(read, layout).notes.filter(({ id, weakens }) => weakens && !known.has(id));
    return notes.length > 0 ? { target, notes } : [];
  });
}

/** Everything that derives from one package's tree. */
export function analysePackage(input: PackageFiles, limits: Limits): { model: Model; analysis: Analysis } {
  const read = openPackage(input, limits);
  const { model } = read.main;
  const compatibility = LAYOUTS.filter(({ kind }) => kind !== "home").map((target) => {
    const { verdict, notes, missing, extra } = exportPackage(read, target);
    const reach = withoutUndefined({ missing: unlessEmpty(missing), extra: unlessEmpty(extra) });
    return { target: target.harness.id, form: target.kind as Form, verdict, notes, ...reach };
  });
  const refersTo = referenceFinder(model);
  const analysis = withoutUndefined({
    sourceHarness: model.sourceHarness,
    description: model.metadata.description ?? "",
    declaredVersion: model.metadata.version,
    dependencies: [read.main, ...read.shipped.values()]
      .map((each) => each.model.metadata.dependencies)
      .find(Boolean),
    components: model.components.map((component) => summarise(component, refersTo(component))),
    runs: read.runs,
    compatibility,
    homeLosses: unlessEmpty(homeLossesOf(read, compatibility)),
    findings: read.findings.toSorted((a, b) => comparePaths(a.path, b.path) || a.line - b.line),
  });
  return { model, analysis };
}
