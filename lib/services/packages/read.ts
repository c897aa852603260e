import { eq, inArray } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { versions } from "@/db/schema/packages";
import { type Action, can } from "@/lib/core/access/permissions";
import type { Analysis } from "@/lib/core/analysis/report";
import { outlineOf, planDelivery } from "@/lib/core/delivery/plan";
import { allows, isInQueue } from "@/lib/core/publishing/version-states";
import { isAuthor } from "../platform/authorship";
import type { Context } from "../platform/context";
import { harnessesUsedBy } from "../platform/used-harnesses";
import { loadAcceptances } from "./bundles/losses";
import { isFollowing } from "./community/follow";
import { listTree } from "./content/trees";
import { inspectionOf } from "./derived";
import { knownCompatibleOf } from "./evidence/list";
import {
  analysisOf,
  findPackage,
  findVersion,
  mayReadContent,
  type Package,
  type PackageRef,
  packageResource,
  servedNameOf,
  type Version,
  type VersionRef,
  versionResource,
} from "./find";
import { rightToMend } from "./mending";
import { provenanceOf } from "./provenance";
import { countVersions, recordsFor, recordsOfVersions } from "./version-lists";

export async function getPackage(ctx: Context, ref: PackageRef) {
  return recordOfPackage(ctx, await findPackage(ctx.hub.db, ctx.actor, ref, "package.read"));
}

export async function recordOfPackage(ctx: Context, pkg: Package) {
  const { outline } = await outlineOfPackage(ctx, pkg);
  return { ...outline, versions: await recordsOfVersions(ctx, pkg) };
}

/** A package's record, with the number of its versions in place of their list. */
export async function getPackageOutline(ctx: Context, ref: PackageRef) {
  const pkg = await findPackage(ctx.hub.db, ctx.actor, ref, "package.read");
  const { outline, versionCount } = await outlineOfPackage(ctx, pkg);
  return { ...outline, versionCount, wasApproved: pkg.releasedAt !== null };
}

async function outlineOfPackage({ hub, actor }: Context, pkg: Package) {
  const counted = await countVersions(hub.db, actor, pkg);
  const [latest] = pkg.latestVersionId
    ? await hub.db
        .select({ version: versions.version })
        .from(versions)
        .where(eq(versions.id, pkg.latestVersionId))
    : [];
  const { team, name, description, visibility, origin, deprecation, updatedAt } = pkg;
  // Any submission can set the origin from its files, before a reviewer has seen them.
  const showsOrigin =
    (counted.visible > 0 && counted.areAllDeliverable) ||
    can(actor, "team.read", { teamId: pkg.teamId, hiddenBelow: "publisher" });
  const isInTeam = can(actor, "team.read", { teamId: pkg.teamId });
  const otherIds = isInTeam ? [...pkg.sharedWith, ...(pkg.offeredTo ? [pkg.offeredTo] : [])] : [];
  const others =
    otherIds.length > 0 ? await hub.db.select().from(teams).where(inArray(teams.id, otherIds)) : [];
  const may = async (action: Action) =>
    can(actor, await rightToMend(hub.db, actor, pkg, action), packageResource(pkg));
  const outline = {
    team,
    name,
    servedName: servedNameOf(pkg),
    archived: pkg.archivedAt !== null,
    sharedWith: others.flatMap(({ id, slug }) => (pkg.sharedWith.includes(id) ? slug : [])),
    offeredTo: others.find(({ id }) => id === pkg.offeredTo)?.slug ?? null,
    description,
    visibility,
    origin: showsOrigin ? origin : null,
    deprecation,
    updatedAt,
    usedHarnesses: await harnessesUsedBy(hub.db, pkg.teamId),
    following: await isFollowing(hub.db, actor, pkg.id),
    latest: latest?.version ?? null,
    may: {
      publish: can(actor, "package.publish", packageResource(pkg)),
      curate: can(actor, "package.curate", packageResource(pkg)),
      rename: await may("package.curate"),
      move: await may("team.manage"),
    },
  };
  return { outline, versionCount: counted.visible };
}

async function contentOf(db: Queryable, version: Version) {
  const analysis: Analysis = await analysisOf(db, version.id);
  const acceptedOf = await loadAcceptances(db, [version.id]);
  const compatibility = analysis.compatibility.map((entry) => {
    const plan = planDelivery(outlineOf(analysis, entry), acceptedOf(version.id, entry.target));
    const { withheld = null, delivered, waiting, unaccepted } = plan;
    /** `unaccepted`: the notes that keep this version, or some of it, from this target until they are accepted. */
    return { ...entry, unaccepted: unaccepted.map((note) => note.id), withheld, delivered, waiting };
  });
  const { items: inventory } = await inspectionOf(db, version.id);
  const knownCompatible = await knownCompatibleOf(db, version.id);
  return {
    ...analysis,
    compatibility,
    inventory,
    licenses: version.licenses,
    knownCompatible,
    files: await listTree(db, version.digest),
  };
}

/** A version's record. What derives from its files is there only for those who may read them. */
export async function getVersion({ hub, actor }: Context, ref: VersionRef) {
  const { pkg, version } = await findVersion(hub.db, actor, ref, "version.read");
  const resource = versionResource(pkg, version);
  const actsAsAuthor = actor !== null && isAuthor(actor, version) && can(actor, "package.publish", resource);
  const record = {
    team: pkg.team,
    name: pkg.name,
    ...(await recordsFor(hub.db, [version]))(version),
    provenance: await provenanceOf(hub.db, version.id),
    may: {
      review: can(actor, "version.review", resource),
      withdraw: actsAsAuthor && allows(version.state, "withdraw"),
      askAgain: actsAsAuthor && allows(version.state, "askAgain") && !isInQueue(version),
    },
  };
  if (!mayReadContent(actor, pkg, version)) return { ...record, readable: false as const };
  return { ...record, readable: true as const, ...(await contentOf(hub.db, version)) };
}

export type PackageOutline = Awaited<ReturnType<typeof getPackageOutline>>;
export type VersionRecord = Awaited<ReturnType<typeof getVersion>>;
