import { isWithin } from "@/lib/core/files/file-set";
import type { System } from "@/lib/harnesses";
import { HOME_VARIABLES } from "@/lib/harnesses/install/home-variables";
import { homePathOn, setupOf } from "@/lib/harnesses/install/installing";
import type { Place } from "../writes";

function systemOf({ platform }: Place): System {
  return platform === "win32" || platform === "darwin" ? platform : "linux";
}

/** Where a path of a target's home folder lies on this system, and under these variables. Undefined if not known. */
export function inHome(place: Place, target: string, written: string): string | undefined {
  const system = systemOf(place);
  const path = homePathOn(system, target, written);
  if (path === undefined) return undefined;
  for (const { name, targets, moves, to, systems = [system] } of HOME_VARIABLES) {
    const folder = place.variables?.[name];
    if (!folder || !targets.includes(target) || !systems.includes(system)) continue;
    if (isWithin(path, moves)) return (to ? `${folder}/${to}` : folder) + path.slice(moves.length);
  }
  return `~/${path}`;
}

/** The same for a bundle's file. A package's scripts stay in the usual folder, where the approved commands name them. */
export function bundleFileInHome(place: Place, target: string, path: string): string[] {
  const { homeSupport, findsSupportNearby } = setupOf(target) ?? {};
  const moved = inHome(place, target, path);
  if (moved === undefined) return [];
  if (!homeSupport || !isWithin(path, homeSupport)) return [moved];
  const usual = `~/${path}`;
  return findsSupportNearby && moved !== usual ? [usual, moved] : [usual];
}
