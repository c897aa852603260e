import type { Extension, NameInPlugin, Share } from "@/lib/harnesses";
import type { Offer } from "@/lib/services/distribution/catalog/deliverables";
import { allotNames, type NameOf } from "@/lib/services/distribution/catalog/names";
import { hashOf } from "../body";
import { type Catalog, mapUnknown } from "../catalog";
import { bundleSource, headingOf } from "./shelf";

/** Allots the names of every kind that the plugins hold, and gives the function that looks one up. */
async function allotEveryKind(
  { hub, collection, notebook }: Catalog,
  plugins: readonly { offer: Offer; names: readonly NameInPlugin[] }[],
) {
  const claims = plugins.flatMap(({ offer, names }) =>
    names.map(({ kind, name }) => ({ kind, pkg: offer.pkg, ownName: name })),
  );
  const byKind = new Map<string, NameOf>();
  for (const kind of new Set(claims.map((claim) => claim.kind))) {
    const ofKind = claims.filter((claim) => claim.kind === kind);
    byKind.set(kind, await allotNames(hub.db, collection.id, kind, ofKind, notebook));
  }
  return ({ pkg }: Offer, { kind, name }: NameInPlugin): string => {
    const nameOf = byKind.get(kind);
    if (!nameOf) throw new Error(`No plugin listed a name of the kind ${kind}.`);
    return nameOf({ pkg, ownName: name });
  };
}

/** A share that is made only when no store has what is built from it. Equal keys mean equal shares. */
export interface ShareSource {
  readonly key: string;
  share(): Promise<Share>;
}

/** Each plugin's share of the collection as one extension. What is withdrawn is absent: an update replaces it all. */
export async function sharesOf(
  catalog: Catalog,
  target: string,
  extension: Extension,
  offers: readonly Offer[],
): Promise<ShareSource[]> {
  const { hub, stores } = catalog;
  const keyOf = ({ bundle }: Offer) => `${target} ${bundle.digest}`;
  const known = (offer: Offer) => {
    const names = stores.pluginNames.peek(keyOf(offer));
    return names && { offer, names };
  };
  const plugins = await mapUnknown(offers, known, async (offer) => {
    const list = async () => extension.namesIn(await bundleSource(hub, offer).files());
    return { offer, names: await stores.pluginNames.get(keyOf(offer), list) };
  });
  const nameOf = await allotEveryKind(catalog, plugins);

  const extensionName = headingOf(catalog).name;
  return plugins.map(({ offer, names }) => {
    const servedName = (own: NameInPlugin) => nameOf(offer, own);
    const inputs = [keyOf(offer), extensionName, offer.name, names.map(servedName)];
    return {
      key: `share ${hashOf(JSON.stringify(inputs))}`,
      async share() {
        const files = await bundleSource(hub, offer).files();
        return extension.shareOf({ name: offer.name, files, servedName }, extensionName);
      },
    };
  });
}
