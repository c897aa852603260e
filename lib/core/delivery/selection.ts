import type { ComponentRef } from "../analysis/report";

/** The components of a package that an entry or an install takes, by id. With no lists, all of them. */
export interface Selection {
  readonly only?: readonly string[];
  readonly except?: readonly string[];
  /** The guards and rules that a reviewer left out. No other is left out, whatever the lists say. */
  readonly waived?: readonly string[];
}

/** Such as `skill:pdf`. */
export function componentId({ kind, name }: Pick<ComponentRef, "kind" | "name">): string {
  return `${kind}:${name}`;
}

export function isSelected({ only, except }: Selection, id: string): boolean {
  return (only?.includes(id) ?? true) && !except?.includes(id);
}
