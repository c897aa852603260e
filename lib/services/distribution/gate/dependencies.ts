// Adds what a set of entries needs to it, and keeps back each version whose needs cannot be met.

import type { Queryable } from "@/db/client";
import { NEWEST } from "@/lib/api/selectors";
import { type Available, fits, solveDependencies } from "@/lib/core/delivery/dependencies";
import { highestFirst } from "@/lib/core/publishing/version-numbers";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import { type Need, needsOf } from "@/lib/services/packages/dependencies/graph";
import { isFromElsewhere } from "@/lib/services/packages/find";
import { packagesOfTeam } from "@/lib/services/platform/events/change-log";
import { labelOf } from "@/lib/services/platform/labels";
import { shortfallsIn } from "@/lib/services/review/other-teams";
import { type EntryPackage, packagesWithIds } from "./entries";
import { type Candidate, candidatesOf, earlierIn, type ResolvedEntry, type ResolveOptions } from "./versions";

/** Those who are to get the packages. */
export interface Audience {
  maySee(pkg: EntryPackage): boolean;
  /** The team whose policy another team's version must meet. */
  readonly forTeamId?: string;
}

type Node = Available<Candidate> & { readonly pkg: EntryPackage };

function nodeOf(
  pkg: EntryPackage,
  history: readonly Candidate[],
  belowPolicy: ReadonlyMap<string, unknown>,
  entry?: ResolvedEntry,
): Node {
  const allowed = history.filter(({ id }) => !belowPolicy.has(id));
  const whyNot = (range: string | null) => {
    const fitting = history.filter(({ version }) => fits(version, range));
    const approved = fitting.filter(({ state }) => state === "approved");
    if (approved.length === 0 && fitting.length > 0)
      return fitting.some(({ state }) => !isDeliverable(state)) ? "was recalled" : "was yanked";
    if (approved.length > 0 && approved.every(({ id }) => belowPolicy.has(id)))
      return "does not meet this team's review policy";
    return entry?.obstacle && "is asked for here at a version that cannot be delivered";
  };
  const node = { pkg, label: labelOf(pkg), whyNot, isAsked: entry !== undefined };
  if (!entry) {
    const approved = highestFirst(allowed).filter(({ state }) => state === "approved");
    const isPrerelease = ({ version }: Candidate) => Number(version.includes("-"));
    return { ...node, versions: approved.toSorted((a, b) => isPrerelease(a) - isPrerelease(b)) };
  }
  const { version, selector } = entry;
  if (!version) return { ...node, versions: [] };
  const earlier = selector.kind === "range" ? earlierIn(allowed, { version, selector }) : [];
  return { ...node, versions: [version, ...earlier] };
}

/** Reads these packages and all that any of their versions needs, one level at a time. */
async function loadGraph(
  db: Queryable,
  startIds: readonly string[],
  asked: ReadonlyMap<string, ResolvedEntry>,
  { maySee, forTeamId }: Audience,
  options: ResolveOptions,
) {
  const packages = new Map<string, Node>();
  const needs = new Map<string, readonly Need[]>();
  const tried = new Set<string>();
  for (let ids = startIds; ids.length > 0; ) {
    for (const id of ids) tried.add(id);
    options.dependOn?.(ids);
    const visible = [...(await packagesWithIds(db, ids)).values()].filter(maySee);
    const histories = await candidatesOf(db, "history", ids, options);
    const foreignIds = visible.flatMap((pkg) => (isFromElsewhere(pkg, forTeamId) ? pkg.id : []));
    const belowPolicy = forTeamId ? await shortfallsIn(db, forTeamId, foreignIds) : new Map();
    const nodes = visible.flatMap((pkg) => {
      const history = histories.get(pkg.id);
      return history ? nodeOf(pkg, history, belowPolicy, asked.get(pkg.id)) : [];
    });
    for (const node of nodes) packages.set(node.pkg.id, node);
    const found = await needsOf(
      db,
      nodes.flatMap(({ versions }) => versions),
    );
    for (const [versionId, ofVersion] of found) needs.set(versionId, ofVersion);
    const next = [...found.values()].flat();
    options.dependOn?.(
      next.flatMap(({ packageId, teamId }) => (!packageId && teamId ? packagesOfTeam(teamId) : [])),
    );
    ids = [
      ...new Set(next.flatMap(({ packageId }) => (packageId && !tried.has(packageId) ? packageId : []))),
    ];
  }
  return { packages, needs };
}

/** The entries, each at a version whose needs are met, and after them the packages that only they need. */
export async function withDependencies<E extends ResolvedEntry>(
  db: Queryable,
  entries: readonly E[],
  audience: Audience,
  options: ResolveOptions = {},
): Promise<{ asked: (Omit<E, "version" | "obstacle"> & ResolvedEntry)[]; added: ResolvedEntry[] }> {
  const needy = entries.flatMap(({ pkg, version }) => (version?.dependencyCount ? pkg.id : []));
  if (needy.length === 0) return { asked: [...entries], added: [] };
  const byId = new Map(entries.map((entry) => [entry.pkg.id, entry]));
  const graph = await loadGraph(db, needy, byId, audience, options);
  const { chosen, problems } = solveDependencies(graph, needy);
  const needsIn = (version: Candidate | undefined) =>
    graph.needs.get(version?.id ?? "")?.flatMap(({ packageId }) => packageId ?? []) ?? [];

  // Only what a delivered version leads to: the solver may have picked more on its way.
  const neededBy = new Map<string, string[]>(needy.map((id) => [id, []]));
  for (const id of neededBy.keys()) {
    for (const other of needsIn(chosen.get(id))) {
      if (!neededBy.has(other)) neededBy.set(other, []);
      neededBy.get(other)?.push(graph.packages.get(id)?.label ?? "");
    }
  }
  const linksOf = (id: string) => ({
    needs: needsIn(chosen.get(id)),
    neededBy: [...new Set(neededBy.get(id))],
  });

  const asked = entries.map((entry) => {
    const { id } = entry.pkg;
    if (!entry.version || !neededBy.has(id)) return entry;
    const [version, message] = [chosen.get(id), problems.get(id)];
    const unmet = message === undefined ? undefined : { version: entry.version.version, message };
    const choice = version
      ? { version, obstacle: undefined }
      : { version: undefined, obstacle: { code: "dependency_unmet" as const, message: message ?? "" } };
    return { ...entry, ...linksOf(id), ...choice, unmet };
  });
  const added = [...neededBy.keys()].flatMap((id) => {
    const [pkg, version] = [graph.packages.get(id)?.pkg, chosen.get(id)];
    if (byId.has(id) || !pkg || !version) return [];
    return {
      pkg,
      version,
      selector: NEWEST,
      forTeamId: audience.forTeamId,
      ...linksOf(id),
      onlyNeeded: true,
    };
  });
  return { asked, added };
}
