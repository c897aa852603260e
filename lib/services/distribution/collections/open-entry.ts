import semver from "semver";
import { NEWEST } from "@/lib/api/selectors";
import type { ComponentRef } from "@/lib/core/analysis/report";
import { componentId } from "@/lib/core/delivery/selection";
import { highestFirst } from "@/lib/core/publishing/version-numbers";
import { TARGETS } from "@/lib/harnesses";
import { measureListing } from "@/lib/harnesses/serve/listing";
import { leadingHarnesses } from "@/lib/harnesses/serve/routes";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { EVERY_TARGET, loadAcceptances } from "@/lib/services/packages/bundles/losses";
import { findPackage, historyOf, type PackageRef, type Version } from "@/lib/services/packages/find";
import { componentsOfVersion } from "@/lib/services/packages/selection";
import type { Context } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import { harnessesUsedBy } from "@/lib/services/platform/used-harnesses";
import { deliverablesFor } from "../catalog/deliverables";
import { type Collection, findCollection } from "../find-collection";
import { findBundles } from "../gate/bundles";
import { ownEntries, resolveCollection } from "../gate/collection";
import type { EntryPackage } from "../gate/entries";
import { type Candidate, resolveEntries } from "../gate/versions";
import { listedSkills } from "./describe";
import { revisionOf } from "./differences";

/** In place of a version that is gone: the newest of its minor line, else the nearest that is compatible. */
function nearestTo(gone: string, history: readonly Pick<Version, "version" | "state">[]): string | undefined {
  const approved = highestFirst(history.filter(({ state }) => state === "approved")).map(
    ({ version }) => version,
  );
  const line = `${semver.major(gone)}.${semver.minor(gone)}.x`;
  return (
    semver.maxSatisfying(approved, line) ??
    semver.maxSatisfying(approved, `${semver.major(gone)}.x <${gone}`) ??
    semver.minSatisfying(approved, `^${gone}`) ??
    undefined
  );
}

/** The component that a bundle's skill was made from. A converted command's name may be spelled otherwise. */
export function sourceOf(skill: string, components: readonly ComponentRef[]): string {
  const plain = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
  const alike = components.filter(({ name }) => plain(name) === plain(skill));
  const source =
    alike.find(({ kind, name }) => kind === "skill" && name === skill) ??
    alike.find(({ kind }) => kind === "command") ??
    alike[0];
  return source ? componentId(source) : "";
}

/** For each harness with a listing budget, what a page needs to measure any selection of the package. */
async function budgetsFor(hub: Hub, collection: Collection, pkg: EntryPackage, asked: Candidate) {
  const resolved = await resolveCollection(hub.db, collection);
  const budgets = [];
  for (const { id: target, title } of TARGETS.filter(({ id }) => measureListing(id, []))) {
    const { deliverables } = await deliverablesFor(hub, collection, resolved, target);
    const own = deliverables.find((each) => each.pkg.id === pkg.id);
    const listing = measureListing(target, deliverables.filter((each) => each !== own).flatMap(listedSkills));
    const whole = { version: own?.version ?? asked, target };
    const bundle = (await findBundles(hub, [whole], { form: "plugin" })).bundleOf(whole);
    if (!listing || !bundle?.components) continue;
    const { components, verdict } = bundle;
    const accepted = (await loadAcceptances(hub.db, [whole.version.id]))(whole.version.id, target);
    budgets.push({
      target,
      title,
      budget: listing.budget,
      unit: listing.unit,
      /** What the collection's other packages take. */
      others: listing.size,
      skills: listedSkills({ name: own?.name ?? pkg.name, bundle }).map((skill) => ({
        component: sourceOf(skill.name, components),
        size: measureListing(target, [skill])?.size ?? 0,
      })),
      /** With only the losses that nobody has accepted. */
      outline: { verdict, components, losses: bundle.losses.filter((note) => !accepted.loss(note)) },
      heldByUpgrade: accepted.heldByUpgrade,
    });
  }
  return budgets;
}

/** What whoever adds or changes an entry chooses from. */
export async function openEntry({ hub, actor }: Context, ref: CollectionRef, packageRef: PackageRef) {
  const { db } = hub;
  const collection = await findCollection(db, actor, ref, "collection.edit");
  const pkg = await findPackage(db, actor, packageRef, "package.read");
  const [entry] = ownEntries(await resolveCollection(db, collection, { packageId: pkg.id }));
  const { selector = NEWEST, selection = {} } = entry ?? {};
  const version = entry?.version ?? (await resolveEntries(db, [{ pkg, selector }]))[0]?.version;
  const pin =
    version?.version ??
    (selector.kind === "pin" ? nearestTo(selector.value, await historyOf(db, pkg.id)) : undefined);
  const chosen = { selector, selection, revision: entry ? revisionOf(entry) : null, pin };
  if (!version) return { ...chosen, contents: null };

  const components = await componentsOfVersion(db, version.id);
  const { isNoGuard } = (await loadAcceptances(db, [version.id]))(version.id, EVERY_TARGET);
  const contents = {
    version: version.version,
    components,
    noGuards: components.map(componentId).filter(isNoGuard),
    budgets: await budgetsFor(hub, collection, pkg, version),
    harnesses: leadingHarnesses(await harnessesUsedBy(db, collection.teamId)),
  };
  return { ...chosen, contents };
}

export type EntryContents = NonNullable<Awaited<ReturnType<typeof openEntry>>["contents"]>;
