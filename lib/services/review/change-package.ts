import { eq, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import type { z } from "zod";
import { packages } from "@/db/schema/packages";
import { CHANGE_PACKAGE } from "@/lib/api/calls/packages";
import { can } from "@/lib/core/access/permissions";
import { teamAt } from "../identity/find-team";
import { type Package, type PackageRef, packageAt, packageResource } from "../packages/find";
import { lockNamesOf } from "../packages/former-names";
import { getPackage, recordOfPackage } from "../packages/read";
import { authorize, notFound } from "../platform/authorize";
import type { Context } from "../platform/context";
import { type EventTransaction, inTransaction } from "../platform/events/transaction";
import { parseInput } from "../platform/input";
import { checkVisibilityAllowed } from "../platform/settings";
import { isOfferedTo, moveOrOffer, renamePackage } from "./move-package";

type Settings = Omit<z.output<typeof CHANGE_PACKAGE.body>, "name" | "team">;

async function changeSettings(tx: EventTransaction, pkg: Package, settings: Settings): Promise<void> {
  const {
    visibility = pkg.visibility,
    deprecation = pkg.deprecation,
    archived,
    sharedWithFormerTeams,
  } = settings;
  const set = (values: PgUpdateSetSource<typeof packages>) =>
    tx.update(packages).set(values).where(eq(packages.id, pkg.id));
  if (visibility !== pkg.visibility) {
    await checkVisibilityAllowed(tx, visibility);
    await tx.record("package.visibility_changed", pkg, { from: pkg.visibility, to: visibility });
  }
  if (deprecation !== pkg.deprecation)
    await tx.record(deprecation ? "package.deprecated" : "package.undeprecated", pkg, {
      message: deprecation,
    });
  await set({ visibility, deprecation });
  if (archived !== undefined && archived !== (pkg.archivedAt !== null)) {
    await set({ archivedAt: archived ? sql`now()` : null });
    await tx.record(archived ? "package.archived" : "package.unarchived", pkg);
  }
  if (sharedWithFormerTeams === false && pkg.sharedWith.length > 0) {
    await set({ sharedWith: [] });
    await tx.record("package.unshared", pkg);
  }
}

export async function changePackage(ctx: Context, ref: PackageRef, raw: unknown) {
  const { actor } = ctx;
  await inTransaction(ctx, async (tx) => {
    const seen = await packageAt(tx, ref);
    if (!seen) throw notFound(actor);
    if (!isOfferedTo(actor, seen)) authorize(actor, "package.read", packageResource(seen));
    const given = CHANGE_PACKAGE.body.safeParse(raw).data;
    const isMending = given
      ? Boolean(given.name ?? given.team)
      : can(actor, "package.publish", packageResource(seen));
    if (!isMending) authorize(actor, "package.curate", packageResource(seen));
    const { name, team: slug, ...settings } = parseInput(CHANGE_PACKAGE.body, raw);
    const team = slug ? await teamAt(tx, slug) : undefined;
    if (isMending)
      for (const id of [seen.teamId, team?.id ?? seen.teamId].sort()) await lockNamesOf(tx, id, "alone");

    const pkg = await packageAt(tx, ref, true);
    if (pkg?.id !== seen.id || pkg.teamId !== seen.teamId) throw notFound(actor);
    if (Object.values(settings).some((value) => value !== undefined)) {
      authorize(actor, "package.curate", packageResource(pkg));
      await changeSettings(tx, pkg, settings);
    }
    const settled = (await packageAt(tx, ref)) ?? pkg;
    const placed =
      slug && (team?.id !== pkg.teamId || pkg.offeredTo)
        ? await moveOrOffer(tx, ctx, settled, team, name)
        : settled;
    const isOnlyOffered = team && team.id !== placed.teamId;
    if (name && name !== placed.name && !isOnlyOffered) await renamePackage(tx, ctx, placed, name);
  });
  const pkg = await packageAt(ctx.hub.db, ref);
  // Someone who has declined a package was never shown more than its name.
  if (pkg && !can(actor, "package.read", packageResource(pkg)))
    return recordOfPackage(ctx, { ...pkg, description: "", deprecation: null, latestVersionId: null });
  return getPackage(ctx, ref);
}
