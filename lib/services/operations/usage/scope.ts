import { and, eq, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { teams } from "@/db/schema/accounts";
import { collections } from "@/db/schema/collections";
import { packages } from "@/db/schema/packages";
import { visibleCollections } from "@/lib/services/distribution/collections/list";
import type { Team } from "@/lib/services/identity/find-team";
import { findPackage } from "@/lib/services/packages/find";
import { visiblePackages } from "@/lib/services/packages/visible";
import type { Context } from "@/lib/services/platform/context";

export const PULLS_NOT_USES =
  "These are pulls, not uses: the hub sees what was fetched, never what a model then loaded. " +
  "A git fetch of a marketplace counts as a pull of every plugin in it. " +
  "The team's packages count in every collection, and so do other teams' packages in this team's collections.";

export interface UsageScope {
  /** A condition on `packages`. */
  readonly ofPackages: SQL | undefined;
  /** A condition on `collections`. */
  readonly throughCollections: SQL | undefined;
  /** A condition on both: the team's packages anywhere, and all that its collections served. */
  readonly ofTeam: SQL | undefined;
  /** A package's name, with its team if that is another. */
  readonly packageLabel: SQL<string>;
  /** A fact about a package, or nothing if the caller may not see that. */
  ifSeen(text: SQLWrapper): SQL<string>;
}

/** What the caller may see of the usage of a team's packages, or of the one with this name. */
export async function usageScope({ hub, actor }: Context, team: Team, name?: string): Promise<UsageScope> {
  const pkg = name ? await findPackage(hub.db, actor, { team: team.slug, name }, "package.read") : undefined;
  const ofPackages = and(
    eq(packages.teamId, team.id),
    visiblePackages(actor),
    pkg && eq(packages.id, pkg.id),
  );
  const served = and(eq(collections.teamId, team.id), pkg && eq(packages.id, pkg.id));
  // A package that was hidden since may have been renamed too.
  const packageLabel = sql<string>`case
    when ${packages.teamId} = ${team.id} then ${packages.name}
    when ${visiblePackages(actor)} then (select slug from ${teams} home where home.id = ${packages.teamId}) || '/' || ${packages.name}
    else 'Packages that you may not see' end`;
  return {
    ofPackages,
    throughCollections: visibleCollections(actor),
    ofTeam: or(ofPackages, served),
    packageLabel,
    ifSeen: (text) => sql<string>`case when ${visiblePackages(actor)} then ${text} else '' end`,
  };
}
