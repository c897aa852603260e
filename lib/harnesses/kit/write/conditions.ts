import type { Component } from "@/lib/core/model/schema";
import type { Writer } from "./writer";

/** Something that must hold on the user's machine before components work, such as trust in a folder. */
export interface Condition {
  /** Part of the note's id. */
  readonly name: string;
  concerns(component: Component): boolean;
  readonly why: string;
}

/** One note for each condition that concerns a delivered component. A harness's own authors know them. */
export function noteConditions(out: Writer, conditions: readonly Condition[]): void {
  const { components, sourceHarness } = out.input.model;
  if (sourceHarness === out.harness.id) return;
  const dropped = new Set(out.notes.filter(({ outcome }) => outcome === "dropped").map(({ id }) => id));
  const delivered = components.filter(({ kind, name }) => !dropped.has(`${kind}:${name}`));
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
