import { own } from "@/lib/core/text/data-formats";
import { Hub } from "../hub/hub";
import { type Resolution, resolveVersions } from "../hub/resolve";
import { installRootOf } from "../machine/folders";
import { openDocuments, type Pinned, wantsNothing } from "../manifest/files";
import { idOf, LATEST } from "../manifest/names";
import { labelsIn, lockedPackages, pinsOfPackage } from "../manifest/pins";
import { listsOf, namesIn } from "../manifest/selection";
import { withNeeds } from "../sources/packages/dependencies";
import { fetchStatuses } from "../sources/packages/recalls";
import { harnessName, pinnedOf } from "../sources/packages/resolutions";
import type { SyncOptions } from "../sources/source";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { tableLines } from "../terminal/table";
import { formOf } from "../writes/install-root";

const pinnedIn = (resolutions: readonly Resolution[]) =>
  new Map(
    resolutions.flatMap((resolution) =>
      "version" in resolution ? [[idOf(resolution), pinnedOf(resolution)]] : [],
    ),
  );

/** The targets that are, or would be, at an earlier version than the package. */
function earlierTargets(id: string, current: Pinned | undefined, wanted: Pinned | undefined) {
  const versionIn = (pinned: Pinned | undefined, target: string) =>
    (pinned && pinsOfPackage(id, pinned).find((pin) => pin.target === target)?.version) ?? null;
  return Object.keys({ ...current?.earlier, ...wanted?.earlier }).map((target) => ({
    target,
    current: versionIn(current, target),
    wanted: versionIn(wanted && !Object.hasOwn(wanted.bundles, target) ? current : wanted, target),
  }));
}

export async function findOutdated(options: SyncOptions, context: Context) {
  const root = installRootOf(context, options);
  const { manifest, lockfile } = openDocuments(root);
  if (wantsNothing(manifest)) return [];
  const hub = new Hub(context, { named: manifest.hub, token: "optional" });
  const locked = lockedPackages(lockfile);

  const direct = Object.entries(manifest.packages).map(([id, { version, targets }]) => {
    const pinned = own(lockfile.packages, id);
    // Asking for bundles without a guard would count as accepting its loss.
    if (pinned?.waived) return { id, version };
    return { id, version, targets, ...listsOf(pinned), chosenBefore: namesIn(pinned) };
  });
  const collections = Object.entries(manifest.collections).map(([id, { targets }]) => ({ id, targets }));
  const resolutions = await resolveVersions(hub, formOf(root), direct, collections);
  const members = resolutions.collections
    .flatMap(({ packages }) => packages)
    .filter((resolution) => !own(manifest.packages, idOf(resolution)));
  const wanted = pinnedIn([...members, ...resolutions.packages.flatMap(withNeeds)]);
  const ids = [...new Set([...locked.keys(), ...wanted.keys()])].sort();
  const newest = ids.map((id) => ({ id, version: LATEST }));
  const latest = pinnedIn((await resolveVersions(hub, "project", newest)).packages);
  const { changed } = await fetchStatuses({ context, root, options }, hub, labelsIn(lockfile));

  const items = ids.map((id) => {
    const current = locked.get(id)?.version ?? null;
    const stateOf = (version: string | null) => changed.get(`${id}@${version}`)?.state ?? null;
    const earlier = earlierTargets(id, locked.get(id), wanted.get(id)).map((each) => ({
      ...each,
      state: stateOf(each.current),
    }));
    return {
      package: id,
      current,
      wanted: wanted.get(id)?.version ?? null,
      latest: latest.get(id)?.version ?? null,
      state: stateOf(current),
      ...(earlier.length > 0 && { earlier }),
    };
  });
  return items.filter(
    (item) => item.state || item.earlier || item.current !== item.wanted || item.current !== item.latest,
  );
}

function earlierInWords({ target, current, wanted }: ReturnType<typeof earlierTargets>[number]): string {
  const harness = harnessName(target);
  if (!wanted) return `${harness} would lose it`;
  return current === wanted ? `${harness} stays at ${wanted}` : `${harness} would get ${wanted}`;
}

/** Its answer is no only where `update` would change something, not where a range holds a package back. */
export async function outdated(options: SyncOptions, context: Context): Promise<ExitCode> {
  const items = await findOutdated(options, context);
  const rows = items.map((item) => [
    item.package,
    item.current ?? "-",
    item.wanted ?? "-",
    item.latest ?? "-",
    [item.state ?? [], item.earlier?.map(earlierInWords) ?? []].flat().join("; "),
  ]);
  if (options.json) context.out.printJson({ items });
  else if (items.length === 0) context.out.print(["Everything is up to date."]);
  else context.out.print(tableLines(["Package", "Current", "Wanted", "Latest", ""], rows));
  const all = items.flatMap((item) => [item, ...(item.earlier ?? [])]);
  return all.some(({ current, wanted }) => current !== wanted) ? EXIT.failed : EXIT.ok;
}
