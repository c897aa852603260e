import type { Queryable } from "@/db/client";
import type { ComponentRef, ComponentSummary } from "@/lib/core/analysis/report";
import { componentId, restrictionsIn, type Selection, unknownIn } from "@/lib/core/delivery/selection";
import { AppError } from "@/lib/core/errors";
import { uniqueBy } from "@/lib/core/lists";
import { EVERY_TARGET, loadAcceptances } from "./bundles/losses";
import { analysisOf } from "./find";

export type Selectable = ComponentRef & Partial<ComponentSummary>;

/** The version's components, with those that only its own files for some harness have. A hook that is no guard does not restrict. */
export async function componentsOfVersion(db: Queryable, versionId: string): Promise<Selectable[]> {
  const { components, compatibility } = await analysisOf(db, versionId);
  const accepted = (await loadAcceptances(db, [versionId]))(versionId, EVERY_TARGET);
  return uniqueBy<Selectable>(
    [...components, ...compatibility.flatMap(({ extra = [] }) => extra)],
    componentId,
  ).map((each) => (accepted.isNoGuard(componentId(each)) ? { ...each, restricts: undefined } : each));
}

/**
 * Refuses names that are no component, unless `before` has them: a later version may drop a component that was
 * chosen. The guards and rules in `except` become `waived`, which the caller must be entitled to.
 */
export function checkedSelection(
  label: string,
  { id, digest }: { readonly id: string; readonly digest: string },
  components: readonly ComponentRef[],
  wanted: Selection,
  before: Selection = {},
): Selection {
  const chosenBefore = new Set(unknownIn(before, components));
  const unknown = unknownIn(wanted, components).filter((id) => !chosenBefore.has(id));
  const known = components.map(componentId);
  if (unknown.length > 0 || wanted.only?.length === 0) {
    const fault =
      unknown.length > 0
        ? `${label} has no ${unknown.join(", ")}.`
        : `Choose at least one component of ${label}.`;
    const field = unknown.some((id) => wanted.except?.includes(id)) ? "except" : "only";
    throw new AppError("invalid", "unknown_component", `${fault} It has: ${known.join(", ")}.`, {
      field,
      components: known,
    });
  }
  const { only, except = [] } = wanted;
  const waived = restrictionsIn(wanted, components);
  return {
    ...(only && { only }),
    ...(except.length > 0 && { except }),
    ...(waived.length > 0 && { waived, waivedIn: { id, digest } }),
  };
}
