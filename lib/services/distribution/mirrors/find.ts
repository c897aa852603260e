import { eq, inArray, sql } from "drizzle-orm";
import { collections } from "@/db/schema/collections";
import { mirrors } from "@/db/schema/mirrors";
import { can } from "@/lib/core/access/permissions";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { findPackage, historyOf, type PackageRef } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { collectionResource, findCollection, selectCollections } from "../find-collection";

export type Mirror = typeof mirrors.$inferSelect;

export const labelOfMirror = ({ url, branch }: Pick<Mirror, "url" | "branch">) => `${url}#${branch}`;
export const integrationOfMirror = (mirror: Mirror) =>
  `Mirror ${mirror.id.slice(0, 8)}: ${labelOfMirror(mirror)}`;

export function recordOfMirror({
  id,
  url,
  branch,
  target,
  sealedCredential,
  pushed,
  pushedAt,
  dueAt,
  error,
}: Mirror) {
  const state: "failed" | "pushing" | "pushed" = error ? "failed" : dueAt ? "pushing" : "pushed";
  const pluginCount = Object.keys(pushed?.plugins ?? {}).length;
  return {
    id,
    url,
    branch,
    target,
    hasCredential: sealedCredential !== null,
    state,
    commit: pushed?.id ?? null,
    pushedAt,
    pluginCount,
    error,
  };
}

export async function listMirrors({ hub, actor }: Context, ref: CollectionRef) {
  const { id } = await findCollection(hub.db, actor, ref, "team.manage");
  const rows = await hub.db
    .select()
    .from(mirrors)
    .where(eq(mirrors.collectionId, id))
    .orderBy(mirrors.createdAt);
  return { items: rows.map(recordOfMirror) };
}

/** The mirrors whose branch still holds a recalled version of the package. One of a collection that the caller may not read is not named. */
export async function laggingMirrors({ hub: { db }, actor }: Context, ref: PackageRef) {
  const pkg = await findPackage(db, actor, ref, "version.review");
  const recalled = (await historyOf(db, pkg.id))
    .filter(({ state }) => state === "revoked" || state === "purged")
    .map(({ id }) => id);
  if (recalled.length === 0) return [];
  const holdsOne = (commit: typeof mirrors.pushed | typeof mirrors.sent) =>
    sql`exists (select from json_each(${commit} -> 'plugins') where value ->> 'versionId' = any(${sql.param(recalled)}::text[]))`;
  const rows = await db
    .select()
    .from(mirrors)
    .where(sql`${holdsOne(mirrors.pushed)} or ${holdsOne(mirrors.sent)}`);
  const holders = await selectCollections(
    db,
    inArray(
      collections.id,
      rows.map(({ collectionId }) => collectionId),
    ),
  );
  return rows.map((mirror) => {
    const collection = holders.find(
      (each) => each.id === mirror.collectionId && can(actor, "collection.read", collectionResource(each)),
    );
    const isOwner = collection && can(actor, "team.manage", collectionResource(collection));
    return {
      id: mirror.id,
      collection: collection && { team: collection.team, name: collection.name },
      hasFailed: mirror.error !== null,
      address: isOwner ? labelOfMirror(mirror) : undefined,
    };
  });
}
