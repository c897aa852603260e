import { and, eq, inArray, isNull } from "drizzle-orm";
import { servedNames } from "@/db/schema/collections";
import { bundles, versions } from "@/db/schema/packages";
import { isAppError } from "@/lib/core/errors";
import { DELIVERABLE_STATES } from "@/lib/core/publishing/version-states";
import { servedNameOf } from "@/lib/services/packages/find";
import type { Hub } from "@/lib/services/platform/hub";
import { shortfallsIn } from "@/lib/services/review/other-teams";
import type { Collection } from "../find-collection";
import { gate, gateExactly, type Passed, type Withheld } from "../gate";
import type { BundleSearch } from "../gate/bundles";
import type { EntryPackage } from "../gate/entries";
import { CANDIDATE, type ResolvedEntry } from "../gate/versions";
import { allotNames } from "./names";

/** The target of the skill indexes and of MCP. */
export const SKILLS_TARGET = "skills";

/** A package as one target receives it from a collection. */
export interface Deliverable extends Passed {
  readonly pkg: EntryPackage;
  /** The plugin's name in this collection. */
  readonly name: string;
}

/** A version that the collection holds, but that one target does not receive. */
export interface WithheldPackage extends Withheld {
  readonly pkg: EntryPackage;
  /** The earlier version that the target keeps receiving. */
  readonly keeps?: string;
}

export interface Deliveries {
  readonly deliverables: readonly Deliverable[];
  readonly withheld: readonly WithheldPackage[];
}

export interface DeliverableSkill {
  readonly deliverable: Deliverable;
  /** The skill's name in this collection. */
  readonly name: string;
  readonly ownName: string;
  readonly description: string;
}

/** What the target was last served of a package, if it may still have that. */
async function lastServed(hub: Hub, collection: Collection, target: string, pkg: EntryPackage) {
  const [last] = await hub.db
    .select({ pinnedBundle: bundles.digest, version: CANDIDATE })
    .from(servedNames)
    .innerJoin(bundles, eq(bundles.id, servedNames.bundleId))
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .where(
      and(
        eq(servedNames.collectionId, collection.id),
        eq(servedNames.target, target),
        isNull(servedNames.withdrawnAt),
        eq(versions.packageId, pkg.id),
        inArray(versions.state, DELIVERABLE_STATES),
      ),
    )
    .orderBy(servedNames.kind, servedNames.name)
    .limit(1);
  if (!last || (await shortfallsIn(hub.db, collection.teamId, [pkg.id])).has(last.version.id))
    return undefined;
  const [kept] = await gateExactly(hub, [{ pkg, target, ...last }], "plugin").catch((error) => {
    if (isAppError(error) && error.code === "losses_not_accepted") return [];
    throw error;
  });
  return kept && { version: last.version, bundle: kept.bundle, waiting: [], losses: [] };
}

export function allotPluginNames(hub: Hub, collection: Collection, entries: readonly ResolvedEntry[]) {
  const claims = entries.flatMap(({ pkg, version }) =>
    version ? [{ pkg, ownName: servedNameOf(pkg) }] : [],
  );
  return allotNames(hub, collection.id, "plugin", claims);
}

/** What one target receives from the collection, and what it does not. Every catalog starts here. */
export async function deliverablesFor(
  hub: Hub,
  collection: Collection,
  entries: readonly ResolvedEntry[],
  target: string,
  search: Omit<BundleSearch, "form"> = {},
): Promise<Deliveries> {
  const requests = entries.flatMap((entry) => (entry.version ? [{ ...entry, target }] : []));
  const [decisions, nameOf] = await Promise.all([
    gate(hub, requests, { ...search, form: "plugin" }),
    allotPluginNames(hub, collection, entries),
  ]);

  const deliverables: Deliverable[] = [];
  const withheld: WithheldPackage[] = [];
  for (const { pkg, passed, withheld: why } of decisions) {
    const served = why?.code === "render_failed" ? await lastServed(hub, collection, target, pkg) : passed;
    if (served) deliverables.push({ pkg, name: nameOf({ pkg, ownName: servedNameOf(pkg) }), ...served });
    if (why) withheld.push({ pkg, ...why, keeps: served?.version.version });
  }
  return { deliverables, withheld };
}

/** The packages' skills in one flat list, where no two share a name. */
export async function skillsAmong(
  hub: Hub,
  collection: Collection,
  deliverables: readonly Deliverable[],
): Promise<DeliverableSkill[]> {
  const claims = deliverables.flatMap((deliverable) =>
    deliverable.bundle.skills.map(({ name, description }) => ({
      deliverable,
      pkg: deliverable.pkg,
      ownName: name,
      description,
    })),
  );
  const nameOf = await allotNames(hub, collection.id, "skill", claims);
  return claims.map((claim) => {
    const { deliverable, ownName, description } = claim;
    return { deliverable, ownName, description, name: nameOf(claim) };
  });
}

/** The targets for which any package has a bundle with this digest. It checks no access. */
export async function targetsWithDigest(hub: Hub, digest: string): Promise<string[]> {
  const rows = await hub.db
    .selectDistinct({ target: bundles.target })
    .from(bundles)
    .where(eq(bundles.digest, digest));
  return rows.map(({ target }) => target);
}
