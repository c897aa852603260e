import type { ComponentRef } from "../analysis/report";

/** The components of a package that an entry or an install takes, by id. With no lists, all of them. */
export interface Selection {
  readonly only?: readonly string[];
  readonly except?: readonly string[];
  /** The guards and rules that a reviewer left out. No other is left out, whatever the lists say. */
  readonly waived?: readonly string[];
  /** The version in which they did. In another, each stays out only while it and its scripts are the same. */
  readonly waivedIn?: { readonly id: string; readonly digest: string };
}

/** Such as `skill:pdf`. */
export function componentId({ kind, name }: Pick<ComponentRef, "kind" | "name">): string {
  return `${kind}:${name}`;
}

export function isSelected({ only, except }: Selection, id: string): boolean {
  return (only?.includes(id) ?? true) && !except?.includes(id);
}

export function selectsAll({ only, except }: Selection): boolean {
  return !only && !except?.length;
}

/** The ids in a selection that none of these components has. */
export function unknownIn(
  { only = [], except = [] }: Selection,
  components: readonly ComponentRef[],
): string[] {
  const known = new Set(components.map(componentId));
  return [...new Set([...only, ...except])].filter((id) => !known.has(id));
}

/** The guards and rules that `except` names. Leaving one out takes a reviewer, and counts as an accepted loss. */
export function restrictionsIn({ except = [] }: Selection, components: readonly ComponentRef[]): string[] {
  return components.flatMap((each) =>
    each.restricts && except.includes(componentId(each)) ? componentId(each) : [],
  );
}

/** The guards and rules that `after` leaves out, and that `before` did not leave out of the same version. */
export function newlyWaived(before: Selection = {}, after: Selection = {}): string[] {
  const earlier = before.waivedIn?.id === after.waivedIn?.id ? before.waived : [];
  return after.waived?.filter((id) => !earlier?.includes(id)) ?? [];
}
