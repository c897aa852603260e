import { type Extension, extensionFor } from "@/lib/harnesses";
import type { Hub } from "@/lib/services/platform/hub";
import type { Collection } from "../find-collection";
import { loadBundle } from "../gate/content";
import type { Deliverable, Deliveries } from "./deliverables";
import { allotNames } from "./names";

const SERVER = "server";

const runs = ({ bundle }: Deliverable, kind: string) => bundle.runs.some((run) => run.kind === kind);

function serversOf(hub: Hub, extension: Extension, { bundle }: Deliverable): Promise<string[]> {
  return hub.cache.get(`servers ${bundle.target} ${bundle.digest}`, async () => {
    const named = extension.namesIn(await loadBundle(hub, bundle));
    const value = named.filter(({ kind }) => kind === SERVER).map(({ name }) => name);
    return { value, bytes: JSON.stringify(value).length };
  });
}

/** The MCP servers that lose their own name where a target gets the collection as one extension. */
export async function renamedServersIn(
  hub: Hub,
  collection: Collection,
  byTarget: ReadonlyMap<string, Deliveries>,
) {
  const renamed = [];
  for (const [target, { deliverables }] of byTarget) {
    const extension = extensionFor(target);
    if (!extension) continue;
    const claims = [];
    for (const deliverable of deliverables.filter((each) => runs(each, "mcp"))) {
      for (const ownName of await serversOf(hub, extension, deliverable)) {
        /** `hasHooks`: a script of its package may compare the name that the server had. */
        claims.push({ pkg: deliverable.pkg, ownName, hasHooks: runs(deliverable, "hook") });
      }
    }
    const nameOf = await allotNames(hub, collection.id, SERVER, claims);
    for (const { pkg, ownName, hasHooks } of claims) {
      const name = nameOf({ pkg, ownName });
      if (name !== ownName) renamed.push({ packageId: pkg.id, server: { target, ownName, name, hasHooks } });
    }
  }
  return renamed;
}
