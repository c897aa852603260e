import type { Queryable } from "@/db/client";
import { linkedPackages } from "@/lib/services/packages/dependencies/graph";
import { isFromElsewhere } from "@/lib/services/packages/find";
import { reviewRecordsOf, shortfallsIn } from "@/lib/services/review/other-teams";
import { type Collection, readersMaySee } from "../find-collection";
import { byPackageId, UNSHARED } from "../shared-rows";
import { withDependencies } from "./dependencies";
import { type EntryPackage, entriesOf } from "./entries";
import { blocked, type ResolvedEntry, type ResolveOptions, resolveEntries } from "./versions";

/** One package's version can depend on the entries of all that are tied to it. */
async function entriesFor(
  db: Queryable,
  collection: Collection,
  { packageId, entries, shared }: ResolveOptions,
) {
  if (entries) return entries;
  const isAlone = packageId !== undefined && (await linkedPackages(db, packageId)).size === 1;
  return entriesOf(db, collection, isAlone ? packageId : undefined, shared);
}

/** The version that each entry of the collection stands for now, and then each package that they need. */
export async function resolveCollection(
  db: Queryable,
  collection: Collection,
  options: ResolveOptions = {},
): Promise<ResolvedEntry[]> {
  const { packageId, shared = UNSHARED } = options;
  const { teamId: forTeamId } = collection;
  const entries = await entriesFor(db, collection, options);
  const foreignIds = entries.flatMap(({ pkg }) => (isFromElsewhere(pkg, forTeamId) ? pkg.id : []));
  const reviewsOf = (wanted: string[]) =>
    shared("reviews", byPackageId(wanted), (ids) => reviewRecordsOf(db, ids));
  const belowPolicy = await shortfallsIn(db, forTeamId, foreignIds, reviewsOf);
  const maySee = (pkg: EntryPackage) => readersMaySee(collection, pkg);
  const resolved = (await resolveEntries(db, entries, belowPolicy, options)).map((each): ResolvedEntry => {
    const { pkg, selector, selection } = each;
    if (maySee(pkg)) return { ...each, forTeamId, deliveredWith: collection.id };
    return { pkg, selector, selection, ...blocked("not_visible") };
  });
  const { asked, added } = await withDependencies(db, resolved, { maySee, forTeamId }, options);
  const all = [...asked, ...added.map((each) => ({ ...each, deliveredWith: collection.id }))];
  return packageId ? all.filter(({ pkg }) => pkg.id === packageId) : all;
}

/** Without the packages that come only because an entry needs them. */
export function ownEntries(resolved: readonly ResolvedEntry[]): ResolvedEntry[] {
  return resolved.filter(({ onlyNeeded }) => !onlyNeeded);
}
