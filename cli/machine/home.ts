import { readdirSync } from "node:fs";
import { isWithin } from "@/lib/core/files/file-set";
import type { System } from "@/lib/harnesses";
import { homePathOn, setupOf } from "@/lib/harnesses/install/installing";
import { fileAt, type InstallRoot } from "../writes";
import { ignoringCodes } from "../writes/disk";

function systemOf({ platform }: InstallRoot): System {
  return platform === "win32" || platform === "darwin" ? platform : "linux";
}

const ROAMING = "AppData/Roaming";

/** Where an MSIX install of the target keeps a path, if there is such an install. */
function inWindowsPackage(root: InstallRoot, target: string, path: string): string | undefined {
  const name = setupOf(target)?.windowsPackage;
  if (!name || !isWithin(path, ROAMING)) return undefined;
  const packages = `${root.folderNamedBy?.("LOCALAPPDATA") ?? "~/AppData/Local"}/Packages`;
  const installed = ignoringCodes(["ENOENT", "ENOTDIR"], () => readdirSync(fileAt(root, packages)));
  const folder = installed?.find((entry) => entry.startsWith(`${name}_`));
  return folder && `${packages}/${folder}/LocalCache/Roaming${path.slice(ROAMING.length)}`;
}

/** Where a path of a target's home folder lies on this system, and under these variables. */
export function inHome(root: InstallRoot, target: string, written: string): string {
  const system = systemOf(root);
  const path = homePathOn(system, target, written);
  const packaged = system === "win32" && inWindowsPackage(root, target, path);
  if (packaged) return packaged;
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
  if (!homeSupport || !isWithin(path, homeSupport)) return [moved];
  const usual = `~/${path}`;
  return findsSupportNearby && moved !== usual ? [usual, moved] : [usual];
}
