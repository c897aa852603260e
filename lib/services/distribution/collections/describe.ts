import { and, eq, inArray, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { servedNames } from "@/db/schema/collections";
import { treeFiles } from "@/db/schema/content";
import { groupBy } from "@/lib/core/lists";
import { TARGETS } from "@/lib/harnesses";
import { measureListing } from "@/lib/harnesses/serve/listing";
import { leadingHarnesses } from "@/lib/harnesses/serve/routes";
import { teamAt } from "@/lib/services/identity/find-team";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import type { Bundle } from "@/lib/services/packages/bundles/render";
import { servedNameOf } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import { labelOf } from "@/lib/services/platform/labels";
import { harnessesUsedBy } from "@/lib/services/platform/used-harnesses";
import {
  allotPluginNames,
  type DeliverableSkill,
  type Deliveries,
  deliverablesFor,
  SKILLS_TARGET,
  skillsAmong,
} from "../catalog/deliverables";
import { UNLISTABLE } from "../catalog/listable";
import { whyMcpOmits } from "../catalog/mcp-listing";
import { renamedServersIn } from "../catalog/renamed-servers";
import { listedNames } from "../catalog/served";
import { type Collection, findCollection } from "../find-collection";
import { resolveCollection } from "../gate/collection";
import type { ResolvedEntry } from "../gate/versions";
import { seesEntry, seesPackage } from "./audience";
import { revisionOf } from "./differences";
import { lastChangeTo } from "./last-change";
import { summaryOf } from "./record";
import { describeSelections } from "./selections";

const LARGEST = 5;
/** A conversion that failed may work at the next try. */
const RETRY_SECONDS = 10;

async function describeSkills(hub: Hub, skills: readonly DeliverableSkill[]) {
  const digests = [...new Set(skills.map(({ deliverable }) => deliverable.bundle.digest))];
  const unlisted = await hub.db
    .select({ digest: treeFiles.digest, path: treeFiles.path })
    .from(treeFiles)
    .where(and(inArray(treeFiles.digest, digests), sql`${treeFiles.path} ~ ${UNLISTABLE.source}`));
  const omissions = await whyMcpOmits(hub, skills);
  return skills.map(({ deliverable, name, ownName, description }, index) => ({
    packageId: deliverable.pkg.id,
    skill: {
      /** As the flat indexes serve it. It differs from `ownName` when another package had that name first. */
      name,
      ownName,
      description,
      /** Files that the file-by-file indexes cannot name. */
      unlistedFiles: unlisted
        .filter(({ digest, path }) => digest === deliverable.bundle.digest && path.startsWith(`${ownName}/`))
        .map(({ path }) => path.slice(ownName.length + 1)),
      /** Why the MCP skills extension does not list it. The MCP tools still serve it. */
      unlistedOverMcp: omissions[index] ?? null,
    },
  }));
}

export function listedSkills({ name: plugin, bundle }: { name: string; bundle: Pick<Bundle, "skills"> }) {
  return bundle.skills.map((skill) => ({ ...skill, plugin }));
}

function describeTarget(id: string, title: string, { deliverables }: Deliveries) {
  const skills = deliverables.flatMap(listedSkills);
  return {
    id,
    title,
    /** The names to install. */
    plugins: deliverables.map(({ name }) => name),
    skillCount: skills.length,
    listing: measureListing(id, skills) ?? null,
    /** The packages that take the most of the listing. */
    largest: deliverables
      .map((each) => ({
        package: labelOf(each.pkg),
        size: measureListing(id, listedSkills(each))?.size ?? 0,
      }))
      .filter(({ size }) => size > 0)
      .sort((a, b) => b.size - a.size)
      .slice(0, LARGEST),
  };
}

/** The part of a description that is the same for every reader. It asks the gate about every package and target. */
async function describeContents(hub: Hub, collection: Collection) {
  const resolved = await resolveCollection(hub.db, collection);
  const pluginNameOf = await allotPluginNames(hub, collection, resolved);

  const byTarget = new Map<string, Deliveries>();
  const targets = [];
  for (const { id, title } of TARGETS.filter(({ forms }) => forms.includes("plugin"))) {
    const deliveries = await deliverablesFor(hub, collection, resolved, id);
    byTarget.set(id, deliveries);
    targets.push(describeTarget(id, title, deliveries));
  }
  const skills = await skillsAmong(hub, collection, byTarget.get(SKILLS_TARGET)?.deliverables ?? []);
  const skillsOf = groupBy(await describeSkills(hub, skills), ({ packageId }) => packageId);
  const withheld = [...byTarget].flatMap(([target, deliveries]) =>
    deliveries.withheld.map((item) => ({ ...item, target })),
  );
  const withheldOf = groupBy(withheld, ({ pkg }) => pkg.id);
  const renamedOf = groupBy(await renamedServersIn(hub, collection, byTarget), ({ packageId }) => packageId);

  const waiting = [...byTarget].flatMap(([target, { deliverables }]) =>
    deliverables.filter((each) => each.waiting.length > 0).map((each) => ({ ...each, target })),
  );
  const waitingOf = groupBy(waiting, ({ pkg }) => pkg.id);
  const selections = await describeSelections(hub.db, resolved);

  const describeEntry = ({ pkg, selector, selection = {}, version, obstacle, ...links }: ResolvedEntry) => ({
    team: pkg.team,
    name: pkg.name,
    description: pkg.description,
    deprecation: pkg.deprecation,
    selector,
    selection,
    revision: revisionOf({ selector, selection }),
    ...(selections.get(pkg.id) ?? { selected: null, dropped: [], brokenReferences: [] }),
    waiting: (waitingOf.get(pkg.id) ?? []).map(({ target, version, waiting: components, losses }) => {
      return { target, version: version.version, components, losses };
    }),
    version: version?.version ?? null,
    digest: version?.digest ?? null,
    state: version?.state ?? null,
    override: version?.override ?? null,
    fastLane: version?.approvedBy === null,
    /** Why no target receives it. */
    obstacle: obstacle ?? null,
    neededBy: links.neededBy ?? [],
    onlyNeeded: links.onlyNeeded ?? false,
    unmet: links.unmet ?? null,
    pluginName: version ? pluginNameOf({ pkg, ownName: servedNameOf(pkg) }) : null,
    skills: (skillsOf.get(pkg.id) ?? []).map(({ skill }) => skill),
    renamedServers: (renamedOf.get(pkg.id) ?? []).map(({ server }) => server),
    withheld: (withheldOf.get(pkg.id) ?? []).map(({ target, code, message, losses, keeps = null }) => {
      return { target, code, message, losses, keeps };
    }),
  });
  const entries = resolved.map((each) => {
    const { team, name, teamId, visibility, sharedWith } = each.pkg;
    return { pkg: { team, name, teamId, visibility, sharedWith }, entry: describeEntry(each) };
  });
  return { entries, targets, hasFailures: withheld.some(({ code }) => code === "render_failed") };
}

async function contentsOf(hub: Hub, collection: Collection) {
  const revision = await lastChangeTo(hub.db, collection);
  const describe = async () => {
    const value = await describeContents(hub, collection);
    const keptSeconds = value.hasFailures ? RETRY_SECONDS : undefined;
    return { value, bytes: JSON.stringify(value).length, keptSeconds };
  };
  return hub.cache.get(`collection ${collection.id}`, describe, revision);
}

async function describeFor(ctx: Context, collection: Collection) {
  const { hub, actor } = ctx;
  const { entries, targets } = await contentsOf(hub, collection);
  return {
    ...summaryOf(ctx, collection),
    entries: entries.flatMap(({ pkg, entry }) => {
      if (seesPackage(actor, pkg)) return entry;
      return seesEntry(actor, collection, pkg) ? { ...entry, description: "", deprecation: null } : [];
    }),
    targets,
    harnesses: leadingHarnesses(await harnessesUsedBy(hub.db, collection.teamId)),
  };
}

export type DeliveredCollection = Awaited<ReturnType<typeof describeFor>>;

/** What a collection serves, under which names, and what it withholds from which target and why. */
export async function describeDelivered(ctx: Context, ref: CollectionRef): Promise<DeliveredCollection> {
  return describeFor(ctx, await findCollection(ctx.hub.db, ctx.actor, ref, "collection.read"));
}

/** The names that each target is now served empty. A harness's fetch changes these, so they are read each time. */
async function describeWithdrawn(
  db: Queryable,
  collection: Collection,
  { entries, targets }: DeliveredCollection,
) {
  const offered = new Set([
    ...entries.flatMap(({ skills }) => skills.map(({ name }) => `skill ${SKILLS_TARGET} ${name}`)),
    ...targets.flatMap(({ id, plugins }) => plugins.map((name) => `plugin ${id} ${name}`)),
  ]);
  return (await listedNames(db, eq(servedNames.collectionId, collection.id)))
    .filter(({ kind, target, name }) => !offered.has(`${kind} ${target} ${name}`))
    .map(({ kind, target, name, withdrawnAt }) => ({ kind, target, name, withdrawnAt }));
}

/** As `describeDelivered`, with the names that it has withdrawn. */
export async function describeCollection(ctx: Context, ref: CollectionRef) {
  const collection = await findCollection(ctx.hub.db, ctx.actor, ref, "collection.read");
  const delivered = await describeFor(ctx, collection);
  const countUses = (await teamAt(ctx.hub.db, collection.team))?.countUses;
  return { ...delivered, countUses, withdrawn: await describeWithdrawn(ctx.hub.db, collection, delivered) };
}

export type CollectionDescription = Awaited<ReturnType<typeof describeCollection>>;
