// One verdict for each harness and route. Every page and the client take it from here, so that they agree.
import type { Compatibility, ComponentSummary, Form, Verdict } from "../analysis/report";
import { groupBy } from "../lists";
import { counted } from "../text/counted";
import { NOTHING_ACCEPTED, outlineOf, type Plan, planDelivery } from "./plan";
import { componentId } from "./selection";

/** What the gate made of one target and form, as a version's record has it. */
interface Gated {
  readonly withheld?: Plan["withheld"] | null;
  readonly delivered: readonly string[];
  readonly waiting: readonly string[];
  /** The ids of the notes that keep the package, or some components, from the route. */
  readonly unaccepted: readonly string[];
}

/** A version's record, or an analysis of files that are no version yet. */
export interface Assessed {
  readonly components: readonly ComponentSummary[];
  readonly compatibility: readonly (Compatibility & Partial<Gated>)[];
}

export interface Outcome extends Compatibility, Gated {
  /** How many components there are to deliver. */
  readonly total: number;
}

function gated(assessed: Assessed, entry: Assessed["compatibility"][number]): Gated {
  const { withheld, delivered, waiting = [], unaccepted } = entry;
  if (delivered) return { withheld, delivered, waiting, unaccepted: unaccepted ?? [] };
  // An earlier hub names only the unaccepted notes, and any of them withholds everything.
  const accepted = unaccepted
    ? { ...NOTHING_ACCEPTED, heldByUpgrade: true, loss: ({ id }: { id: string }) => !unaccepted.includes(id) }
    : NOTHING_ACCEPTED;
  const plan = planDelivery(outlineOf(assessed, entry), accepted);
  return { ...plan, unaccepted: plan.unaccepted.map(({ id }) => id) };
}

/** Each of these routes with what it gets. One that the analysis does not cover is left out. */
export function routeVerdicts<Route extends { readonly target: string; readonly form: Form }>(
  assessed: Assessed,
  routes: readonly Route[],
): (Route & Outcome)[] {
  const written = new Set(assessed.components.map(componentId)).size;
  return routes.flatMap((route) => {
    const entry = assessed.compatibility.find(
      (each) => each.target === route.target && each.form === route.form,
    );
    if (!entry) return [];
    const { withheld, delivered, waiting, unaccepted } = gated(assessed, entry);
    // The author's own files for a harness may hold more than the rest of the package.
    const total = Math.max(written, delivered.length + waiting.length);
    return { ...entry, ...route, withheld, delivered, waiting, unaccepted, total };
  });
}

/** The one word for a route. What it would get natively, but for components that wait, is partial meanwhile. */
export function verdictWord({ verdict, withheld, waiting }: Outcome): Verdict | "withheld" {
  if (withheld) return withheld === "unsupported" ? "unsupported" : "withheld";
  return waiting.length > 0 ? "partial" : verdict;
}

/** Such as "23 of 24 components, 1 waiting". Empty for a package without components. */
export function countInWords({ delivered, waiting, withheld, total }: Outcome): string {
  if (total === 0) return "";
  const count = `${delivered.length} of ${counted(total, "component")}`;
  return waiting.length > 0 && !withheld ? `${count}, ${waiting.length} waiting` : count;
}

/** Those of the harnesses in use, and the rest. */
export function splitByUse<Item extends { readonly harness: string }>(
  items: readonly Item[],
  used: readonly string[],
): { ours: Item[]; others: Item[] } {
  const isOurs = ({ harness }: Item) => used.includes(harness);
  return { ours: items.filter(isOurs), others: items.filter((item) => !isOurs(item)) };
}

interface Named {
  readonly harness: string;
  readonly title: string;
  readonly label: string;
}

/** A harness goes by its title where `some` has all of its routes. Otherwise each route is named. */
export function nameRoutes(some: readonly Named[], all: readonly Named[]): string[] {
  const isWhole = (harness: string) => all.every((each) => each.harness !== harness || some.includes(each));
  return [...new Set(some.map(({ harness, title, label }) => (isWhole(harness) ? title : label)))];
}

const BEST_FIRST = ["native", "adapted", "partial", "withheld", "unsupported"];

/** Routes with the same verdict and count, each group with one outcome that stands for it. */
export function groupVerdicts(routes: readonly (Named & Outcome)[]): { outcome: Outcome; names: string[] }[] {
  const rank = (outcome: Outcome) => BEST_FIRST.indexOf(verdictWord(outcome));
  const sorted = routes.toSorted((a, b) => rank(a) - rank(b) || b.delivered.length - a.delivered.length);
  const groups = groupBy(sorted, (each) => `${verdictWord(each)} ${countInWords(each)}`);
  return [...groups.values()].flatMap((group) =>
    group[0] ? { outcome: group[0], names: nameRoutes(group, routes) } : [],
  );
}

/** A lost restriction that nobody has accepted keeps all or some of the package from the route. */
export function awaitsAcceptance({ withheld, waiting }: Outcome): boolean {
  return withheld ? withheld === "losses_not_accepted" : waiting.length > 0;
}
