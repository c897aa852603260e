import { and, eq, getTableColumns, isNull, type SQL, sql } from "drizzle-orm";
import { prepared, type Queryable, type Transaction } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { collections } from "@/db/schema/collections";
import { type Action, type Actor, type Resource, VISIBILITIES } from "@/lib/core/access/permissions";
import { teamNamed } from "../identity/find-team";
import type { CollectionRef } from "../identity/teams/collection-names";
import type { Audience } from "../packages/find";
import { authorize, notFound } from "../platform/authorize";
import { isSlug } from "../platform/input";

export type Collection = typeof collections.$inferSelect & { readonly team: string };

export function collectionResource({ id, teamId, visibility }: Collection): Resource {
  return { teamId, visibility, collectionId: id };
}

/** Whether everyone who may read the collection may also see the package. */
export function readersMaySee(collection: Pick<Collection, "teamId" | "visibility">, pkg: Audience): boolean {
  if (pkg.visibility === "team")
    return collection.visibility === "team" && [pkg.teamId, ...pkg.sharedWith].includes(collection.teamId);
  return VISIBILITIES.indexOf(pkg.visibility) >= VISIBILITIES.indexOf(collection.visibility);
}

const collectionsWhere = (db: Queryable, where: SQL | undefined) =>
  db
    .select({ ...getTableColumns(collections), team: teams.slug })
    .from(collections)
    .innerJoin(teams, eq(teams.id, collections.teamId))
    .where(and(where, isNull(collections.deletedAt)));

/** The collections that match, by team and name. It checks no access. */
export async function selectCollections(db: Queryable, where: SQL | undefined): Promise<Collection[]> {
  return collectionsWhere(db, where).orderBy(teams.slug, collections.name);
}

const collectionRow = prepared((db) =>
  collectionsWhere(db, eq(collections.id, sql.placeholder("id"))).prepare("collection"),
);

export async function collectionWithId(db: Queryable, id: string): Promise<Collection | undefined> {
  return (await collectionRow(db).execute({ id }))[0];
}

export async function collectionAt(db: Queryable, ref: CollectionRef): Promise<Collection | undefined> {
  if (!isSlug(ref.team) || !isSlug(ref.name)) return undefined;
  return (await selectCollections(db, and(teamNamed(ref.team), eq(collections.name, ref.name))))[0];
}

/** The collection, if the actor may do `action` to it. */
export async function findCollection(db: Queryable, actor: Actor, ref: CollectionRef, action: Action) {
  const collection = await collectionAt(db, ref);
  if (!collection) throw notFound(actor);
  authorize(actor, action, collectionResource(collection));
  return collection;
}

export async function lockCollectionRow(tx: Transaction, id: string): Promise<void> {
  await tx
    .select({ id: collections.id })
    .from(collections)
    .where(eq(collections.id, id))
    .for("no key update");
}

/** As `findCollection`, and holds the collection's row: every change to it or its names takes that lock. */
export async function lockCollection(tx: Transaction, actor: Actor, ref: CollectionRef, action: Action) {
  await lockCollectionRow(tx, (await findCollection(tx, actor, ref, action)).id);
  return findCollection(tx, actor, ref, action);
}
