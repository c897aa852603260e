// Chooses one version of each package so that every chosen version has what it needs.
import semver from "semver";

export interface Requirement {
  readonly name: string;
  readonly range: string | null;
  readonly packageId: string | null;
}

interface Numbered {
  readonly id: string;
  readonly version: string;
}

/** A package that may be delivered. */
export interface Available<V extends Numbered> {
  readonly label: string;
  /** The versions to try, the best first. */
  readonly versions: readonly V[];
  /** It is asked for itself, so what depends on it has no say in its version. */
  readonly isAsked: boolean;
  /** Why a range finds no version, if more is known than that. It follows "which". */
  whyNot?(range: string | null): string | undefined;
}

export interface Graph<V extends Numbered> {
  /** By id. It lacks those that do not exist, or may not be seen. */
  readonly packages: ReadonlyMap<string, Available<V>>;
  /** By version id. */
  readonly needs: ReadonlyMap<string, readonly Requirement[]>;
}

export function fits(version: string, range: string | null): boolean {
  return range === null || semver.satisfies(version, range);
}

export const inRange = ({ name, range }: Pick<Requirement, "name" | "range">) =>
  range ? `${name} ${range}` : name;

/** By package id: the version so far, and the ranges that it must stay in. */
type Picks<V> = ReadonlyMap<string, { readonly version: V; readonly ranges: readonly string[] }>;

class Solver<V extends Numbered> {
  /** Why a version cannot be had, by its id. Without it, a long chain would be tried in every combination. */
  readonly failures = new Map<string, string>();

  constructor(private readonly graph: Graph<V>) {}

  /** Picks the first of these versions that can have its needs met, or says why the first cannot. */
  pick(
    id: string,
    versions: readonly V[],
    ranges: readonly string[],
    picks: Picks<V>,
    path: readonly string[],
  ) {
    let problem: string | undefined;
    for (const version of versions) {
      const met = this.failures.get(version.id) ?? this.meetAll(version, picks, [...path, id]);
      if (typeof met !== "string") return new Map(met).set(id, { version, ranges });
      this.failures.set(version.id, met);
      problem ??= met;
    }
    return problem;
  }

  private meetAll(version: V, before: Picks<V>, path: readonly string[]): Picks<V> | string {
    let picks = before;
    for (const need of this.graph.needs.get(version.id) ?? []) {
      const met = this.meet(need, picks, path);
      if (typeof met === "string") return met;
      picks = met;
    }
    return picks;
  }

  private meet(need: Requirement, picks: Picks<V>, path: readonly string[]): Picks<V> | string {
    const labelOf = (id = "") => this.graph.packages.get(id)?.label;
    const unmet = (why: string) => `${labelOf(path.at(-1))} needs ${inRange(need)}, ${why}.`;
    const { packageId: id, range } = need;
    const pkg = id === null ? undefined : this.graph.packages.get(id);
    if (id === null || !pkg)
      return unmet("which is not released on this hub, or not everyone here may see it");
    if (path.includes(id)) {
      const circle = [...path.slice(path.indexOf(id)), id].map((each) => labelOf(each));
      return `These packages need each other in a circle: ${circle.join(" → ")}.`;
    }

    const held = picks.get(id);
    const ranges = [...(held?.ranges ?? []), ...(range ? [range] : [])];
    if (held && fits(held.version.version, range)) return new Map(picks).set(id, { ...held, ranges });
    const allowed = pkg.versions.filter(
      ({ version }) => pkg.isAsked || ranges.every((one) => fits(version, one)),
    );
    const picked = pkg.isAsked && held ? picks : this.pick(id, allowed, ranges, picks, path);
    if (typeof picked === "string") return picked;
    const version = picked?.get(id)?.version.version;
    if (picked && version && fits(version, range)) return picked;

    const known = pkg.whyNot?.(range);
    if (known) return unmet(`which ${known}`);
    if (version) return unmet(`but ${pkg.label} is at ${version} here`);
    const conflicts = held && pkg.versions.some((each) => fits(each.version, range));
    return unmet(
      conflicts ? `but another package needs ${held.ranges.join(" ")}` : "which has no such approved version",
    );
  }
}

/**
 * Gives the version of each package that is asked for or needed, by its id. Where two conflict, the one that was
 * asked for first wins. `problems` says, of each asked package that does not get its best version, why not.
 */
export function solveDependencies<V extends Numbered>(graph: Graph<V>, askedIds: readonly string[]) {
  let picks: Picks<V> = new Map();
  const problems = new Map<string, string>();
  for (const id of askedIds) {
    const versions = graph.packages.get(id)?.versions ?? [];
    const picked: Picks<V> | string | undefined = picks.has(id)
      ? picks
      : new Solver(graph).pick(id, versions, [], picks, []);
    if (typeof picked === "object") picks = picked;
    if (picks.get(id)?.version === versions[0]) continue;
    const problem = new Solver(graph).pick(id, versions.slice(0, 1), [], picks, []);
    problems.set(
      id,
      typeof problem === "string" ? problem : "Its dependencies conflict with another package's.",
    );
  }
  return { chosen: new Map([...picks].map(([id, { version }]) => [id, version])), problems };
}
