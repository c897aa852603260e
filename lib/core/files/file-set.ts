import { sortByPath, type TreeFile } from "./tree";

// Paths here are relative and `/`-separated, and "" is the root.

export function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function withoutExtension(path: string): string {
  return path.replace(/(?<=[^/])\.[^./]+$/, "");
}

export function joinPath(...parts: string[]): string {
  return parts.filter(Boolean).join("/");
}

/** Whether the path is the folder or lies beneath it. */
export function isWithin(path: string, folder: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

/** Whether the path is one of the folders or lies beneath one. */
export function isWithinAny(path: string, folders: ReadonlySet<string>): boolean {
  return folders.has(path) || (path !== "" && isWithinAny(parentOf(path), folders));
}

export function pathWithin(path: string, folder: string): string {
  return folder === "" ? path : path.slice(folder.length + 1);
}

/** The folders above a path, innermost first, ending with the root. */
export function foldersAbove(path: string): string[] {
  if (path === "") return [];
  const parent = parentOf(path);
  return [parent, ...foldersAbove(parent)];
}

/** Follows a reference from a folder. Undefined if it is absolute or climbs out of the root. */
export function resolvePath(folder: string, reference: string): string | undefined {
  if (/^([/\\~]|[a-z]:[/\\])/i.test(reference)) return undefined;
  const segments = folder === "" ? [] : folder.split("/");
  for (const segment of reference.normalize("NFC").split(/[/\\]/)) {
    if (segment === "..") {
      if (segments.pop() === undefined) return undefined;
    } else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return segments.join("/");
}

/** The reference that leads from a folder to a path. */
export function referenceTo(folder: string, path: string): string {
  if (isWithin(path, folder)) return pathWithin(path, folder);
  return joinPath("..", referenceTo(parentOf(folder), path));
}

/** Whether a path is in a list of files and of folders, which end in `/`. */
export function isListed(path: string, list: readonly string[]): boolean {
  return list.some((entry) => (entry.endsWith("/") ? path.startsWith(entry) : path === entry));
}

/** A tree, indexed by file and by folder. */
export class FileSet {
  readonly files: readonly TreeFile[];
  private readonly byPath = new Map<string, TreeFile>();
  private readonly byFolder = new Map<string, TreeFile[]>();

  constructor(files: readonly TreeFile[]) {
    this.files = sortByPath(files);
    for (const file of this.files) {
      this.byPath.set(file.path, file);
      for (const folder of foldersAbove(file.path)) {
        const siblings = this.byFolder.get(folder);
        if (siblings) siblings.push(file);
        else this.byFolder.set(folder, [file]);
      }
    }
  }

  get(path: string): TreeFile | undefined {
    return this.byPath.get(path);
  }

  /** Whether a file or folder is there. With a trailing `/`, only a folder counts. */
  has(path: string): boolean {
    if (path.endsWith("/")) return this.byFolder.has(path.slice(0, -1));
    return this.byPath.has(path) || this.byFolder.has(path);
  }

  /** The file at the path, or every file beneath it. */
  under(path: string): readonly TreeFile[] {
    const file = this.byPath.get(path);
    return file ? [file] : (this.byFolder.get(path) ?? []);
  }

  folders(): string[] {
    return [...this.byFolder.keys()];
  }

  /** The same files as seen from inside a folder. */
  subtree(folder: string): FileSet {
    return folder === "" ? this : new FileSet(rebase(this.under(folder), folder));
  }
}

export function rebase<T extends { readonly path: string }>(files: readonly T[], folder: string): T[] {
  return files.map((file) => ({ ...file, path: pathWithin(file.path, folder) }));
}
