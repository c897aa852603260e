import { isWithin } from "@/lib/core/files/file-set";
import type { System } from "@/lib/harnesses";
import { homePathOn, setupOf } from "@/lib/harnesses/install/installing";
import type { InstallRoot } from "../writes";

function systemOf({ platform }: InstallRoot): System {
  return platform === "win32" || platform === "darwin" ? platform : "linux";
}

/** Where a path of a target's home folder lies on this system, and under these variables. Undefined if not known. */
export function inHome(root: InstallRoot, target: string, written: string): string | undefined {
  const system = systemOf(root);
  const path = homePathOn(system, target, written);
  if (path === undefined) return undefined;
  for (const { name, moves, to, systems = [system] } of setupOf(target)?.homeVariables ?? []) {
    const folder = root.folderNamedBy?.(name);
    if (!folder || !systems.includes(system)) continue;
    if (isWithin(path, moves)) return (to ? `${folder}/${to}` : folder) + path.slice(moves.length);
  }
  return `~/${path}`;
}

/** The same for a bundle's file. A package's scripts stay in the usual folder, where the approved commands name them. */
export function bundleFileInHome(root: InstallRoot, target: string, path: string): string[] {
  const { homeSupport, findsSupportNearby } = setupOf(target) ?? {};
  const moved = inHome(root, target, path);
  if (moved === undefined) return [];
  if (!homeSupport || !isWithin(path, homeSupport)) return [moved];
  const usual = `~/${path}`;
  return findsSupportNearby && moved !== usual ? [usual, moved] : [usual];
}
