import { and, arrayOverlaps, type Column, inArray, isNotNull, or, type SQL, sql } from "drizzle-orm";
import { packages, versions } from "@/db/schema/packages";
import { type Actor, type Role, teamsWithRole } from "@/lib/core/access/permissions";

/** Whether the actor holds at least this role in the team that `teamId` names. */
export function inTeamsWithRole(actor: Actor, least: Role, teamId: Column = packages.teamId): SQL {
  const teamIds = teamsWithRole(actor, least);
  return teamIds === "all" ? sql`true` : inArray(teamId, teamIds);
}

/** Whether the actor is an author of the version that an unreleased package is shown as. */
function wroteLastVersion(actor: Actor): SQL {
  if (!actor) return sql`false`;
  return sql`(
    select ${actor.id}::uuid = any(v.other_authors || v.submitted_by) from ${versions} v
    where v.package_id = ${packages.id} and v.state <> 'purged' order by v.sequence desc limit 1)`;
}

/**
 * The packages that the actor's lists hold. Until its first approval, a package is described and searched by
 * unapproved files, so it is listed only for those who may read them.
 */
export function visiblePackages(actor: Actor): SQL | undefined {
  if (actor?.credential.kind === "key") return sql`false`;
  const shared = inArray(packages.visibility, actor ? ["hub", "public"] : ["public"]);
  const own = teamsWithRole(actor, "reader");
  const fromOwnTeam = own !== "all" && own.length > 0 ? arrayOverlaps(packages.sharedWith, own) : undefined;
  return or(
    inTeamsWithRole(actor, "reviewer"),
    and(isNotNull(packages.releasedAt), or(inTeamsWithRole(actor, "reader"), shared, fromOwnTeam)),
    and(inTeamsWithRole(actor, "publisher"), wroteLastVersion(actor)),
  );
}
