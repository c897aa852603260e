import type { BlobCache } from "@/cli/cache/blob-cache";
import { openBundle } from "@/cli/cache/bundles";
import type { Resolution } from "@/cli/hub/resolve";
import type { Lockfile } from "@/cli/manifest/files";
import { idOf } from "@/cli/manifest/names";
import { lockedPackages, type Pin } from "@/cli/manifest/pins";
import type { InstallRecord } from "@/cli/writes/install-record";
import { groupBy } from "@/lib/core/lists";
import { own } from "@/lib/core/text/data-formats";
import { renamingsIn } from "../bundles/renamed-bundle";
import { info, type Notice, type SyncRun, warning } from "../source";
import { allotNames } from "./allot-names";

interface Install {
  readonly before: Lockfile;
  readonly lockfile: Lockfile;
  readonly pins: readonly Pin[];
  readonly cache: BlobCache;
  readonly record: InstallRecord;
  /** The collections' packages as the hub has just listed them. */
  readonly members?: readonly Resolution[];
}

/** The lockfile with the names under which its packages are installed, and a word on each new one. */
export function withNames(
  { root, options }: SyncRun,
  { before, lockfile, pins, cache, record, members = [] }: Install,
) {
  const [wasPinned, isPinned] = [lockedPackages(before), lockedPackages(lockfile)];
  const listed = new Map(members.map((member, index) => [idOf(member), { member, index }]));
  const packages = [...groupBy(pins, ({ id }) => id)]
    .sort(([a], [b]) => (listed.get(a)?.index ?? -1) - (listed.get(b)?.index ?? -1))
    .map(([id, own]) => {
      const member = listed.get(id)?.member;
      const bundles = own.flatMap((pin) => {
        const contents = openBundle(cache, pin);
        return contents ? { ...contents, target: pin.target } : [];
      });
      return {
        id,
        bundles,
        wasPinned: wasPinned.has(id),
        skillNames: member && "version" in member ? member.skillNames : undefined,
      };
    });
  const kept = Object.fromEntries(Object.entries(before.names ?? {}).filter(([id]) => isPinned.has(id)));
  const names = allotNames(packages, kept, { root, record, force: options.force });
  const notices = Object.entries(names).flatMap(([id, ofPackage]) =>
    renamingsIn(ofPackage)
      .filter(({ kind, from }) => !own(own(kept, id) ?? {}, `${kind}:${from}`))
      .map(({ kind, from, to }): Notice => {
        const hasHooks = packages.some(
          (pkg) => pkg.id === id && pkg.bundles.some(({ runs }) => runs.some((run) => run.kind === "hook")),
        );
        const message = `${from} of ${id} is installed as ${to}, since its own name is taken.`;
        return kind === "server" && hasHooks
          ? warning("renamed", `${message} A hook that computes the server's name may miss it.`)
          : info("renamed", message);
      }),
  );
  const { names: _, ...rest } = lockfile;
  return {
    lockfile: Object.keys(names).length > 0 ? { ...rest, names } : rest,
    names,
    notices,
    order: packages.toSorted((a, b) => Number(b.wasPinned) - Number(a.wasPinned)).map(({ id }) => id),
  };
}
