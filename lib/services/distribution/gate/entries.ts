import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { collectionEntries, type SelectorKind } from "@/db/schema/collections";
import { packages } from "@/db/schema/packages";
import { NEWEST, type Selector } from "@/lib/api/selectors";
import type { Selection } from "@/lib/core/delivery/selection";
import { ALL } from "@/lib/services/identity/teams/collection-names";
import type { Package } from "@/lib/services/packages/find";
import type { Collection } from "../find-collection";
import { type RowCache, reread, stampOf } from "../row-cache";

export const ENTRY_PACKAGE = {
  id: packages.id,
  teamId: packages.teamId,
  team: teams.slug,
  name: packages.name,
  visibility: packages.visibility,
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

function ofWholeTeam(db: Queryable, { teamId }: Collection, only?: SQL) {
  const selector = {
    kind: sql<SelectorKind>`${NEWEST.kind}::text`,
    value: sql<string>`${NEWEST.value}::text`,
  };
  return db
    .select({ pkg: ENTRY_PACKAGE, selector, stamp: stampOf(packages.id, packages, teams) })
    .from(packages)
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(and(eq(packages.teamId, teamId), isNotNull(packages.releasedAt), only))
    .orderBy(packages.releasedAt, packages.name);
}

function ofChosen(db: Queryable, { id }: Collection, only?: SQL) {
  const selector = { kind: collectionEntries.kind, value: collectionEntries.value };
  return db
    .select({
      pkg: ENTRY_PACKAGE,
      selector,
      selection: collectionEntries.selection,
      stamp: stampOf(packages.id, packages, teams, collectionEntries),
    })
    .from(collectionEntries)
    .innerJoin(packages, eq(packages.id, collectionEntries.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(and(eq(collectionEntries.collectionId, id), only))
    .orderBy(collectionEntries.addedAt, teams.slug, packages.name);
}

/** What the collection asks for, or the part of it about one package, in the order that the packages joined. */
export function entriesOf(
  db: Queryable,
  collection: Collection,
  packageId?: string,
  rowCache?: RowCache,
): Promise<Entry[]> {
  const query = collection.name === ALL ? ofWholeTeam : ofChosen;
  return reread<Entry>(db, rowCache, {
    topic: "entries",
    select: (ids = packageId ? [packageId] : undefined) =>
      query(db, collection, ids && among(packages.id, ids)),
  });
}
