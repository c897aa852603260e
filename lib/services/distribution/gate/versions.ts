import { and, inArray, isNotNull, type SQL } from "drizzle-orm";
import semver from "semver";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { packages, versions } from "@/db/schema/packages";
import { tags } from "@/db/schema/tags";
import { isNewest, type Selector } from "@/lib/api/selectors";
import { groupBy } from "@/lib/core/lists";
import { highestFirst, newestApproved } from "@/lib/core/publishing/version-numbers";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import type { Version } from "@/lib/services/packages/find";
import { shortfallsIn } from "@/lib/services/review/other-teams";
import { byPackageId, type SharedRows, UNSHARED } from "../shared-rows";
import type { Entry } from "./entries";

export const CANDIDATE = {
  id: versions.id,
  packageId: versions.packageId,
  version: versions.version,
  digest: versions.digest,
  state: versions.state,
  approvedAt: versions.approvedAt,
  approvedBy: versions.approvedBy,
  override: versions.override,
  dependencyCount: versions.dependencyCount,
};

/** A version that was approved at some time. */
export type Candidate = Pick<Version, keyof typeof CANDIDATE>;

/** Why an entry delivers nothing. */
export interface Obstacle {
  readonly code: "not_visible" | "no_version" | "no_tag" | "revoked" | "awaits_review" | "dependency_unmet";
  readonly message: string;
}

type VersionChoice =
  | { readonly version: Candidate; readonly obstacle?: undefined }
  | { readonly version?: undefined; readonly obstacle: Obstacle };

/** An entry's place among the others. */
export interface Links {
  /** The same for all entries that are delivered together, and so can meet each other's needs. */
  readonly deliveredWith?: string;
  /** The ids of the packages that its version needs. */
  readonly needs?: readonly string[];
  /** The `team/name` of each that needs it. */
  readonly neededBy?: readonly string[];
  /** Nobody asked for it. */
  readonly onlyNeeded?: boolean;
  /** The version that it would stand for, and which need of that version cannot be met. */
  readonly unmet?: { readonly version: string; readonly message: string };
}

/** `forTeamId` is the team whose policy its versions must meet. */
export type ResolvedEntry = Entry & VersionChoice & Links & { readonly forTeamId?: string };

export interface ResolveOptions {
  readonly packageId?: string;
  /** Entries to take in place of the collection's own, to see what it would deliver with them. */
  readonly entries?: readonly Entry[];
  /** Versions to treat as revoked, to see what a recall would do. */
  readonly recalling?: ReadonlySet<string>;
  readonly shared?: SharedRows;
  /** Is told what else than the entries the result depends on, as the change log names it. */
  dependOn?(concerns: readonly string[]): void;
}

const OBSTACLES: Record<Exclude<Obstacle["code"], "dependency_unmet">, string> = {
  not_visible: "Not everyone who reads this collection may see the package.",
  no_version: "No approved version matches.",
  no_tag: "The package has no such tag.",
  revoked: "The version was revoked.",
  awaits_review: "The version's approval does not meet this team's policy.",
};

export function blocked(code: keyof typeof OBSTACLES): VersionChoice {
  return { obstacle: { code, message: OBSTACLES[code] } };
}

/** The versions, by id, whose approval falls short of the policy of the collection's team. */
type BelowPolicy = ReadonlyMap<string, unknown>;

/** A pin or a tag names one version, and keeps it when it is yanked. */
function exactly(belowPolicy: BelowPolicy, version: Candidate | undefined): VersionChoice {
  if (!version) return blocked("no_version");
  if (!isDeliverable(version.state)) return blocked("revoked");
  return belowPolicy.has(version.id) ? blocked("awaits_review") : { version };
}

function choose(
  belowPolicy: BelowPolicy,
  entry: Entry,
  history: Candidate[],
  taggedId?: string,
): VersionChoice {
  const { kind, value } = entry.selector;
  if (kind === "tag" && !taggedId) return blocked("no_tag");
  if (kind !== "range") {
    const named = history.find(({ id, version }) => (kind === "tag" ? id === taggedId : version === value));
    return exactly(belowPolicy, named);
  }
  const bestOf = (candidates: Candidate[]) =>
    isNewest(entry.selector)
      ? newestApproved(candidates)
      : highestFirst(candidates).find((v) => v.state === "approved" && semver.satisfies(v.version, value));
  const version = bestOf(history.filter(({ id }) => !belowPolicy.has(id)));
  if (version) return { version };
  return blocked(bestOf(history) ? "awaits_review" : "no_version");
}

async function candidatesByPackage(db: Queryable, where: SQL) {
  const rows = await db
    .select(CANDIDATE)
    .from(versions)
    .where(and(where, isNotNull(versions.approvedAt)));
  return groupBy(rows, (row) => row.packageId);
}

/** Each package's versions, by its id: all that were approved at some time, or only the newest. */
export async function candidatesOf(
  db: Queryable,
  which: "history" | "newest",
  packageIds: readonly string[],
  { recalling, shared = UNSHARED }: ResolveOptions,
): Promise<ReadonlyMap<string, Candidate[]>> {
  const newestOf = (ids: string[]) =>
    db.select({ id: packages.latestVersionId }).from(packages).where(among(packages.id, ids));
  const found = await shared(which, byPackageId(packageIds), (ids) =>
    candidatesByPackage(
      db,
      which === "newest" ? inArray(versions.id, newestOf(ids)) : among(versions.packageId, ids),
    ),
  );
  if (!recalling) return found;
  const asSupposed = (row: Candidate): Candidate =>
    recalling.has(row.id) ? { ...row, state: "revoked" } : row;
  return new Map([...found].map(([id, rows]) => [id, rows.map(asSupposed)]));
}

/** The tagged versions' ids, by package id and tag. */
async function taggedVersions(db: Queryable, entries: readonly Entry[]): Promise<Map<string, string>> {
  const followed = entries.flatMap(({ pkg, selector }) => (selector.kind === "tag" ? pkg.id : []));
  if (followed.length === 0) return new Map();
  const rows = await db.select().from(tags).where(among(tags.packageId, followed));
  return new Map(rows.map(({ packageId, name, versionId }) => [`${packageId} ${name}`, versionId]));
}

/** The version that each entry stands for now. It checks no access. */
export async function resolveEntries<E extends Entry>(
  db: Queryable,
  entries: readonly E[],
  belowPolicy: BelowPolicy = new Map(),
  options: ResolveOptions = {},
): Promise<(E & VersionChoice)[]> {
  // Most entries want the newest version, which their package names, so their history is never read.
  const newestIds = entries.flatMap(({ pkg, selector }) =>
    isNewest(selector) && pkg.latestVersionId ? pkg.id : [],
  );
  const newest = await candidatesOf(db, "newest", newestIds, options);
  const settled = ({ pkg, selector }: Entry) =>
    isNewest(selector)
      ? newest.get(pkg.id)?.find((version) => version.state === "approved" && !belowPolicy.has(version.id))
      : undefined;
  const openIds = entries.filter((entry) => !settled(entry)).map(({ pkg }) => pkg.id);
  const histories = await candidatesOf(db, "history", openIds, options);
  const tagged = await taggedVersions(db, entries);

  return entries.map((entry) => {
    const version = settled(entry);
    if (version) return { ...entry, version };
    const { id } = entry.pkg;
    const history = histories.get(id) ?? [];
    return { ...entry, ...choose(belowPolicy, entry, history, tagged.get(`${id} ${entry.selector.value}`)) };
  });
}

/** A version that a range chose. */
export interface ChosenByRange {
  readonly version: Pick<Candidate, "packageId" | "version">;
  readonly selector: Selector;
  readonly forTeamId?: string;
}

/** Gives a look-up for the versions that each range would choose next, the newest first. */
export async function earlierVersions(db: Queryable, all: readonly ChosenByRange[]) {
  const packageIdsOf = (chosen: readonly ChosenByRange[]) => [
    ...new Set(chosen.map(({ version }) => version.packageId)),
  ];
  const histories = await candidatesOf(db, "history", packageIdsOf(all), {});
  const belowPolicy = new Map<string | undefined, BelowPolicy>();
  for (const [teamId, chosen] of groupBy(all, ({ forTeamId }) => forTeamId)) {
    if (teamId) belowPolicy.set(teamId, await shortfallsIn(db, teamId, packageIdsOf(chosen)));
  }
  return (chosen: ChosenByRange): Candidate[] =>
    earlierIn(histories.get(chosen.version.packageId) ?? [], chosen).filter(
      ({ id }) => !belowPolicy.get(chosen.forTeamId)?.has(id),
    );
}

/** Those of a package's versions that the range would choose next, the newest first. */
export function earlierIn(history: readonly Candidate[], { version: newest, selector }: ChosenByRange) {
  const includePrerelease = isNewest(selector) && semver.prerelease(newest.version) !== null;
  return highestFirst(history).filter(
    ({ state, version }) =>
      state === "approved" &&
      semver.lt(version, newest.version) &&
      semver.satisfies(version, selector.value, { includePrerelease }),
  );
}
