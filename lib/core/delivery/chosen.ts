import type { ComponentRef, ComponentSummary } from "../analysis/report";
import { type Accepted, planDelivery } from "./plan";
import { componentId, type Selection } from "./selection";

/** The ids of the components that a selection takes, on a route that loses nothing. */
export function chosenBy(selection: Selection, components: readonly ComponentRef[], accepted: Accepted) {
  return planDelivery({ verdict: "native", losses: [], components }, accepted, selection).delivered;
}

/** Each chosen component that refers to some that are left out, with those. */
export function brokenReferences(
  components: readonly (ComponentRef & Pick<ComponentSummary, "refersTo">)[],
  chosen: readonly string[],
) {
  const taken = new Set(chosen);
  return components.flatMap((each) => {
    const component = componentId(each);
    const refersTo = each.refersTo?.filter((id) => !taken.has(id)) ?? [];
    return taken.has(component) && refersTo.length > 0 ? { component, refersTo } : [];
  });
}
