import { and, arrayContains, eq, isNotNull, or, type SQL } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { collectionEntries } from "@/db/schema/collections";
import { packages } from "@/db/schema/packages";
import { NEWEST, type Selector } from "@/lib/api/selectors";
import type { Selection } from "@/lib/core/delivery/selection";
import { ALL } from "@/lib/services/identity/teams/collection-names";
import type { Package } from "@/lib/services/packages/find";
import type { Collection } from "../find-collection";
import { byPackageId, UNSHARED } from "../shared-rows";

export const ENTRY_PACKAGE = {
  id: packages.id,
  teamId: packages.teamId,
  team: teams.slug,
  name: packages.name,
  servedName: packages.servedName,
  visibility: packages.visibility,
  sharedWith: packages.sharedWith,
  wasMoved: packages.wasMoved,
  description: packages.description,
  deprecation: packages.deprecation,
  latestVersionId: packages.latestVersionId,
};

export type EntryPackage = Pick<Package, keyof typeof ENTRY_PACKAGE>;

export interface Entry {
  readonly pkg: EntryPackage;
  readonly selector: Selector;
  readonly selection?: Selection;
}

type EntryRow = Omit<Entry, "pkg"> & { readonly packageId: string };

async function ofWholeTeam(db: Queryable, { teamId }: Collection, only?: SQL): Promise<EntryRow[]> {
  const rows = await db
    .select({ packageId: packages.id })
    .from(packages)
    .where(
      and(
        or(eq(packages.teamId, teamId), arrayContains(packages.sharedWith, [teamId])),
        isNotNull(packages.releasedAt),
        only,
      ),
    )
    .orderBy(packages.releasedAt, packages.name);
  return rows.map(({ packageId }) => ({ packageId, selector: NEWEST }));
}

function ofChosen(db: Queryable, { id }: Collection, only?: SQL): Promise<EntryRow[]> {
  const { packageId, kind, value, selection } = collectionEntries;
  return db
    .select({ packageId, selector: { kind, value }, selection })
    .from(collectionEntries)
    .innerJoin(packages, eq(packages.id, collectionEntries.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(and(eq(collectionEntries.collectionId, id), only))
    .orderBy(collectionEntries.addedAt, teams.slug, packages.name);
}

export async function packagesWithIds(
  db: Queryable,
  ids: readonly string[],
): Promise<Map<string, EntryPackage>> {
  const rows = await db
    .select(ENTRY_PACKAGE)
    .from(packages)
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(among(packages.id, ids));
  return new Map(rows.map((pkg) => [pkg.id, pkg]));
}

/** What the collection asks for, or the part of it about one package, in the order that the packages joined. */
export async function entriesOf(
  db: Queryable,
  collection: Collection,
  packageId?: string,
  shared = UNSHARED,
): Promise<Entry[]> {
  const query = collection.name === ALL ? ofWholeTeam : ofChosen;
  const rows = await query(db, collection, packageId ? eq(packages.id, packageId) : undefined);
  const wanted = byPackageId(rows.map((row) => row.packageId));
  const found = await shared("package", wanted, (ids) => packagesWithIds(db, ids));
  return rows.flatMap(({ packageId: id, selector, selection }) => {
    const pkg = found.get(id);
    return pkg ? { pkg, selector, selection } : [];
  });
}
