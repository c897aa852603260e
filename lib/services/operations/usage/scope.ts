import { and, eq, type SQL } from "drizzle-orm";
import { packages } from "@/db/schema/packages";
import { visibleCollections } from "@/lib/services/distribution/collections/list";
import type { Team } from "@/lib/services/identity/find-team";
import { findPackage } from "@/lib/services/packages/find";
import { visiblePackages } from "@/lib/services/packages/visible";
import type { Context } from "@/lib/services/platform/context";

export const PULLS_NOT_USES =
  "These are pulls, not uses: the hub sees what was fetched, never what a model then loaded. " +
  "A git fetch of a marketplace counts as a pull of every plugin in it. " +
  "Only collections that you may read are counted.";

export interface UsageScope {
  /** A condition on `packages`. */
  readonly ofPackages: SQL | undefined;
  /** A condition on `collections`. */
  readonly throughCollections: SQL | undefined;
}

/** What the caller may see of the usage of a team's packages, or of the one with this name. */
export async function usageScope({ hub, actor }: Context, team: Team, name?: string): Promise<UsageScope> {
  const pkg = name ? await findPackage(hub.db, actor, { team: team.slug, name }, "package.read") : undefined;
  return {
    ofPackages: and(eq(packages.teamId, team.id), visiblePackages(actor), pkg && eq(packages.id, pkg.id)),
    throughCollections: visibleCollections(actor),
  };
}
