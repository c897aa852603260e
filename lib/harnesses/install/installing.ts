// What the client asks about a target. Every install loads this, so it reads only the table.
import { baseName, isListed, isWithin, joinPath, pathWithin } from "@/lib/core/files/file-set";
import type { InstallForm } from "@/lib/core/install/protocol";
import { own } from "@/lib/core/text/data-formats";
import type { TargetSetup } from "../install-table";
import { INSTALL_TABLE } from "../install-table";
import type { System } from "../kit/harness";

const ROWS = new Map(INSTALL_TABLE.map((row) => [row.id, row]));

/** The targets that the client can install for, in the registry's order. */
export function installTargets(form: InstallForm): string[] {
  return INSTALL_TABLE.filter(({ paths }) => paths[form]).map(({ id }) => id);
}

export const titleOf = (target: string): string | undefined => ROWS.get(target)?.title;

/** What the client must know to install for a target. Undefined for an open format. */
export const setupOf = (target: string): TargetSetup | undefined => ROWS.get(target)?.setup;

/** The neutral name of one of a target's hook events, or its own where there is none. */
export const neutralEvent = (target: string, name: string) =>
  own(ROWS.get(target)?.hookEvents ?? {}, name) ?? name;

/** Returns a test of whether a path is one that the target loads, or keeps a package's scripts in. */
export function harnessPaths(target: string, form: InstallForm): (path: string) => boolean {
  const { listed = [], nested = [], personal = [] } = ROWS.get(target)?.paths[form] ?? {};
  return (path) => (isListed(path, listed) || nested.includes(baseName(path))) && !isListed(path, personal);
}

/** Where a path of a target's home layout lies on a system, from the home folder. Undefined if that is not known. */
export function homePathOn(system: System, target: string, path: string): string | undefined {
  const folders = Object.entries(setupOf(target)?.homeFolders ?? {});
  const [folder, systems] = folders.find(([candidate]) => isWithin(path, candidate)) ?? [];
  const moved = systems?.[system];
  if (folder === undefined || moved === undefined) return path;
  return moved === null ? undefined : joinPath(moved, pathWithin(path, folder));
}
