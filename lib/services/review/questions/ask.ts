// One question for each restriction that some route cannot keep. What a route gets comes from `planDelivery`.
import { eq, inArray } from "drizzle-orm";
import semver from "semver";
import type { Queryable } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { analyses } from "@/db/schema/packages";
import type { Question } from "@/lib/api/calls/review";
import type { Analysis } from "@/lib/core/analysis/report";
import { NOTHING_ACCEPTED, outlineOf, type Plan, planDelivery } from "@/lib/core/delivery/plan";
import { componentId } from "@/lib/core/delivery/selection";
import type { StoredForm } from "@/lib/core/install/protocol";
import { groupBy, uniqueBy } from "@/lib/core/lists";
import { highestFirst } from "@/lib/core/publishing/version-numbers";
import { ROUTES } from "@/lib/harnesses";
import {
  type AcceptedOf,
  acceptedIn,
  EVERY_TARGET,
  loadAcceptances,
} from "@/lib/services/packages/bundles/losses";
import { analysisOf, type PackageVersion, type Version } from "@/lib/services/packages/find";
import { standingAcceptances } from "./carry-over";
import { type Acceptance, homeLossesIn, keyOf, type Loss, lossesIn, lossesOf } from "./losses";
import { describeRestriction, titleOf } from "./wording";

type Route = Pick<Question["routes"][number], "harness" | "title" | "label" | "target" | "form">;
type Bundled = { readonly target: string; readonly form: StoredForm };

const ALL_ROUTES = ROUTES.flatMap(({ way, ...route }): Route[] =>
  way === "client" ? [route, { ...route, form: "home", label: `${route.label} in a home folder` }] : [route],
);

const bundleOf = ({ target, form }: Bundled) => `${target} ${form}`;
const distinct = <T>(items: readonly T[]) => [...new Set(items)];

/** The analysis has no outline of a home folder's bundle. It is the project's, with the further losses. */
function outlineFor(analysis: Analysis, losses: readonly Loss[], { target, form }: Bundled) {
  const forms = form === "home" ? ["home", "project"] : [form];
  const entry = analysis.compatibility.find((each) => each.target === target && forms.includes(each.form));
  const own = losses.filter((loss) => loss.target === target && forms.includes(loss.form));
  return entry && { ...outlineOf(analysis, entry), losses: own.map(({ note }) => note) };
}

/** For each bundle, the newest earlier version that is not withheld. */
async function fallbacksOf(
  db: Queryable,
  version: Version,
  history: readonly Version[],
  wanted: readonly Bundled[],
) {
  const found = new Map<string, string>();
  const isCandidate = (each: Version) =>
    each.state === "approved" &&
    semver.lt(each.version, version.version) &&
    (!semver.prerelease(each.version) || semver.prerelease(version.version));
  for (const earlier of version.heldByUpgrade ? [] : highestFirst(history.filter(isCandidate))) {
    const open = wanted.filter((each) => !found.has(bundleOf(each)));
    if (open.length === 0) break;
    const analysis = await analysisOf(db, earlier.id);
    const losses = [...lossesIn(analysis.compatibility), ...homeLossesIn(analysis)];
    const acceptedOf = await loadAcceptances(db, [earlier.id]);
    for (const each of open) {
      const outline = outlineFor(analysis, losses, each);
      if (outline && !planDelivery(outline, acceptedOf(earlier.id, each.target)).withheld)
        found.set(bundleOf(each), earlier.version);
    }
  }
  return found;
}

interface Planned extends Route {
  /** The losses that keep something from it while nothing is accepted. */
  readonly asks: readonly Loss[];
  readonly plan: Plan;
}

function planRoutes(analysis: Analysis, losses: readonly Loss[], versionId: string, acceptedOf: AcceptedOf) {
  const byTarget = groupBy(losses, ({ target }) => target);
  return ALL_ROUTES.flatMap((route): Planned[] => {
    const ofTarget = byTarget.get(route.target) ?? [];
    const outline = outlineFor(analysis, ofTarget, route);
    // No answer changes anything for a route that can use nothing of the package.
    if (!outline || outline.verdict === "unsupported") return [];
    const withholding = new Set(planDelivery(outline, NOTHING_ACCEPTED).unaccepted);
    const asks = ofTarget.filter(({ note }) => withholding.has(note));
    return [{ ...route, asks, plan: planDelivery(outline, acceptedOf(versionId, route.target)) }];
  });
}

function routeIn(
  question: string,
  { asks, plan, ...route }: Planned,
  fallbacks: ReadonlyMap<string, string>,
) {
  const lost = asks.filter((loss) => loss.question === question);
  const unaccepted = new Set(plan.unaccepted);
  const open = lost.filter(({ note }) => unaccepted.has(note));
  const waits = lost.some(({ note }) => plan.waiting.includes(note.component ?? ""));
  // A home folder is named only where it fares worse than a project.
  const inProject = new Set(
    lost.flatMap((loss) => (loss.form === "project" && open.length === 0 ? loss.restriction : [])),
  );
  const isNamed = lost.some(
    ({ form, restriction }) => form === route.form && (form !== "home" || !inProject.has(restriction)),
  );
  if (!isNamed) return [];
  const outcome = plan.withheld ? "withheld" : waits ? "waits" : "delivered";
  return {
    ...route,
    why: distinct(lost.map(({ note }) => note.why)),
    lost: distinct(lost.map(({ restriction }) => restriction)),
    open: distinct(open.map(({ restriction }) => restriction)),
    outcome,
    staysAt: fallbacks.get(bundleOf(route)) ?? null,
  } as const;
}

function answerOf(routes: Question["routes"], isNoGuard: boolean): Question["answer"] {
  if (routes.length === 0) return null;
  if (isNoGuard) return "no_guard";
  if (routes.every(({ open }) => open.length === 0)) return "deliver";
  return routes.every(({ open, lost }) => open.length === lost.length) ? "withhold" : "mixed";
}

function ownFilesIn(losses: readonly Loss[]): Question["ownFiles"] {
  const byBundle = groupBy(
    losses.filter(({ note }) => note.ownFiles),
    bundleOf,
  );
  return ALL_ROUTES.flatMap(({ form, ...route }) => {
    const notes = byBundle.get(bundleOf({ ...route, form }))?.map(({ note }) => note.why);
    return notes ? { ...route, why: distinct(notes) } : [];
  });
}

/** Gives a look-up for who accepted some losses, and in which version. */
async function acceptorsOf(db: Queryable, rows: readonly Acceptance[], history: readonly Version[]) {
  const ids = distinct(rows.map(({ acceptedBy }) => acceptedBy));
  const people = await db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(inArray(users.id, ids));
  const byKey = new Map(rows.map((row) => [keyOf(row), row]));
  return (losses: readonly Loss[]): Question["accepted"] => {
    const given = losses.flatMap(({ restriction, ...loss }) => {
      const row = byKey.get(keyOf({ target: EVERY_TARGET, noteId: restriction })) ?? byKey.get(keyOf(loss));
      return row && !loss.note.ownFiles ? { ...row, restriction } : [];
    });
    return [...groupBy(given, (row) => `${row.acceptedBy} ${row.carriedFrom}`).values()].flatMap((alike) => {
      const by = people.find(({ id }) => id === alike[0]?.acceptedBy);
      const carriedFrom = history.find(({ id }) => id === alike[0]?.carriedFrom)?.version ?? null;
      const restrictions = distinct(alike.map(({ restriction }) => restriction));
      return by
        ? { by, carriedFrom, restrictions, targets: distinct(alike.map(({ target }) => target)) }
        : [];
    });
  };
}

/** A version's questions with their present answers, and by target the losses that nobody has accepted. */
export async function questionsOf(db: Queryable, subject: PackageVersion, history: readonly Version[]) {
  const { version } = subject;
  const [derived] = await db.select().from(analyses).where(eq(analyses.versionId, version.id));
  if (!derived) throw new Error(`The version ${version.id} has no analysis.`);
  const { listed, all } = await lossesOf(db, version.id, derived.analysis);
  if (all.length === 0) return { questions: [], losses: [] };

  const rows = await standingAcceptances(db, subject, history);
  const acceptedOf = acceptedIn(rows, new Set(version.heldByUpgrade ? [version.id] : []));
  const { isNoGuard } = acceptedOf(version.id, EVERY_TARGET);
  const planned = planRoutes(derived.analysis, all, version.id, acceptedOf);
  const withheld = planned.filter(({ plan }) => plan.withheld === "losses_not_accepted");
  const fallbacks = await fallbacksOf(db, version, history, withheld);
  const acceptors = await acceptorsOf(db, rows, history);
  const components = new Map(derived.model.components.map((each) => [componentId(each), each]));

  const questions = [...groupBy(all, ({ question }) => question)].flatMap(([id, losses]): Question[] => {
    const routes = planned.flatMap((route) => routeIn(id, route, fallbacks));
    const ownFiles = ownFilesIn(losses);
    const each = uniqueBy(losses, ({ restriction }) => restriction);
    if (!each[0] || routes.length + ownFiles.length === 0) return [];
    const title = titleOf(each[0], each.length);
    const restrictions = each.map((loss) =>
      describeRestriction(loss, components.get(loss.note.component ?? "")),
    );
    const answer = answerOf(routes, isNoGuard(id));
    const mayBeNoGuard = id.startsWith("hook:");
    return [{ id, title, mayBeNoGuard, restrictions, routes, answer, accepted: acceptors(losses), ownFiles }];
  });
  const open = listed.filter(
    ({ target, note, restriction }) => !acceptedOf(version.id, target).loss(note) && !isNoGuard(restriction),
  );
  const losses = [...groupBy(open, ({ target }) => target)].map(([target, each]) => ({
    target,
    notes: each.map(({ note }) => note),
  }));
  // What can withhold the whole package comes first.
  const isOfField = ({ id }: Question) => Number(id.includes(":*/"));
  return { questions: questions.toSorted((a, b) => isOfField(a) - isOfField(b)), losses };
}
