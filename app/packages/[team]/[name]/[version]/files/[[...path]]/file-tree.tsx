import { File, Folder, FolderOpen } from "lucide-react";
import { Link } from "@/app/_components/link";
import { VisibleText } from "@/app/_components/text/visible-text";
import type { TreeEntry } from "@/lib/core/files/tree";

export interface Child {
  readonly name: string;
  readonly path: string;
  /** Absent for a folder. */
  readonly file?: TreeEntry;
}

/** What is directly in a folder, folders first. The package's root is "". */
export function childrenOf(files: readonly TreeEntry[], folder: string): Child[] {
  const prefix = folder && `${folder}/`;
  const children = new Map<string, Child>();
  for (const file of files.filter(({ path }) => path.startsWith(prefix))) {
    const [name = "", deeper] = file.path.slice(prefix.length).split("/");
    children.set(name, { name, path: prefix + name, file: deeper ? undefined : file });
  }
  return [...children.values()].sort((a, b) => Number(Boolean(a.file)) - Number(Boolean(b.file)));
}

/** In a larger folder, the tree shows only this many neighbours; the folder's own page lists them all. */
const MAX_NEIGHBOURS = 100;

interface Props {
  readonly files: readonly TreeEntry[];
  readonly current: string;
  readonly hrefOf: (path: string) => string;
  readonly folder?: string;
}

/** Only the folders on the way to the current path are open, so a large package stays a small page. */
export function FileTree({ folder = "", ...props }: Props) {
  const { files, current, hrefOf } = props;
  const leadsToCurrent = ({ path }: Child) => `${current}/`.startsWith(`${path}/`);
  const all = childrenOf(files, folder);
  const shown = all.filter((child, index) => index < MAX_NEIGHBOURS || leadsToCurrent(child));
  return (
    <ul className={folder ? "ml-3 border-l pl-1" : undefined}>
      {shown.map((child) => {
        const open = !child.file && leadsToCurrent(child);
        const FolderIcon = open ? FolderOpen : Folder;
        const Icon = child.file ? File : FolderIcon;
        return (
          <li key={child.name}>
            <Link
              href={hrefOf(child.path)}
              scroll={false}
              aria-current={child.path === current ? "page" : undefined}
              className="flex gap-1.5 rounded-md px-1.5 py-1 text-code hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:font-semibold"
            >
              <Icon className={`mt-1 size-3.5 shrink-0 ${child.file ? "text-muted" : "text-accent"}`} />
              <span className="min-w-0">
                <VisibleText text={child.name} />
              </span>
            </Link>
            {open && <FileTree {...props} folder={child.path} />}
          </li>
        );
      })}
      {shown.length < all.length && (
        <li className="px-1.5 py-1 text-code">
          <Link className="link" href={hrefOf(folder)}>
            {all.length - shown.length} more
          </Link>
        </li>
      )}
    </ul>
  );
}
