// The gate's rules for one version and one route. Serving, previews and pages all apply this one function.
import {
  type Analysis,
  type Compatibility,
  type ComponentRef,
  type Note,
  needsAcceptance,
  type Verdict,
} from "../analysis/report";
import { componentId, isSelected, type Selection } from "./selection";

/** What a version comes out as for one target and form, with nothing left out. */
export interface Outline {
  readonly verdict: Verdict;
  /** Its notes, or at least those that weaken. */
  readonly losses: readonly Note[];
  /** Those that reach the target. */
  readonly components: readonly ComponentRef[];
}

/** What reviewers have said of one version, for one target. */
export interface Accepted {
  loss(note: Note): boolean;
  /** A reviewer said that this hook, though it could block, is no guard. */
  isNoGuard(componentId: string): boolean;
  /** It was approved under earlier rules, by which any loss withholds all of it, and nobody has released it. */
  readonly heldByUpgrade?: boolean;
}

export const NOTHING_ACCEPTED: Accepted = { loss: () => false, isNoGuard: () => false };

export interface Plan {
  /** Why the route gets nothing of this version. */
  readonly withheld?: "unsupported" | "losses_not_accepted";
  /** The ids of the components that the route gets. */
  readonly delivered: readonly string[];
  /** Those that would lose a restriction of their own, and wait for an acceptance. */
  readonly waiting: readonly string[];
  /** Those that the bundle must be rendered without: the ones that wait, and the ones not selected. */
  readonly without: readonly string[];
  /** The losses that keep the package, or some components, from the route. */
  readonly unaccepted: readonly Note[];
}

/** Hooks and permission rules restrict the whole package. Any other component restricts only itself. */
function restrictsOnlyItself({ component }: Note): boolean {
  return component !== undefined && !/^(hook|permissions):/.test(component);
}

export function planDelivery(outline: Outline, accepted: Accepted, selection: Selection = {}): Plan {
  const waived = new Set(selection.waived);
  const isKept = (component: ComponentRef) => {
    const id = componentId(component);
    return component.restricts && !accepted.isNoGuard(id) ? !waived.has(id) : isSelected(selection, id);
  };
  const selected = new Set(outline.components.filter(isKept).map(componentId));
  const withholds = (note: Note) => {
    const { ownFiles, component = "" } = note;
    if (!needsAcceptance(note) || accepted.loss(note) || accepted.isNoGuard(component)) return false;
    if (ownFiles && !accepted.heldByUpgrade) return false;
    return restrictsOnlyItself(note) ? selected.has(component) : !waived.has(component);
  };
  const unaccepted = outline.losses.filter(withholds);
  const waiting = new Set(unaccepted.filter(restrictsOnlyItself).flatMap((note) => note.component ?? []));
  const delivered = [...selected].filter((id) => !waiting.has(id));
  const left = outline.components.map(componentId).filter((id) => !selected.has(id) || waiting.has(id));
  const plan = {
    delivered,
    waiting: [...waiting],
    without: [...new Set([...left, ...waived])].sort(),
    unaccepted,
  };

  const nothing = (withheld: Plan["withheld"]) => ({ ...plan, withheld, delivered: [] });
  if (outline.verdict === "unsupported") return nothing("unsupported");
  if (unaccepted.some((note) => accepted.heldByUpgrade || !restrictsOnlyItself(note)))
    return nothing("losses_not_accepted");
  if (delivered.length > 0 || left.length === 0) return plan;
  return nothing(waiting.size > 0 ? "losses_not_accepted" : "unsupported");
}

/** The outline as the analysis foresees it, which takes no rendering. */
export function outlineOf({ components }: Pick<Analysis, "components">, entry: Compatibility): Outline {
  const missing = new Set(entry.missing);
  const reaching = components.filter((component) => !missing.has(componentId(component)));
  return { verdict: entry.verdict, losses: entry.notes, components: [...reaching, ...(entry.extra ?? [])] };
}
