import { and, eq, getTableColumns, inArray, isNull } from "drizzle-orm";
import { among } from "@/db/among";
import { servedNames } from "@/db/schema/collections";
import { bundles, versions } from "@/db/schema/packages";
import type { Note } from "@/lib/core/analysis/report";
import { DELIVERABLE_STATES } from "@/lib/core/publishing/version-states";
import type { Ensured } from "@/lib/services/packages/bundles/ensure";
import { ensureBundles } from "@/lib/services/packages/bundles/ensure";
import type { Bundle } from "@/lib/services/packages/bundles/render";
import type { Hub } from "@/lib/services/platform/hub";
import { shortfallsIn } from "@/lib/services/review/other-teams";
import type { Collection } from "../find-collection";
import type { EntryPackage } from "../gate/entries";
import type { Candidate, Resolved } from "../gate/versions";
import { CANDIDATE } from "../gate/versions";
import type { Notebook } from "../row-cache";
import { reread, stampOf } from "../row-cache";
import { allotNames } from "./names";

/** The target of the skill indexes and of MCP. */
export const SKILLS_TARGET = "skills";

/** A package as one target receives it from a collection. */
export interface Offer {
  readonly pkg: EntryPackage;
  readonly version: Candidate;
  readonly bundle: Bundle;
  /** The plugin's name in this collection. */
  readonly name: string;
}

/** A version that the collection holds, but that one target does not receive. */
export interface Withholding {
  readonly pkg: EntryPackage;
  readonly version: Candidate;
  readonly code: "losses_not_accepted" | "unsupported" | "render_failed";
  readonly message: string;
  readonly losses: readonly Note[];
  /** The earlier version that the target keeps receiving. */
  readonly keeps?: string;
}

export interface Lineup {
  readonly offers: readonly Offer[];
  readonly withheld: readonly Withholding[];
}

export interface OfferedSkill {
  readonly offer: Offer;
  /** The skill's name in this collection. */
  readonly name: string;
  readonly ownName: string;
  readonly description: string;
}

/** What the target was last offered of a package, unless that has since been revoked. */
async function lastOffered(hub: Hub, collection: Collection, target: string, packageId: string) {
  const [last] = await hub.db
    .select({ bundle: bundles, version: CANDIDATE })
    .from(servedNames)
    .innerJoin(bundles, eq(bundles.id, servedNames.bundleId))
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .where(
      and(
        eq(servedNames.collectionId, collection.id),
        eq(servedNames.target, target),
        isNull(servedNames.withdrawnAt),
        eq(versions.packageId, packageId),
        inArray(versions.state, DELIVERABLE_STATES),
      ),
    )
    .orderBy(servedNames.kind, servedNames.name)
    .limit(1);
  const wanting = await shortfallsIn(hub.db, collection.teamId, [packageId]);
  return last && !wanting.has(last.version.id) ? last : undefined;
}

export function allotPluginNames(
  hub: Hub,
  collection: Collection,
  entries: readonly Resolved[],
  notebook?: Notebook,
) {
  const claims = entries.flatMap(({ pkg, version }) => (version ? [{ pkg, ownName: pkg.name }] : []));
  return allotNames(hub.db, collection.id, "plugin", claims, notebook);
}

/** By version. A stored bundle that loses nothing, as most do, needs neither rendering nor an acceptance. */
async function bundlesOf(hub: Hub, versionIds: readonly string[], target: string, notebook?: Notebook) {
  const isCurrent = and(
    eq(bundles.target, target),
    eq(bundles.form, "plugin"),
    eq(bundles.status, "current"),
  );
  const stored = await reread<Bundle>(hub.db, notebook, {
    topic: `bundles for ${target}`,
    select: (ids = [...versionIds]) =>
      hub.db
        .select({ ...getTableColumns(bundles), stamp: stampOf(bundles.versionId, bundles) })
        .from(bundles)
        .where(and(among(bundles.versionId, ids), isCurrent)),
  });
  const found = new Map<string, Ensured>();
  for (const bundle of stored) {
    if (bundle.losses.length === 0) found.set(bundle.versionId, { bundle, withheld: [] });
  }
  const others = versionIds.filter((id) => !found.has(id));
  if (others.length === 0) return found;
  return new Map([...found, ...(await ensureBundles(hub, others, target, "plugin"))]);
}

/** What one target receives from the collection, and what it does not. Every delivery path starts here. */
export async function lineupFor(
  hub: Hub,
  collection: Collection,
  entries: readonly Resolved[],
  target: string,
  notebook?: Notebook,
): Promise<Lineup> {
  const versionIds = entries.flatMap(({ version }) => version?.id ?? []);
  const [rendered, nameOf] = await Promise.all([
    bundlesOf(hub, versionIds, target, notebook),
    allotPluginNames(hub, collection, entries, notebook),
  ]);

  const offers: Offer[] = [];
  const withheld: Withholding[] = [];
  for (const { pkg, version } of entries) {
    const result = version && rendered.get(version.id);
    if (!version || !result) continue;
    const name = nameOf({ pkg, ownName: pkg.name });
    if ("failure" in result) {
      const last = await lastOffered(hub, collection, target, pkg.id);
      if (last) offers.push({ pkg, name, ...last });
      const keeps = last?.version.version;
      withheld.push({ pkg, version, code: "render_failed", message: result.failure, losses: [], keeps });
    } else if (result.bundle.verdict === "unsupported") {
      const message = "This target can use nothing that the package holds.";
      withheld.push({ pkg, version, code: "unsupported", message, losses: [] });
    } else if (result.withheld.length > 0) {
      const message = "It would lose a restriction here, and no approver has accepted that.";
      withheld.push({ pkg, version, code: "losses_not_accepted", message, losses: result.withheld });
    } else {
      offers.push({ pkg, name, version, bundle: result.bundle });
    }
  }
  return { offers, withheld };
}

/** The offers' skills in one flat list, where no two share a name. */
export async function skillsOffered(
  hub: Hub,
  collection: Collection,
  offers: readonly Offer[],
  notebook?: Notebook,
): Promise<OfferedSkill[]> {
  const claims = offers.flatMap((offer) =>
    offer.bundle.skills.map(({ name, description }) => ({
      offer,
      pkg: offer.pkg,
      ownName: name,
      description,
    })),
  );
  const nameOf = await allotNames(hub.db, collection.id, "skill", claims, notebook);
  return claims.map((claim) => {
    const { offer, ownName, description } = claim;
    return { offer, ownName, description, name: nameOf(claim) };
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
