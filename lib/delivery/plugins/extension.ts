import type { Extension, NameInPlugin, PluginPart } from "@/lib/harnesses";
import type { Deliverable } from "@/lib/services/distribution/catalog/deliverables";
import { allotNames, type NameOf } from "@/lib/services/distribution/catalog/names";
import { hashOf } from "../body";
import { bytesOfData, kindIn } from "../cache/memory";
import { type Catalog, mapCached } from "../catalog";
import { bundleFilesOf, headingOf } from "./listing";

const NAMES = kindIn<readonly NameInPlugin[]>("hashes", bytesOfData);

/** Allots the names of every kind that the plugins hold, and gives the function that looks one up. */
async function allotEveryKind(
  { hub, collection }: Catalog,
  plugins: readonly { deliverable: Deliverable; names: readonly NameInPlugin[] }[],
) {
  const claims = plugins.flatMap(({ deliverable, names }) =>
    names.map(({ kind, name }) => ({ kind, pkg: deliverable.pkg, ownName: name })),
  );
  const byKind = new Map<string, NameOf>();
  for (const kind of new Set(claims.map((claim) => claim.kind))) {
    const ofKind = claims.filter((claim) => claim.kind === kind);
    byKind.set(kind, await allotNames(hub, collection.id, kind, ofKind));
  }
  return ({ pkg }: Deliverable, { kind, name }: NameInPlugin): string => {
    const nameOf = byKind.get(kind);
    if (!nameOf) throw new Error(`No plugin listed a name of the kind ${kind}.`);
    return nameOf({ pkg, ownName: name });
  };
}

/** A plugin's part of an extension, made only when what is built from it is not cached. Equal keys mean equal parts. */
export interface LazyPluginPart {
  readonly key: string;
  load(): Promise<PluginPart>;
}

/** Each plugin's part of the collection as one extension. What is withdrawn is absent: an update replaces it all. */
export async function pluginPartsOf(
  catalog: Catalog,
  target: string,
  extension: Extension,
  deliverables: readonly Deliverable[],
): Promise<LazyPluginPart[]> {
  const { hub, caches } = catalog;
  const keyOf = ({ bundle }: Deliverable) => `${target} ${bundle.digest}`;
  const known = (deliverable: Deliverable) => {
    const names = caches.memory.peek(NAMES, keyOf(deliverable));
    return names && { deliverable, names };
  };
  const plugins = await mapCached(deliverables, known, async (deliverable) => {
    const list = async () => extension.namesIn(await bundleFilesOf(hub, deliverable).files());
    return { deliverable, names: await caches.memory.get(NAMES, keyOf(deliverable), list) };
  });
  const nameOf = await allotEveryKind(catalog, plugins);

  const extensionName = headingOf(catalog).name;
  return plugins.map(({ deliverable, names }) => {
    const servedName = (own: NameInPlugin) => nameOf(deliverable, own);
    const inputs = [keyOf(deliverable), extensionName, deliverable.name, names.map(servedName)];
    return {
      key: `part ${hashOf(JSON.stringify(inputs))}`,
      async load() {
        const files = await bundleFilesOf(hub, deliverable).files();
        return extension.partOf({ name: deliverable.name, files, servedName }, extensionName);
      },
    };
  });
}
