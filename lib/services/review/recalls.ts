import { and, desc, eq, getTableColumns, ne, or } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { packages, versions } from "@/db/schema/packages";
import type { Recall } from "@/lib/api/calls/review";
import { type Actor, can } from "@/lib/core/access/permissions";
import { listTree } from "../packages/content/trees";
import { inspectionOf } from "../packages/derived";
import { mayReadContent, type PackageVersion, type Version, versionResource } from "../packages/find";

/** The hosts that a version contacts, and the files that it runs. */
async function reachOf(db: Queryable, { id, digest }: Version) {
  const { items } = await inspectionOf(db, id);
  const paths = new Set(
    items.flatMap(({ kind, path, scripts }) => [
      ...(kind === "script" ? [path] : []),
      ...scripts.map((each) => each.path),
    ]),
  );
  const scripts = (await listTree(db, digest)).filter(({ path }) => paths.has(path));
  return { hosts: [...new Set(items.flatMap(({ reach }) => reach.hosts))], scripts };
}

async function sharedWith(db: Queryable, version: Version, recalled: Version) {
  const [ours, theirs] = [await reachOf(db, version), await reachOf(db, recalled)];
  const hashes = new Set(theirs.scripts.map(({ sha256 }) => sha256));
  return {
    hosts: ours.hosts.filter((host) => theirs.hosts.includes(host)),
    scripts: ours.scripts.flatMap(({ path, sha256 }) => (hashes.has(sha256) ? path : [])),
  };
}

/** The package's other recalled versions, and recalls of the same files elsewhere, as far as the actor may see. */
export async function recallsAround(db: Queryable, actor: Actor, { pkg, version }: PackageVersion) {
  const rows = await db
    .select({ recalled: versions, of: { ...getTableColumns(packages), team: teams.slug } })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(
      and(
        eq(versions.state, "revoked"),
        ne(versions.id, version.id),
        or(eq(versions.packageId, pkg.id), eq(versions.digest, version.digest)),
      ),
    )
    .orderBy(desc(versions.sequence));
  const recalls: Recall[] = [];
  for (const { recalled, of } of rows) {
    if (!can(actor, "version.read", versionResource(of, recalled))) continue;
    const sameFiles = recalled.digest === version.digest;
    const compares = !sameFiles && mayReadContent(actor, of, recalled);
    const shared = compares ? await sharedWith(db, version, recalled) : { hosts: [], scripts: [] };
    const { team, name } = of;
    recalls.push({
      team,
      name,
      version: recalled.version,
      reason: recalled.stateReason,
      sameFiles,
      ...shared,
    });
  }
  return recalls;
}
