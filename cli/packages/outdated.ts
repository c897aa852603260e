import { own } from "@/lib/core/text/data-formats";
import { Hub } from "../hub/hub";
import { type Resolution, resolveVersions } from "../hub/resolve";
import { installRootOf } from "../machine/folders";
import { openDocuments, wantsNothing } from "../manifest/files";
import { idOf, LATEST } from "../manifest/names";
import { labelsIn, lockedPackages } from "../manifest/pins";
import { fetchStatuses } from "../sources/packages/recalls";
import type { SyncOptions } from "../sources/source";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { tableLines } from "../terminal/table";

const versionsIn = (resolutions: readonly Resolution[]) =>
  new Map(
    resolutions.flatMap((resolution) =>
      "version" in resolution ? [[idOf(resolution), resolution.version]] : [],
    ),
  );

async function findOutdated(options: SyncOptions, context: Context) {
  const root = installRootOf(context, options);
  const { manifest, lockfile } = openDocuments(root);
  if (wantsNothing(manifest)) return [];
  const hub = new Hub(context, { named: manifest.hub, token: "optional" });
  const locked = lockedPackages(lockfile);

  const direct = Object.entries(manifest.packages).map(([id, { version }]) => ({ id, version }));
  const resolutions = await resolveVersions(
    hub,
    "project",
    direct,
    Object.keys(manifest.collections).map((id) => ({ id })),
  );
  const members = resolutions.collections
    .flatMap(({ packages }) => packages)
    .filter((resolution) => !own(manifest.packages, idOf(resolution)));
  const wanted = versionsIn([...members, ...resolutions.packages]);
  const ids = [...new Set([...locked.keys(), ...wanted.keys()])].sort();
  const newest = ids.map((id) => ({ id, version: LATEST }));
  const latest = versionsIn((await resolveVersions(hub, "project", newest)).packages);
  const { changed } = await fetchStatuses({ context, root, options }, hub, labelsIn(lockfile));

  const items = ids.map((id) => {
    const current = locked.get(id)?.version ?? null;
    const state = changed.get(`${id}@${current}`)?.state ?? null;
    return { package: id, current, wanted: wanted.get(id) ?? null, latest: latest.get(id) ?? null, state };
  });
  return items.filter((item) => item.state || item.current !== item.wanted || item.current !== item.latest);
}

/** Its answer is no only where `update` would change something, not where a range holds a package back. */
export async function outdated(options: SyncOptions, context: Context): Promise<ExitCode> {
  const items = await findOutdated(options, context);
  const rows = items.map((item) => [
    item.package,
    item.current ?? "-",
    item.wanted ?? "-",
    item.latest ?? "-",
    item.state ?? "",
  ]);
  if (options.json) context.out.printJson({ items });
  else if (items.length === 0) context.out.print(["Everything is up to date."]);
  else context.out.print(tableLines(["Package", "Current", "Wanted", "Latest", ""], rows));
  return items.some((item) => item.current !== item.wanted) ? EXIT.failed : EXIT.ok;
}
