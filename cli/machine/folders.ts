import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, posix, win32 } from "node:path";
import { AGENTS_CONFIG } from "@/lib/harnesses/agents-folder/paths";
import { MANIFEST } from "../manifest/names";
import type { Context } from "../terminal/context";
import { ignoringCodes, statOf } from "../writes/disk";
import { fileAt, homePathOf, type InstallRoot } from "../writes/install-root";

type Machine = Pick<Context, "env" | "platform">;

/** Any of these makes a folder a project's root. */
const PROJECT_MARKERS = [MANIFEST, AGENTS_CONFIG];

function homeOf({ env, platform }: Machine): string {
  return (platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
}

/** Where each system keeps a program's settings and its cache. */
export function ownFolder(kind: "config" | "cache", machine: Machine): string {
  const { env, platform } = machine;
  const path = platform === "win32" ? win32 : posix;
  const [chosen, xdg] =
    kind === "config"
      ? [env.SKILLCRIB_CONFIG_DIR, env.XDG_CONFIG_HOME]
      : [env.SKILLCRIB_CACHE_DIR, env.XDG_CACHE_HOME];
  if (chosen) return chosen;
  if (xdg && path.isAbsolute(xdg)) return path.join(xdg, "skillcrib");
  const home = homeOf(machine);
  if (platform === "win32") {
    return path.join(env.LOCALAPPDATA || path.join(home, "AppData", "Local"), "skillcrib", kind);
  }
  const darwin = kind === "config" ? "Library/Application Support" : "Library/Caches";
  return path.join(home, platform === "darwin" ? darwin : `.${kind}`, "skillcrib");
}

/** The nearest folder that is set up, looking no further than the repository's top. Otherwise `cwd`. */
function projectRoot(cwd: string, home: string): string {
  for (let folder = cwd; folder !== home; folder = dirname(folder)) {
    if (PROJECT_MARKERS.some((marker) => statOf(join(folder, marker)))) return folder;
    if (statOf(join(folder, ".git")) || folder === dirname(folder)) break;
  }
  return cwd;
}

/** The same before and after the folder is made. */
function realFolder(folder: string): string {
  const real = ignoringCodes(["ENOENT", "ENOTDIR", "EACCES", "ELOOP"], () => realpathSync(folder));
  return real ?? (folder === dirname(folder) ? folder : join(realFolder(dirname(folder)), basename(folder)));
}

/** A relative value is passed over: it would mean another folder wherever the harness is started. */
function folderLookup({ env }: Machine, home: string): InstallRoot["folderNamedBy"] {
  const found = new Map<string, string>();
  return (variable) => {
    const folder = env[variable];
    if (!folder || !isAbsolute(folder)) return undefined;
    if (!found.has(folder)) found.set(folder, homePathOf(home, realFolder(folder)));
    return found.get(folder);
  };
}

/** The project that the command runs in, or with `--user` the home folder. */
export function installRootOf(context: Context, { user = false }: { readonly user?: boolean }): InstallRoot {
  const named = homeOf(context);
  const home = statOf(named) ? realpathSync(named) : named;
  const folder = user ? home : projectRoot(realpathSync(context.cwd), home);
  return {
    scope: folder === home ? "user" : "project",
    folder,
    home,
    platform: context.platform,
    folderNamedBy: folderLookup(context, home),
  };
}

/** Whether the project has a source of its own, which `skillcrib start` makes. */
export const isSetUp = (root: InstallRoot) =>
  root.scope === "project" && statOf(fileAt(root, AGENTS_CONFIG)) !== undefined;
