import { own } from "@/lib/core/text/data-formats";
import { Hub } from "../hub/hub";
import type { Offer } from "../hub/resolve";
import { askOffers } from "../hub/resolve";
import { placeOf } from "../machine/folders";
import { openDocuments, wantsNothing } from "../manifest/files";
import { idOf, LATEST } from "../manifest/names";
import { labelsIn, lockedPackages } from "../manifest/pins";
import { standingsOf } from "../sources/packages/recalls";
import type { SyncOptions } from "../sources/source";
import type { Context, ExitCode } from "../terminal/context";
import { EXIT } from "../terminal/context";
import { tableLines } from "../terminal/table";

const versionsIn = (offers: readonly Offer[]) =>
  new Map(offers.flatMap((offer) => ("version" in offer ? [[idOf(offer), offer.version]] : [])));

async function findOutdated(options: SyncOptions, context: Context) {
  const place = placeOf(context, options);
  const { manifest, lockfile } = openDocuments(place);
  if (wantsNothing(manifest)) return [];
  const hub = new Hub(context, { named: manifest.hub, token: "optional" });
  const locked = lockedPackages(lockfile);

  const direct = Object.entries(manifest.packages).map(([id, { version }]) => ({ id, version }));
  const offers = await askOffers(
    hub,
    "project",
    direct,
    Object.keys(manifest.collections).map((id) => ({ id })),
  );
  const members = offers.collections
    .flatMap(({ packages }) => packages)
    .filter((offer) => !own(manifest.packages, idOf(offer)));
  const wanted = versionsIn([...members, ...offers.packages]);
  const ids = [...new Set([...locked.keys(), ...wanted.keys()])].sort();
  const newest = ids.map((id) => ({ id, version: LATEST }));
  const latest = versionsIn((await askOffers(hub, "project", newest)).packages);
  const { changed } = await standingsOf({ context, place, options }, hub, labelsIn(lockfile));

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
