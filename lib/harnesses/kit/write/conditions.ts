import { absenceWeakens } from "@/lib/core/model/fields";
import type { Component } from "@/lib/core/model/schema";
import type { Writer } from "./writer";

/** Something that must hold on the user's machine before components work, such as trust in a folder. */
export interface Condition {
  /** Part of the note's id. */
  readonly name: string;
  concerns(component: Component): boolean;
  readonly why: string;
}

function deliveredBy(out: Writer): Component[] {
  const dropped = new Set(out.notes.filter(({ outcome }) => outcome === "dropped").map(({ id }) => id));
  return out.input.model.components.filter(({ kind, name }) => !dropped.has(`${kind}:${name}`));
}

/**
 * For a harness that reads `folder`, which holds these kinds, only where it is started.
 * A guard or a rule there does not hold in a subfolder.
 */
export function noteReadOnlyAtTop(out: Writer, folder: string, kinds: Component["kind"][]): void {
  const why = `${out.harness.title} reads ${folder} only when it is started at the top of the project.`;
  const fix = 'Start it there, or install the package for the user, with "skillcrib add --user".';
  const isThere = ofKind(...kinds);
  const restricts = (each: Component) => ofKind("hook", "permissions")(each) && absenceWeakens(each);
  noteConditions(out, [{ name: "subfolder", concerns: (each) => isThere(each) && !restricts(each), why }]);
  for (const component of deliveredBy(out).filter(isThere).filter(restricts)) {
    // Withholding it would take it from those who start at the top, too.
    out.note(component, "scope", {
      code: "subfolder",
      outcome: "adapted",
      weakens: true,
      unavoidable: true,
      why: `${why} From a subfolder this does not hold.`,
      fix,
    });
  }
}

/** One note for each condition that concerns a delivered component. A harness's own authors know them. */
export function noteConditions(out: Writer, conditions: readonly Condition[]): void {
  if (out.input.model.sourceHarness === out.harness.id) return;
  const delivered = deliveredBy(out);
  for (const { name, concerns, why } of conditions) {
    const first = delivered.find(concerns);
    if (first)
      out.note({ kind: "package", name, source: first.source }, undefined, { outcome: "adapted", why });
  }
}

export function ofKind(...kinds: Component["kind"][]): Condition["concerns"] {
  return (component) => kinds.includes(component.kind);
}

/** Hooks at the events where what they print is meant for the model. */
export function addsContext(component: Component): boolean {
  return component.kind === "hook" && ["session-start", "prompt", "after-tool"].includes(component.event);
}
