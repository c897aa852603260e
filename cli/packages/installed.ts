// What the lockfile has installed here, and what has become of it since.

import { own } from "@/lib/core/text/data-formats";
import { Hub } from "../hub/hub";
import { installRootOf } from "../machine/folders";
import { openDocuments } from "../manifest/files";
import { lockedPackages, pinsOf } from "../manifest/pins";
import { InstallList } from "../sources/bundles/install-list";
import { BundleFetcher } from "../sources/packages/bundle-fetcher";
import { localEdits } from "../sources/packages/local-edits";
import { toolOptions } from "../sources/project/config-files";
import type { SyncOptions } from "../sources/source";
import type { Context } from "../terminal/context";

export async function openInstalled(options: SyncOptions, context: Context) {
  const root = installRootOf(context, options);
  const { manifest, lockfile } = openDocuments(root);
  const hub = () => new Hub(context, { named: manifest.hub, token: "optional" });
  const fetcher = new BundleFetcher({ context, root, options }, options.offline ? undefined : hub);
  const pins = pinsOf(lockfile);
  // A recalled version cannot be fetched, and the hub may be away.
  await fetcher.fetch(pins).catch(() => {});
  const list = new InstallList(root, toolOptions(root));
  list.addPins(pins, fetcher.cache, lockfile.names);
  const sourcesOf = (id: string) => [
    ...(own(lockfile.packages, id) ? [{ kind: "added", name: id }] : []),
    ...Object.entries(lockfile.collections).flatMap(([name, { packages }]) =>
      own(packages, id) ? { kind: "collection", name } : [],
    ),
    ...Object.entries(lockfile.packages).flatMap(([name, { needs = {} }]) =>
      own(needs, id) ? { kind: "dependency", name } : [],
    ),
  ];
  return {
    root,
    manifest,
    lockfile,
    pins,
    packages: lockedPackages(lockfile),
    sourcesOf,
    edits: localEdits(root, list.wanted),
  };
}

export type Installed = Awaited<ReturnType<typeof openInstalled>>;
