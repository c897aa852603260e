import type { Hub } from "@/cli/hub/hub";
import { type Resolution, resolveVersions, type VersionRequest } from "@/cli/hub/resolve";
import { emptyLockfile, type Lockfile, type Manifest, type Pinned } from "@/cli/manifest/files";
import { idOf, LOCKFILE, MANIFEST } from "@/cli/manifest/names";
import { labelOf, lockedPackages, pinsOfPackage } from "@/cli/manifest/pins";
import { listsOf, namesIn, sameLists } from "@/cli/manifest/selection";
import { formOf } from "@/cli/writes/install-root";
import { AppError } from "@/lib/core/errors";
import { mapValues } from "@/lib/core/lists";
import { own, sameData } from "@/lib/core/text/data-formats";
import { info, type Notice, type SyncRun, warning } from "../source";
import { alignDependencies, pinnedNeeds, withNeeds } from "./dependencies";
import type { PackageIntent } from "./intent";
import {
  partialNotices,
  pinnedOf,
  type Resolved,
  selectionNotices,
  shortfallNotices,
  withheld,
} from "./resolutions";

const sameTargets = (a: readonly string[], b: readonly string[]) =>
  a.every((target) => b.includes(target)) && b.every((target) => a.includes(target));

function narrowed<T extends Pinned & { needs?: Record<string, Pinned> }>(
  pinned: T,
  targets: readonly string[],
): T {
  if (Object.keys(pinned.bundles).every((target) => targets.includes(target))) return pinned;
  const wanted = <V>(byTarget: Record<string, V> = {}) =>
    Object.fromEntries(Object.entries(byTarget).filter(([target]) => targets.includes(target)));
  const result: T = { ...pinned, bundles: wanted(pinned.bundles), earlier: wanted(pinned.earlier) };
  if (Object.keys(result.earlier ?? {}).length === 0) delete result.earlier;
  if (pinned.needs) result.needs = mapValues(pinned.needs, (each) => narrowed(each, targets));
  return result;
}

/** Keeps what the lockfile already settles, and lists what the hub has to be asked. */
function splitByLockfile(manifest: Manifest, before: Lockfile, intent: PackageIntent | undefined) {
  const lockfile = { ...emptyLockfile(), ...(before.names && { names: before.names }) };
  const requests = { packages: [] as VersionRequest[], collections: [] as VersionRequest[] };
  for (const [id, entry] of Object.entries(manifest.packages)) {
    const { version, targets } = entry;
    const locked = own(before.packages, id);
    const holds = locked?.requested === version && !intent?.refreshes?.("packages", id);
    const kept =
      locked?.requested === version && sameLists(locked, entry) ? narrowed(locked, targets) : undefined;
    if (kept) lockfile.packages[id] = kept;
    if (holds && sameTargets(Object.keys(kept?.bundles ?? {}), targets)) continue;
    const chosenBefore = namesIn(locked);
    requests.packages.push({
      id,
      // A new target or selection gets the version that is pinned. But only a range lets a target stay behind.
      version: holds && !locked.earlier ? locked.version : version,
      targets,
      ...listsOf(entry),
      ...(chosenBefore.length > 0 && { chosenBefore }),
    });
  }
  for (const [id, { targets }] of Object.entries(manifest.collections)) {
    const locked = own(before.collections, id);
    if (
      locked &&
      targets.every((target) => locked.targets.includes(target)) &&
      !intent?.refreshes?.("collections", id)
    ) {
      lockfile.collections[id] = {
        targets: sameTargets(locked.targets, targets) ? locked.targets : targets.toSorted(),
        packages: mapValues(locked.packages, (pinned) => narrowed(pinned, targets)),
      };
    } else requests.collections.push({ id, targets });
  }
  return { lockfile, requests };
}

/** The version that some harness gets, if any does. */
function arrivedVersion(id: string, pinned: Pinned | undefined): string | undefined {
  const versions = pinned ? pinsOfPackage(id, pinned).map(({ version }) => version) : [];
  return versions.find((version) => version === pinned?.version) ?? versions[0];
}

function versionChanges(before: Lockfile, after: Lockfile): Notice[] {
  const [was, now] = [lockedPackages(before), lockedPackages(after)];
  return [...new Set([...now.keys(), ...was.keys()])].flatMap((id): Notice[] => {
    const [from, to] = [arrivedVersion(id, was.get(id)), arrivedVersion(id, now.get(id))];
    if (from === to) return [];
    if (from && to) return [info("updated", `~ ${id} ${from} -> ${to}`)];
    return [to ? info("added", `+ ${id}@${to}`) : info("removed", `- ${id}@${from}`)];
  });
}

function stale(names: readonly string[], why: string): AppError {
  const about = names.length > 0 ? ` about ${names.slice(0, 5).join(", ")}` : "";
  return new AppError(
    "conflict",
    "lockfile_stale",
    `${LOCKFILE} does not agree with ${MANIFEST}${about}. ${why}`,
  );
}

/** Why the hub will not leave out the guards or rules that the selection names. */
function waiverRefusal({ bundles }: Resolved) {
  const problems = Object.values(bundles).flatMap((bundle) => ("problem" in bundle ? bundle.problem : []));
  return problems.find(({ code }) => code === "needs_reviewer");
}

/** `add` stops at a name that stands for nothing, and where nothing at all would arrive. */
function checkAdded(added: readonly Resolution[]): void {
  const arrives = (each: Resolution) => "version" in each && arrivedVersion(idOf(each), pinnedOf(each));
  const failed =
    added.find((each) => "problem" in each) ??
    (added.flatMap(withNeeds).some(arrives) ? undefined : added[0]);
  const refusal = failed && shortfallNotices(failed).findLast(({ code }) => code !== "deprecated");
  if (refusal) throw new AppError("conflict", refusal.code, refusal.message);
}

/** Pins a package that the manifest names, and gives what there is to say. */
function pinPackage(lockfile: Lockfile, requested: string, resolution: Resolution): Notice[] {
  if ("problem" in resolution) return shortfallNotices(resolution);
  const id = idOf(resolution);
  const pinned = pinnedOf(resolution);
  const refusal = waiverRefusal(resolution);
  if (refusal) {
    // What a reviewer has pinned stays, and the rest of the run goes on.
    const kept = own(lockfile.packages, id);
    if (!kept) throw new AppError("forbidden", refusal.code, `${id}: ${refusal.message}`);
    if (
      kept.version === pinned.version &&
      sameTargets(Object.keys(kept.bundles), Object.keys(pinned.bundles))
    )
      return [];
    const message = `${id} stays as it is pinned, at ${kept.version}. ${refusal.message}`;
    return [withheld(labelOf({ id, version: pinned.version }), refusal.code, message)];
  }
  const { selection } = resolution;
  const waived = selection?.waived;
  lockfile.packages[id] = {
    requested,
    ...listsOf(selection),
    ...(waived && { waived }),
    ...pinned,
    ...pinnedNeeds(resolution),
  };
  return [
    ...withNeeds(resolution).flatMap(shortfallNotices),
    ...selectionNotices(resolution),
    ...partialNotices(resolution),
  ];
}

/** A team's `all` lists every package that it ever released. One with no version left is not withheld. */
function memberNotices(collection: string, member: Resolution): Notice[] {
  return shortfallNotices(member).map((notice) =>
    collection === "all" && notice.code === "no_version" ? warning(notice.code, notice.message) : notice,
  );
}

/** The manifest with the ids that its names stood for, so that a later version cannot make one ambiguous. */
export function withIds(manifest: Manifest, lockfile: Lockfile): Manifest {
  const entries = Object.entries(manifest.packages).map(([id, entry]) => {
    const locked = own(lockfile.packages, id) ?? entry;
    return [id, sameLists(locked, entry) ? entry : { ...entry, ...listsOf(locked) }];
  });
  return { ...manifest, packages: Object.fromEntries(entries) };
}

/**
 * The lockfile for a manifest. Only what is new, changed or to be refreshed is resolved again.
 * `justResolved` holds each `team/name@version` that the hub has just chosen.
 */
export async function updateLockfile(
  run: SyncRun,
  hub: () => Hub,
  manifest: Manifest,
  before: Lockfile,
  intent?: PackageIntent,
): Promise<{ lockfile: Lockfile; notices: Notice[]; justResolved: Set<string>; members?: Resolution[] }> {
  const { lockfile, requests } = splitByLockfile(manifest, before, intent);
  const open = [...requests.packages, ...requests.collections].map(({ id }) => id);
  const justResolved = new Set<string>();
  if (open.length === 0 && sameData(lockfile, before)) return { lockfile: before, notices: [], justResolved };
  if (run.options.frozen) {
    throw stale(open, 'Run "skillcrib install" without --frozen, and commit both.');
  }
  if (open.length === 0) return { lockfile, notices: versionChanges(before, lockfile), justResolved };
  if (run.options.offline)
    throw new AppError(
      "invalid",
      "offline",
      `Only the hub can choose a version of ${open[0]}. Leave out --offline.`,
    );

  const notices: Notice[] = [];
  const resolutions = await resolveVersions(hub(), formOf(run.root), requests.packages, requests.collections);
  for (const resolution of [
    ...resolutions.packages.flatMap(withNeeds),
    ...resolutions.collections.flatMap(({ packages }) => packages),
  ]) {
    if ("problem" in resolution) continue;
    const id = idOf(resolution);
    for (const { version } of [resolution, ...pinsOfPackage(id, pinnedOf(resolution))])
      justResolved.add(labelOf({ id, version }));
  }
  if (intent?.mustInstall)
    checkAdded(resolutions.packages.filter((each) => intent.refreshes?.("packages", idOf(each))));
  for (const resolution of resolutions.packages) {
    const entry = own(manifest.packages, idOf(resolution));
    if (entry) notices.push(...pinPackage(lockfile, entry.version, resolution));
  }
  const changedIds = resolutions.packages.map(idOf);
  notices.push(...(await alignDependencies(hub(), formOf(run.root), lockfile, changedIds)));
  for (const collection of resolutions.collections) {
    const targets = own(manifest.collections, idOf(collection))?.targets.toSorted();
    const packages: Record<string, Pinned> = {};
    for (const member of collection.packages) {
      if ("version" in member) packages[idOf(member)] = pinnedOf(member);
      if (!own(manifest.packages, idOf(member))) notices.push(...memberNotices(collection.name, member));
    }
    if (targets) lockfile.collections[idOf(collection)] = { targets, packages };
  }
  const members = resolutions.collections.flatMap(({ packages }) => packages);
  return { lockfile, notices: [...versionChanges(before, lockfile), ...notices], justResolved, members };
}
