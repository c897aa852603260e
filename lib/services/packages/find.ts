import { and, desc, eq, inArray, ne } from "drizzle-orm";
import type { Queryable, Transaction } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { analyses, packages, versions } from "@/db/schema/packages";
import { type Action, type Actor, can, type Resource } from "@/lib/core/access/permissions";
import type { Analysis } from "@/lib/core/analysis/report";
import { AppError } from "@/lib/core/errors";
import { inWords, isDeliverable } from "@/lib/core/publishing/version-states";
import { authorize, notFound } from "../platform/authorize";
import { authorsOf } from "../platform/authorship";
import { isSlug } from "../platform/input";
import { labelOf } from "../platform/labels";
import { presentNames } from "./former-names";

export interface PackageRef {
  readonly team: string;
  readonly name: string;
}

export interface VersionRef extends PackageRef {
  readonly version: string;
}

export type Package = typeof packages.$inferSelect & { readonly team: string };
export type Version = typeof versions.$inferSelect;

export interface PackageVersion {
  readonly pkg: Package;
  readonly version: Version;
}

/** Who may see a package. */
export type Audience = Pick<Package, "teamId" | "visibility" | "sharedWith">;

/** Until its first approval, a package exists only for those who publish in its team. */
export function packageResource(pkg: Audience & Pick<Package, "releasedAt">): Resource {
  return {
    teamId: pkg.teamId,
    visibility: pkg.visibility,
    sharedWith: pkg.sharedWith,
    hiddenBelow: pkg.releasedAt ? undefined : "publisher",
  };
}

/** What decides who may see a version and read its files. */
export type Standing = Pick<Version, "state" | "approvedAt" | "submittedBy" | "otherAuthors">;

export function versionResource(pkg: Audience, version: Standing): Resource {
  return {
    ...packageResource({ ...pkg, releasedAt: version.approvedAt }),
    authorIds: authorsOf(version),
  };
}

/** Whether the actor, who may see the version's record, may also read its files and what derives from them. */
export function mayReadContent(actor: Actor, pkg: Package, version: Standing): boolean {
  if (version.state === "purged") return false;
  return isDeliverable(version.state) || can(actor, "version.inspect", versionResource(pkg, version));
}

export function refuseIfPurged(version: Version): void {
  if (version.state === "purged") throw new AppError("conflict", "wrong_state", "This version was purged.");
}

/** The package that has this name, or had it. It checks no access. */
export async function packageAt(db: Queryable, ref: PackageRef, lock = false): Promise<Package | undefined> {
  if (!isSlug(ref.team) || !isSlug(ref.name)) return undefined;
  async function named({ team, name }: PackageRef) {
    const query = db
      .select({ pkg: packages })
      .from(packages)
      .innerJoin(teams, eq(teams.id, packages.teamId))
      .where(and(eq(teams.slug, team), eq(packages.name, name)));
    const [row] = await (lock ? query.for("no key update", { of: packages }) : query);
    return row && { ...row.pkg, team };
  }
  return (await named(ref)) ?? named((await presentNames(db, [ref]))(ref));
}

async function selectPackage(db: Queryable, actor: Actor, ref: PackageRef, lock: boolean): Promise<Package> {
  const pkg = await packageAt(db, ref, lock);
  if (!pkg) throw notFound(actor);
  return pkg;
}

/** What its bundles and catalogs call it. */
export const servedNameOf = (pkg: Pick<Package, "name" | "servedName">) => pkg.servedName ?? pkg.name;

/** Whether some of its versions may have been approved under another policy than this team's. */
export const isFromElsewhere = (pkg: Pick<Package, "teamId" | "wasMoved">, teamId: string | undefined) =>
  pkg.teamId !== teamId || pkg.wasMoved;

async function selectVersion(db: Queryable, actor: Actor, pkg: Package, number: string, action: Action) {
  const [version] = /^[\w.-]+$/.test(number)
    ? await db
        .select()
        .from(versions)
        .where(and(eq(versions.packageId, pkg.id), eq(versions.version, number)))
    : [];
  if (!version) throw notFound(actor);
  authorize(actor, action, versionResource(pkg, version));
  return { pkg, version };
}

/** The package, if the actor may do `action` to it. */
export async function findPackage(db: Queryable, actor: Actor, ref: PackageRef, action: Action) {
  const pkg = await selectPackage(db, actor, ref, false);
  authorize(actor, action, packageResource(pkg));
  if (pkg.releasedAt) return pkg;
  // Until the first approval, the description comes from files that not every publisher may read.
  const [shown] = await db
    .select()
    .from(versions)
    .where(and(eq(versions.packageId, pkg.id), ne(versions.state, "purged")))
    .orderBy(desc(versions.sequence))
    .limit(1);
  return shown && mayReadContent(actor, pkg, shown) ? pkg : { ...pkg, description: "" };
}

/** As `findPackage`, and holds the package's row: every change to it or its versions takes that lock. */
export async function lockPackage(tx: Transaction, actor: Actor, ref: PackageRef, action: Action) {
  const pkg = await selectPackage(tx, actor, ref, true);
  authorize(actor, action, packageResource(pkg));
  return pkg;
}

export async function findVersion(db: Queryable, actor: Actor, ref: VersionRef, action: Action) {
  return selectVersion(db, actor, await selectPackage(db, actor, ref, false), ref.version, action);
}

export async function lockVersion(tx: Transaction, actor: Actor, ref: VersionRef, action: Action) {
  return selectVersion(tx, actor, await selectPackage(tx, actor, ref, true), ref.version, action);
}

/** A package's versions in the order they were submitted. */
export function historyOf(db: Queryable, packageId: string): Promise<Version[]> {
  return db.select().from(versions).where(eq(versions.packageId, packageId)).orderBy(versions.sequence);
}

/** A version whose files the actor may read. */
export async function findReadableVersion(db: Queryable, actor: Actor, ref: VersionRef) {
  const { pkg, version } = await findVersion(db, actor, ref, "version.read");
  if (mayReadContent(actor, pkg, version)) return { pkg, version };
  if (version.state === "purged") {
    throw new AppError("not_found", "purged", `The files of ${labelOf(pkg, version)} were purged.`);
  }
  const message = `${labelOf(pkg, version)} is ${inWords(version.state)}. Only its author and reviewers may read its files.`;
  throw new AppError("forbidden", "not_approved", message, { state: version.state });
}

/** For work that the hub starts itself. It checks no access. */
export async function lockVersionById(tx: Transaction, id: string): Promise<PackageVersion> {
  const [found] = await tx
    .select({ pkg: packages, team: teams.slug })
    .from(packages)
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(
      inArray(packages.id, tx.select({ id: versions.packageId }).from(versions).where(eq(versions.id, id))),
    )
    .for("no key update", { of: packages });
  const [version] = await tx.select().from(versions).where(eq(versions.id, id));
  if (!found || !version) throw new Error(`No version has the id ${id}.`);
  return { pkg: { ...found.pkg, team: found.team }, version };
}

export async function analysisOf(db: Queryable, versionId: string): Promise<Analysis> {
  const [row] = await db
    .select({ analysis: analyses.analysis })
    .from(analyses)
    .where(eq(analyses.versionId, versionId));
  if (!row) throw new Error(`The version ${versionId} has no analysis.`);
  return row.analysis;
}
