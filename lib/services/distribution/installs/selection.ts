import type { ComponentSummary } from "@/lib/core/analysis/report";
import { componentId, isSelected, type Selection, unknownIn } from "@/lib/core/delivery/selection";
import { AppError } from "@/lib/core/errors";
import { checkedSelection, componentsOfVersion } from "@/lib/services/packages/selection";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import type { EntryPackage } from "../gate/entries";
import type { Candidate } from "../gate/versions";

type Component = Pick<ComponentSummary, "kind" | "name" | "restricts" | "refersTo">;

interface Lists extends Pick<Selection, "only" | "except"> {
  readonly chosenBefore?: readonly string[];
}

/** The id that a name without its kind stands for. Anything else is left as it is. */
function idFor(name: string, components: readonly Component[], label: string): string {
  if (components.some((each) => componentId(each) === name)) return name;
  const ids = [...new Set(components.filter((each) => each.name === name).map(componentId))];
  if (ids.length < 2) return ids[0] ?? name;
  const message = `"${name}" can mean ${ids.join(" or ")} in ${label}. Write it with its kind.`;
  throw new AppError("invalid", "ambiguous_component", message, { components: ids });
}

/** Checks an install's lists against a version, and says what follows from them. */
export async function selectionFor({ hub }: Context, pkg: EntryPackage, version: Candidate, lists: Lists) {
  const label = labelOf(pkg, version);
  const components: Component[] = await componentsOfVersion(hub.db, version.id);
  const idsOf = (names?: readonly string[]) =>
    names && [...new Set(names.map((name) => idFor(name, components, label)))].sort();
  const wanted = { only: idsOf(lists.only), except: idsOf(lists.except) };
  const { only, except, waived, waivedIn } = checkedSelection(label, version, components, wanted, {
    only: lists.chosenBefore,
  });

  const isChosen = (each: Component) => isSelected(wanted, componentId(each));
  const kept = components.filter(
    (each) => each.restricts && !isChosen(each) && !waived?.includes(componentId(each)),
  );
  const taken = [...components.filter(isChosen), ...kept];
  const takenIds = new Set(taken.map(componentId));
  return {
    only: only && [...only],
    except: except && [...except],
    waived: waived && [...waived],
    waivedIn,
    kept: kept.map(componentId),
    missing: unknownIn(wanted, components),
    references: taken.flatMap((each) =>
      (each.refersTo ?? []).filter((to) => !takenIds.has(to)).map((to) => ({ from: componentId(each), to })),
    ),
  };
}

export type InstallSelection = Awaited<ReturnType<typeof selectionFor>>;
