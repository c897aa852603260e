import { File, Folder } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { byteSize } from "@/app/_components/format";
import { EmptyNote, Rows } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import type { TreeEntry } from "@/lib/core/files/tree";
import type { Child } from "./file-tree";

interface Props {
  readonly items: readonly Child[];
  readonly hrefOf: (path: string) => string;
  /** The published files, where these are a harness's copy. */
  readonly source?: readonly TreeEntry[];
}

export function FolderView({ items, hrefOf, source }: Props) {
  if (items.length === 0) return <EmptyNote>This target receives no files from the package.</EmptyNote>;
  const published = source && new Set(source.map(({ sha256 }) => sha256));
  return (
    <Rows>
      {items.map(({ name, path, file }) => (
        // Plain links: a folder can hold thousands, and each `Link` is a component to hydrate.
        <li key={name} className="flex items-center gap-2.5 px-4 py-2 text-sm">
          {file ? (
            <File className="size-4 shrink-0 text-muted" />
          ) : (
            <Folder className="size-4 shrink-0 text-accent" />
          )}
          <a href={hrefOf(path)} className="min-w-0 flex-1 hover:underline">
            <VisibleText text={name} />
          </a>
          {file && published && !published.has(file.sha256) && <Badge tone="info">Written by the hub</Badge>}
          {file?.mode === "755" && <Badge>Executable</Badge>}
          {file && <span className="text-xs whitespace-nowrap text-muted">{byteSize(file.size)}</span>}
        </li>
      ))}
    </Rows>
  );
}
