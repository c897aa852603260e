import { and, desc, eq, lt } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { versions } from "@/db/schema/packages";
import { tagMoves, tags } from "@/db/schema/tags";
import { GET_TAG_HISTORY } from "@/lib/api/calls/tags";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { isSlug, parseInput } from "@/lib/services/platform/input";
import { pageById } from "@/lib/services/platform/paging";
import { approvalShortcuts } from "../approval-shortcuts";
import { findPackage, type PackageRef } from "../find";

export interface TagRef extends PackageRef {
  readonly tag: string;
}

export function tagsOf(db: Queryable, packageId: string) {
  return db
    .select({
      name: tags.name,
      version: versions.version,
      state: versions.state,
      ...approvalShortcuts,
      movedAt: tags.movedAt,
    })
    .from(tags)
    .innerJoin(versions, eq(versions.id, tags.versionId))
    .where(eq(tags.packageId, packageId))
    .orderBy(tags.name);
}

export type Tag = Awaited<ReturnType<typeof tagsOf>>[number];

export async function listTags({ hub, actor }: Context, ref: PackageRef): Promise<{ items: Tag[] }> {
  const pkg = await findPackage(hub.db, actor, ref, "package.read");
  return { items: await tagsOf(hub.db, pkg.id) };
}

async function movesOf(db: Queryable, packageId: string, tag: string | undefined, raw: unknown) {
  const { cursor, limit } = parseInput(GET_TAG_HISTORY.query, raw);
  const older = cursor === undefined ? undefined : lt(tagMoves.id, cursor);
  const moves = await db
    .select({
      id: tagMoves.id,
      tag: tagMoves.name,
      version: versions.version,
      movedBy: { id: users.id, name: users.name },
      movedAt: tagMoves.movedAt,
    })
    .from(tagMoves)
    .innerJoin(users, eq(users.id, tagMoves.movedBy))
    .leftJoin(versions, eq(versions.id, tagMoves.versionId))
    .where(and(eq(tagMoves.packageId, packageId), tag ? eq(tagMoves.name, tag) : undefined, older))
    .orderBy(desc(tagMoves.id))
    .limit(limit + 1);
  return pageById(moves, limit);
}

/** Each move of a tag, newest first. A removal has no version. */
export async function tagHistory({ hub, actor }: Context, ref: TagRef, raw: unknown = {}) {
  const pkg = await findPackage(hub.db, actor, ref, "package.read");
  if (!isSlug(ref.tag)) throw notFound(actor);
  const moves = await movesOf(hub.db, pkg.id, ref.tag, raw);
  if (moves.items.length === 0 && parseInput(GET_TAG_HISTORY.query, raw).cursor === undefined)
    throw notFound(actor);
  return moves;
}

/** As `tagHistory`, for every tag that the package has or had. */
export async function listTagMoves({ hub, actor }: Context, ref: PackageRef, raw: unknown = {}) {
  const pkg = await findPackage(hub.db, actor, ref, "package.read");
  return movesOf(hub.db, pkg.id, undefined, raw);
}
