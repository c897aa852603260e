import { and, desc, eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { follows } from "@/db/schema/community";
import { packages, versions } from "@/db/schema/packages";
import type { Actor } from "@/lib/core/access/permissions";
import { authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { findPackage, type PackageRef } from "../find";
import { visiblePackages } from "../visible";

const followOf = (userId: string, packageId: string) =>
  and(eq(follows.userId, userId), eq(follows.packageId, packageId));

/** A follower hears of a package's new versions and recalls. It is a private choice, so it is not audited. */
export async function setFollowing(
  { hub, actor }: Context,
  ref: PackageRef,
  following: boolean,
): Promise<void> {
  const pkg = await findPackage(hub.db, actor, ref, "package.read");
  const { id: userId } = authorizedAccount(actor, "account.manage");
  if (following) await hub.db.insert(follows).values({ userId, packageId: pkg.id }).onConflictDoNothing();
  else await hub.db.delete(follows).where(followOf(userId, pkg.id));
}

export async function isFollowing(db: Queryable, actor: Actor, packageId: string): Promise<boolean> {
  return actor !== null && (await db.$count(follows, followOf(actor.id, packageId))) > 0;
}

export async function listFollowed({ hub, actor }: Context) {
  const account = authorizedAccount(actor, "account.read");
  const { name, description, updatedAt } = packages;
  const items = await hub.db
    .select({ team: teams.slug, name, description, updatedAt, version: versions.version })
    .from(follows)
    .innerJoin(packages, eq(packages.id, follows.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .leftJoin(versions, eq(versions.id, packages.latestVersionId))
    .where(and(eq(follows.userId, account.id), visiblePackages(account)))
    .orderBy(desc(updatedAt));
  return { items };
}
