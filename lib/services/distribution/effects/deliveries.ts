import type { Effect } from "@/lib/api/calls/effects";
import type { Form } from "@/lib/core/analysis/report";
import { comparePaths } from "@/lib/core/files/tree";
import { groupBy } from "@/lib/core/lists";
import { TARGETS } from "@/lib/harnesses";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { labelOf } from "@/lib/services/platform/labels";
import type { ChooseOptions } from "../gate/choose";
import { type Foreseen, type Foresight, NOTHING } from "../gate/foresee";
import type { ResolvedEntry } from "../gate/versions";

/** What one route gets of one package from one collection. */
export interface Delivery extends Foreseen {
  readonly collection: string;
  readonly package: string;
  /** Ties the two sides of a rename together. */
  readonly packageId: string;
  readonly target: string;
  readonly form: Form;
}

/** What every route gets of these entries of a collection. */
export async function deliveriesFrom(
  foresee: Foresight,
  collection: CollectionRef,
  entries: readonly ResolvedEntry[],
  options?: ChooseOptions,
): Promise<Delivery[]> {
  const deliveries: Delivery[] = [];
  for (const form of ["plugin", "project"] as const) {
    const targets = TARGETS.filter(({ forms }) => forms.includes(form));
    const routes = entries.flatMap((entry) => targets.map(({ id }) => ({ ...entry, target: id })));
    const foreseen = await foresee(
      routes.flatMap((route) => (route.version ? route : [])),
      form,
      options,
    );
    for (const route of routes) {
      const { pkg, target, unmet } = route;
      if (!route.version && !unmet) continue;
      deliveries.push({
        collection: labelOf(collection),
        package: labelOf(pkg),
        packageId: pkg.id,
        target,
        form,
        ...(route.version ? foreseen(route) : NOTHING),
        ...(unmet && { keptBack: unmet.version, unmet: unmet.message }),
      });
    }
  }
  return deliveries;
}

const keyOf = (each: Delivery) => `${each.collection} ${each.packageId} ${each.target} ${each.form}`;
const stateOf = ({ version, components, waiting, keptBack }: Foreseen) =>
  JSON.stringify([version, components, waiting, keptBack]);

function missingFrom(others: readonly string[], ids: readonly string[]): string[] {
  const present = new Set(others);
  return ids.filter((id) => !present.has(id));
}

/** What differs between two lists of deliveries. Routes that change alike share a row. */
export function changesBetween(before: readonly Delivery[], after: readonly Delivery[]): Effect["changes"] {
  const byKey = (all: readonly Delivery[]) => new Map(all.map((each) => [keyOf(each), each]));
  const [was, willBe] = [byKey(before), byKey(after)];
  const changed = [...new Map([...was, ...willBe])].flatMap(
    ([key, { collection, package: pkg, target, form }]) => {
      const [from, to] = [was.get(key) ?? NOTHING, willBe.get(key) ?? NOTHING];
      if (stateOf(from) === stateOf(to)) return [];
      const { version, components, waiting, keptBack, unmet } = to;
      const [gained, lost] = [
        missingFrom(from.components, components),
        missingFrom(components, from.components),
      ];
      const change = {
        collection,
        package: pkg,
        before: from.version,
        after: version,
        components,
        gained,
        lost,
        waiting,
        keptBack,
        ...(unmet && { unmet }),
      };
      return { change, route: { target, form } };
    },
  );
  const alike = groupBy(changed, ({ change }) => JSON.stringify(change));
  return [...alike]
    .sort(([a], [b]) => comparePaths(a, b))
    .flatMap(([, group]) =>
      group[0] ? { ...group[0].change, routes: group.map(({ route }) => route) } : [],
    );
}
