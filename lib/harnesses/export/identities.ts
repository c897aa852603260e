// A package's own files for a harness may name a component differently. Reports and selections use the main name.
import type { ComponentRef } from "@/lib/core/analysis/report";
import { componentId } from "@/lib/core/delivery/selection";
import { groupBy, uniqueBy } from "@/lib/core/lists";
import { absenceWeakens } from "@/lib/core/model/fields";
import type { Component } from "@/lib/core/model/schema";
import type { Reading } from "../kit/read/reading";
import type { NoteSubject } from "../kit/write/writer";

export function refOf(component: Component): ComponentRef {
  const { kind, name } = component;
  return absenceWeakens(component) ? { kind, name, restricts: true } : { kind, name };
}

/** Finds the first of `others` that has a component's kind, and its name or, unless it is a hook, its file. */
function counterpartsAmong(others: readonly Component[]): (component: Component) => Component | undefined {
  const byName = groupBy(others.entries(), ([, { kind, name }]) => `${kind} ${name}`);
  const byFile = groupBy(others.entries(), ([, { kind, source }]) => `${kind} ${source.path}`);
  return ({ kind, name, source }) => {
    const [named] = byName.get(`${kind} ${name}`) ?? [];
    // Servers share a file, so there the name decides.
    if (named?.[1].source.path === source.path) return named[1];
    const [placed] = (kind !== "hook" && byFile.get(`${kind} ${source.path}`)) || [];
    return (placed && (!named || placed[0] < named[0]) ? placed : named)?.[1];
  };
}

/** What reaches a target of a package. */
export interface Reach {
  readonly components: ComponentRef[];
  readonly missing: string[];
  readonly extra: ComponentRef[];
}

/** Matches the components of the reading that a target gets, `source`, to those of the main reading. */
export class Identities {
  /** The component of `source` that stands for one of the main reading. */
  readonly counterpartOf: (component: Component) => Component | undefined;
  private readonly ids = new Map<Component, string>();
  private readonly bySource: Map<object, Component[]>;

  constructor(
    private readonly main: Reading,
    source: Reading,
  ) {
    const all = main.model.components;
    this.counterpartOf =
      source === main ? (component) => component : counterpartsAmong(source.model.components);
    for (const component of source === main ? [] : all) {
      const other = this.counterpartOf(component);
      if (other && (!this.ids.has(other) || other.name === component.name))
        this.ids.set(other, componentId(component));
    }
    this.bySource = groupBy(new Set([...all, ...source.model.components]), (component) => component.source);
  }

  /** The id of a component of either reading, or of a changed copy. Undefined for anything else. */
  idOf({ kind, name, source }: NoteSubject): string | undefined {
    const alike = this.bySource.get(source)?.filter((component) => component.kind === kind) ?? [];
    const component = alike.find((other) => other.name === name) ?? alike[0];
    return component && (this.ids.get(component) ?? componentId(component));
  }

  /** `delivered` are components of `source`. */
  reach(delivered: readonly Component[]): Reach {
    const arriving = groupBy(delivered, (component) => this.idOf(component));
    const all = this.main.model.components;
    // A guard must not pass for a hook that any selection may leave out, so it is listed as itself.
    const arrives = (component: Component) =>
      arriving
        .get(componentId(component))
        ?.every((other) => absenceWeakens(component) || !absenceWeakens(other));
    const reaching = all.filter(arrives);
    const known = new Set(reaching.map(componentId));
    const others = delivered.flatMap((component) => {
      const id = this.idOf(component) ?? "";
      return known.has(id) ? [] : { ...refOf(component), name: id.slice(component.kind.length + 1) };
    });
    const extra = uniqueBy(others, componentId);
    const missing = all.map(componentId).filter((id) => !known.has(id));
    return { components: [...reaching.map(refOf), ...extra], missing, extra };
  }
}
