// Gives a package another name, another team, or both. Its versions, digests and served names stay.

import { and, eq, inArray, isNotNull, isNull } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Transaction } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { drafts } from "@/db/schema/drafts";
import { bundles, formerNames, packages, versions } from "@/db/schema/packages";
import { searchEntries } from "@/db/schema/search";
import { type Actor, can } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import type { Team } from "../identity/find-team";
import { bindDependencies } from "../packages/dependencies/record";
import { historyOf, type Package, packageAt, packageResource, servedNameOf } from "../packages/find";
import { formerNamesIn, nameReserved } from "../packages/former-names";
import { ownerMayWriteIn } from "../packages/live-drafts";
import { rightToMend } from "../packages/mending";
import { refreshPackage } from "../packages/summary";
import { inTeamsWithRole } from "../packages/visible";
import { authorize } from "../platform/authorize";
import type { Context } from "../platform/context";
import type { EventTransaction } from "../platform/events/transaction";
import { labelOf } from "../platform/labels";
import { voidApprovals } from "./approvals";

type Place = Pick<Package, "teamId" | "team" | "name">;

/** Takes the new name, and keeps the old one for this package. */
async function changeName(tx: Transaction, pkg: Package, to: Place): Promise<Package> {
  const former = (await formerNamesIn(tx, to.teamId, [to.name])).get(to.name);
  if (former !== undefined && former?.id !== pkg.id) throw nameReserved(to);
  if (!former && (await packageAt(tx, to)))
    throw new AppError("conflict", "name_taken", `${labelOf(to)} exists already. Choose another name.`, {
      field: "name",
    });
  await tx.delete(formerNames).where(and(eq(formerNames.teamId, to.teamId), eq(formerNames.name, to.name)));
  await tx.insert(formerNames).values({ teamId: pkg.teamId, name: pkg.name, packageId: pkg.id });
  const servedName = pkg.releasedAt ? servedNameOf(pkg) : null;
  const changed = { teamId: to.teamId, name: to.name, servedName };
  await tx.update(packages).set(changed).where(eq(packages.id, pkg.id));
  const own = tx.select({ id: versions.id }).from(versions).where(eq(versions.packageId, pkg.id));
  // Nobody has got these, and they hold the old name.
  if (!pkg.releasedAt) await tx.delete(bundles).where(inArray(bundles.versionId, own));
  // A draft follows, unless its owner could then not open it.
  await tx
    .update(drafts)
    .set({ teamId: to.teamId, name: to.name })
    .where(
      and(
        eq(drafts.teamId, pkg.teamId),
        eq(drafts.name, pkg.name),
        inArray(drafts.baseVersionId, own),
        to.teamId === pkg.teamId ? undefined : ownerMayWriteIn(to.teamId),
      ),
    );
  for (const teamId of new Set([pkg.teamId, to.teamId])) await bindDependencies(tx, { teamId });
  // Search indexes a version once, and with it the name.
  await tx.delete(searchEntries).where(eq(searchEntries.packageId, pkg.id));
  await refreshPackage(tx, { id: pkg.id, name: to.name });
  return { ...pkg, ...changed, team: to.team };
}

export async function renamePackage(tx: EventTransaction, { actor }: Context, pkg: Package, name: string) {
  authorize(actor, await rightToMend(tx, actor, pkg, "package.curate"), packageResource(pkg));
  const renamed = await changeName(tx, pkg, { ...pkg, name });
  await tx.record("package.renamed", renamed, { from: pkg.name, to: name });
  return renamed;
}

async function moveTo(tx: EventTransaction, pkg: Package, team: Team, name: string): Promise<Package> {
  const moved = await changeName(tx, pkg, { teamId: team.id, team: team.slug, name });
  const wasMoved = pkg.releasedAt !== null;
  const sharedWith = wasMoved ? [...pkg.sharedWith.filter((id) => id !== team.id), pkg.teamId] : [];
  await tx.update(packages).set({ wasMoved, sharedWith, offeredTo: null }).where(eq(packages.id, pkg.id));
  await tx
    .update(versions)
    .set({ approvedIn: pkg.teamId })
    .where(and(eq(versions.packageId, pkg.id), isNotNull(versions.approvedAt), isNull(versions.approvedIn)));
  // What waits is now for the other team to decide.
  for (const { id, approvedAt } of await historyOf(tx, pkg.id)) if (!approvedAt) await voidApprovals(tx, id);
  const details = { from: labelOf(pkg), to: labelOf(moved) };
  await tx.record("package.moved_out", pkg, details);
  await tx.record("package.moved_in", moved, details);
  return { ...moved, wasMoved, sharedWith, offeredTo: null };
}

/** Whether the actor answers for the team that the package is offered to. */
export const isOfferedTo = (actor: Actor, { offeredTo }: Package) =>
  offeredTo !== null && can(actor, "team.manage", { teamId: offeredTo });

/** Moves it if both teams agree, and otherwise offers it. Naming its own team ends an offer. */
export async function moveOrOffer(
  tx: EventTransaction,
  { actor }: Context,
  pkg: Package,
  team: Team | undefined,
  name = pkg.name,
): Promise<Package> {
  const right = await rightToMend(tx, actor, pkg, "team.manage");
  const answersOffer = isOfferedTo(actor, pkg) && [pkg.offeredTo, pkg.teamId].includes(team?.id ?? "");
  if (!answersOffer) authorize(actor, right, packageResource(pkg));
  if (!team) throw new AppError("invalid", "unknown_team", "No team has this name.", { field: "team" });
  if (team.id !== pkg.teamId && (answersOffer || can(actor, right, { teamId: team.id })))
    return moveTo(tx, pkg, team, name);

  const offeredTo = team.id === pkg.teamId ? null : team.id;
  if (offeredTo === pkg.offeredTo) return pkg;
  await tx.update(packages).set({ offeredTo }).where(eq(packages.id, pkg.id));
  await tx.record(offeredTo ? "package.offered" : "package.offer_ended", pkg, { team: team.slug });
  return { ...pkg, offeredTo };
}

/** The packages that other teams ask the actor's teams to take. */
export async function listOffers({ hub, actor }: Context) {
  authorize(actor, "account.read");
  const to = alias(teams, "to");
  const items = await hub.db
    .select({ team: teams.slug, name: packages.name, to: to.slug })
    .from(packages)
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .innerJoin(to, eq(to.id, packages.offeredTo))
    .where(inTeamsWithRole(actor, "owner", to.id))
    .orderBy(teams.slug, packages.name);
  return { items };
}
