import { AppError } from "@/lib/core/errors";
import type { Lockfile, Pinned } from "./files";

/** One bundle that a lockfile pins. */
export interface Pin {
  readonly id: string;
  readonly version: string;
  readonly target: string;
  readonly digest: string;
}

export const labelOf = ({ id, version }: { id: string; version: string }) => `${id}@${version}`;

/** Each package once, by name. An entry of its own comes before whatever a collection or a dependency says. */
export function lockedPackages({ packages, collections }: Lockfile): Map<string, Pinned> {
  const found = new Map<string, Pinned>(Object.entries(packages));
  const needed = Object.values(packages).flatMap(({ needs = {} }) => Object.entries(needs));
  const members = Object.values(collections).flatMap((entry) => Object.entries(entry.packages));
  for (const [id, pinned] of [...members.filter(([id]) => !Object.hasOwn(packages, id)), ...needed]) {
    const other = found.get(id);
    if (other?.version !== pinned.version && Object.hasOwn(packages, id)) continue;
    if (other && other.version !== pinned.version) {
      const message = needed.some(([each]) => each === id)
        ? `A package needs ${id} at ${pinned.version}, and another entry brings ${other.version}.`
        : `Two collections hold ${id}, at ${other.version} and at ${pinned.version}.`;
      throw new AppError(
        "conflict",
        "install_conflict",
        `${message} Choose with "skillcrib add ${id}@VERSION".`,
      );
    }
    found.set(id, {
      ...pinned,
      bundles: { ...pinned.bundles, ...other?.bundles },
      earlier: { ...pinned.earlier, ...other?.earlier },
    });
  }
  return new Map([...found].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Each `team/name@version`, with the earlier versions that some targets stay at. */
export function labelsIn(lockfile: Lockfile): string[] {
  const labels = [...lockedPackages(lockfile)].flatMap(([id, pinned]) =>
    [pinned, ...Object.values(pinned.earlier ?? {})].map(({ version }) => labelOf({ id, version })),
  );
  return [...new Set(labels)];
}

export function pinsOfPackage(id: string, { version, bundles, earlier }: Pinned): Pin[] {
  return Object.keys(bundles)
    .sort()
    .flatMap((target) => {
      const [digest, stays] = [bundles[target], earlier?.[target]];
      if (digest) return { id, version, target, digest };
      return stays ? { id, version: stays.version, target, digest: stays.bundle } : [];
    });
}

export function pinsOf(lockfile: Lockfile): Pin[] {
  return [...lockedPackages(lockfile)].flatMap(([id, pinned]) => pinsOfPackage(id, pinned));
}
