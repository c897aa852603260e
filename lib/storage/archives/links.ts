import { type AppError, isAppError } from "@/lib/core/errors";
import { isAbsolutePath, pathError, showPath, splitPath } from "@/lib/core/files/paths";
import type { TreeFile } from "@/lib/core/files/tree";

/** The most links that Linux follows for one path. */
const MAX_HOPS = 40;

interface Folder {
  readonly kind: "folder";
  readonly parent?: Folder;
  readonly children: Map<string, Node>;
}
interface Link {
  readonly kind: "link";
  readonly parent: Folder;
  readonly path: string;
  readonly target: string;
}
interface File {
  readonly kind: "file";
  readonly file: TreeFile;
}
type Node = Folder | Link | File;

/** A path that exists only through a link. A folder has no `source`. */
export interface LinkedPath {
  readonly path: string;
  readonly source?: TreeFile;
  /** Why the link at this path cannot be followed. */
  readonly error?: AppError;
}

function linkError(code: string, link: Link, problem: string) {
  return pathError(code, link.path, `is a link to "${showPath(link.target)}", ${problem}`);
}

const leaves = (link: Link) =>
  linkError("link_escapes", link, "which is outside the upload. Put a copy in its place.");
const broken = (link: Link) =>
  linkError("link_broken", link, "which is missing or was skipped. Remove the link, or include its target.");
const loops = (link: Link) => linkError("link_loop", link, "which leads back to the link. Remove it.");

/** An upload's files and links as a file system would hold them, to follow links without touching a disk. */
export class LinkTree {
  private readonly root: Folder = { kind: "folder", children: new Map() };
  private readonly links: Link[] = [];
  private readonly resolved = new Map<Link, Folder | File>();

  /** The paths must be free of collisions. */
  constructor(files: Iterable<TreeFile>, targets: ReadonlyMap<string, string>) {
    for (const file of files) {
      const { parent, name } = this.place(file.path);
      parent.children.set(name, { kind: "file", file });
    }
    for (const [path, target] of targets) {
      const { parent, name } = this.place(path);
      const link: Link = { kind: "link", parent, path, target };
      parent.children.set(name, link);
      this.links.push(link);
    }
  }

  /** Lazy, because links to folders of links multiply: the caller stops at its limits. */
  *linkedPaths(): Generator<LinkedPath> {
    for (const link of this.links) {
      try {
        yield* this.expand(link, link.path, []);
      } catch (error) {
        if (!isAppError(error)) throw error;
        yield { path: link.path, error };
      }
    }
  }

  private place(path: string): { parent: Folder; name: string } {
    const names = path.split("/");
    let parent = this.root;
    for (const name of names.slice(0, -1)) {
      const child = parent.children.get(name);
      const folder: Folder =
        child?.kind === "folder" ? child : { kind: "folder", parent, children: new Map() };
      parent.children.set(name, folder);
      parent = folder;
    }
    return { parent, name: names.at(-1) ?? path };
  }

  private *expand(node: Node, path: string, through: readonly Link[]): Generator<LinkedPath> {
    if (node.kind === "file") {
      yield { path, source: node.file };
    } else if (node.kind === "link") {
      if (through.includes(node)) throw loops(node);
      yield* this.expand(this.follow(node, 0), path, [...through, node]);
    } else {
      yield { path };
      for (const [name, child] of node.children) yield* this.expand(child, `${path}/${name}`, through);
    }
  }

  private follow(link: Link, hops: number): Folder | File {
    const known = this.resolved.get(link);
    if (known) return known;
    if (hops > MAX_HOPS) throw loops(link);
    if (isAbsolutePath(link.target)) throw leaves(link);

    let at: Folder | File = link.parent;
    for (const name of splitPath(link.target)) {
      if (at.kind === "file") throw broken(link);
      const next: Node | undefined = name === ".." ? at.parent : at.children.get(name);
      if (!next) throw name === ".." ? leaves(link) : broken(link);
      at = next.kind === "link" ? this.follow(next, hops + 1) : next;
    }
    for (let above: Folder | undefined = link.parent; above; above = above.parent) {
      if (above === at) throw loops(link);
    }
    this.resolved.set(link, at);
    return at;
  }
}
