import { realpathSync, type Stats } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { AppError } from "@/lib/core/errors";
import { parentOf } from "@/lib/core/files/file-set";
import { pathError } from "@/lib/core/files/paths";
import type { InstallForm } from "@/lib/core/install/protocol";
import { ignoringCodes, statOf } from "./disk";

/** A project or a home folder that things are installed into. Both folders are real paths. */
export interface InstallRoot {
  readonly scope: "project" | "user";
  readonly folder: string;
  readonly home: string;
  readonly platform: NodeJS.Platform;
  /** The folder that one of the user's variables names, as a path that `fileAt` takes. Some move a harness's files. */
  folderNamedBy?(variable: string): string | undefined;
}

export const formOf = ({ scope }: InstallRoot): InstallForm => (scope === "user" ? "home" : "project");

export const STATE = ".skillcrib/state";
const HOME = "~/";
const OFF_LIMITS = /(^|\/)(\.git|git~1|\.skillcrib\/state)[. ]*(\/|$)/i;
/** An empty name, `.` or `..`, or a character that no name has. */
const ODD_NAME = /(^|\/)\.{0,2}(\/|$)|[\\\0]/;

/** A folder outside the home folder stands first in a path, as `~` and its encoded name. So the install record still finds it after the variable has changed. */
const ELSEWHERE = /~(?:%2F|%5C|[A-Za-z]%3A)[\w.!~*'()%-]*/;
const STARTS_ELSEWHERE = new RegExp(`^${ELSEWHERE.source}`);

export const elsewhereOf = (path: string) => (path[0] === "~" ? STARTS_ELSEWHERE.exec(path)?.[0] : undefined);
const folderOf = (elsewhere: string) => percentDecoded(elsewhere.slice(1));

/** Whether a path is one of the user's own: in the home folder, or in a folder that stands in for part of it. */
export const isInHome = (path: string) => path.startsWith(HOME) || elsewhereOf(path) !== undefined;

/** A real folder of the user's, as a path that `fileAt` takes. */
export function homePathOf(home: string, folder: string): string {
  const inside = relative(home, folder).split(sep).join("/");
  if (/^\.\.(\/|$)/.test(inside) || isAbsolute(inside)) return `~${encodeURIComponent(folder)}`;
  return inside === "" ? "~" : HOME + inside;
}

/** The folder that each of these variables names. Those that name none are left out. */
export function foldersNamedBy(root: InstallRoot, variables: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    variables.flatMap((name) => {
      const folder = root.folderNamedBy?.(name);
      return folder ? [[name, folder]] : [];
    }),
  );
}

/** A path, or a message that holds some, as people know it. */
export const withPlainPaths = (text: string) => text.replace(new RegExp(ELSEWHERE, "g"), folderOf);

/** Where a path is on disk. It is relative to the install root, or after `~/` to the home folder. */
export function fileAt({ folder, home }: InstallRoot, path: string): string {
  const elsewhere = elsewhereOf(path);
  if (elsewhere) return join(folderOf(elsewhere), path.slice(elsewhere.length));
  return isInHome(path) ? join(home, path.slice(HOME.length)) : join(folder, path);
}

export function stateFile(root: InstallRoot, name = ""): string {
  return join(root.folder, STATE, name);
}

/**
 * Tells this very state folder from a copy, such as one that came with a clone.
 * What a copy says about the home folder, or about what was confirmed, is not believed.
 */
export function stateFolderId(root: InstallRoot): string {
  const stats = statOf(stateFile(root));
  return `${stats?.ino} ${stats?.birthtimeMs}`;
}

export function checkStateFolder(root: InstallRoot): void {
  for (const path of [".skillcrib", STATE]) {
    if (statOf(fileAt(root, path))?.isDirectory() === false) {
      throw pathError("path_escapes", path, "should be a folder, not a link or a file. Move it away.");
    }
  }
}

function checkPlain(path: string, platform: NodeJS.Platform): void {
  const isOdd = ODD_NAME.test(path) || (platform === "win32" && path.includes(":"));
  if (path === "~" || isOdd || OFF_LIMITS.test(path)) {
    throw pathError("path_escapes", path, "is not a path that may be written to.");
  }
}

/** Follows the links along paths, so that each file has one name, and refuses those that lead outside. */
export class LinkResolver {
  private readonly known = new Map<string, string>();
  private readonly absent = new Set<string>();

  /** `ownLinks` are ours to replace, so they are not followed. */
  constructor(
    private readonly root: InstallRoot,
    private readonly ownLinks: ReadonlySet<string> = new Set(),
  ) {}

  /** The path with the links among its folders followed. */
  resolveFolders(written: string): string {
    checkPlain(written, this.root.platform);
    const path = this.root.scope === "user" ? written.replace(/^~\//, "") : written;
    const cut = path.lastIndexOf("/");
    if (cut < 0 || path.slice(0, cut + 1) === HOME) return path;
    const folder = this.resolveAll(path.slice(0, cut));
    const real = folder === "" ? path.slice(cut + 1) : folder + path.slice(cut);
    if (real !== path) checkPlain(real, this.root.platform);
    return real;
  }

  /** The same, and followed further if the path is itself a link. */
  resolveAll(path: string): string {
    const known = this.known.get(path);
    if (known !== undefined) return known;
    const real = this.follow(this.resolveFolders(path));
    this.known.set(path, real);
    return real;
  }

  /** What is at a path. The disk is not asked about anything in a folder that was found missing. */
  statOf(path: string): Stats | undefined {
    if (this.absent.has(path) || this.absent.has(parentOf(path))) return undefined;
    return statOf(fileAt(this.root, path));
  }

  /** Whether the path lies beneath a link of ours, so that what is found there is the link's target. */
  isBehindOwnLink(path: string): boolean {
    if (this.ownLinks.size === 0) return false;
    for (let cut = path.indexOf("/"); cut > 0; cut = path.indexOf("/", cut + 1)) {
      if (this.ownLinks.has(path.slice(0, cut))) return true;
    }
    return false;
  }

  private follow(path: string): string {
    if (this.ownLinks.has(path) || this.isBehindOwnLink(path)) return path;
    const stats = this.statOf(path);
    if (!stats) this.absent.add(path);
    if (!stats?.isSymbolicLink()) return path;
    const file = fileAt(this.root, path);
    const target = ignoringCodes(["ENOENT", "ELOOP", "ENOTDIR"], () => realpathSync(file));
    if (!target) throw pathError("link_broken", path, "is a link that leads nowhere. Mend or remove it.");
    const top = isInHome(path) ? path.slice(0, path.indexOf("/") + 1 || undefined) : "";
    const inside = relative(fileAt(this.root, top), target).split(sep).join("/");
    // Only the user makes links in their home folder, as to a folder of dotfiles. A sync asks before it writes there.
    const isUsersLink = this.root.scope === "user" || isInHome(path);
    const leavesHome = isUsersLink && elsewhereOf(homePathOf(this.root.home, dirname(target))) !== undefined;
    if (leavesHome && !OFF_LIMITS.test(target.split(sep).join("/")))
      return `${homePathOf(this.root.home, dirname(target))}/${basename(target)}`;
    if (/^(\.\.|~)(\/|$)/.test(inside) || isInHome(inside) || isAbsolute(inside) || OFF_LIMITS.test(inside)) {
      const message = `${path} is a link to ${target}, where nothing may be written. Replace the link with a copy.`;
      throw new AppError("invalid", "path_escapes", message, { path });
    }
    return (top + inside).replace(/\/$/, "");
  }
}
