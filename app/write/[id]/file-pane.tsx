import dynamic from "next/dynamic";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/app/_components/button";
import { Choice } from "@/app/_components/fields";
import { byteSize } from "@/app/_components/format";
import { isMarkdown } from "@/app/_components/text/file-kinds";
import { PackageImage } from "@/app/_components/text/package-image";
import { VisibleText } from "@/app/_components/text/visible-text";
import { draftFileUrl } from "@/app/_http/paths";
import { withQuery } from "@/lib/api/url";
import type { Finding } from "@/lib/core/analysis/report";
import type { TreeEntry } from "@/lib/core/files/tree";
import { type DraftStore, MAX_OPENED_BYTES, type OpenFile } from "./draft-store";
import { FrontmatterForm } from "./frontmatter-form";
import { PathForm } from "./path-form";

function Placeholder({ children = "Opening…" }: { children?: ReactNode }) {
  return <p className="slats px-4 py-24 text-center text-sm text-muted">{children}</p>;
}

const CodeEditor = dynamic(() => import("./code-editor"), { ssr: false, loading: () => <Placeholder /> });
const Preview = dynamic(() => import("./preview"), { ssr: false, loading: () => <Placeholder /> });

interface Props {
  readonly store: DraftStore;
  readonly entry: Pick<TreeEntry, "path" | "mode" | "size">;
  readonly file?: OpenFile;
  readonly cursor: { readonly line?: number };
  readonly findings?: readonly Finding[];
  readonly onOpen: (path: string) => void;
}

export function FilePane({ store, entry: { path, mode, size }, file, cursor, findings, onOpen }: Props) {
  // Going to a finding makes a new `place`, which ends the preview.
  const [previewedAt, setPreviewedAt] = useState<object>();
  const [renaming, setRenaming] = useState(false);
  const previewing = previewedAt === cursor;
  const isHuge = size > MAX_OPENED_BYTES;
  const text = file?.text;
  const isMarkdownText = text !== undefined && isMarkdown(path);
  const isPicture = text === undefined && /\.(png|jpe?g|gif|webp|avif)$/i.test(path);
  const type = (next: string) => store.type(path, next);

  useEffect(() => {
    if (!file && !isHuge) void store.open(path);
  }, [store, path, file, isHuge]);

  async function rename(moveTo: string) {
    const moved = await store.change(path, { moveTo });
    if (!moved) return store.takeProblem();
    onOpen(moved.path);
  }

  return (
    <section aria-label="Editor" className="card overflow-hidden">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 border-b py-1.5 pr-1.5 pl-4">
        <h2 className="mr-auto min-w-0 font-mono text-code font-medium">
          <VisibleText text={path} />
        </h2>
        <Choice
          label="Executable"
          checked={mode === "755"}
          onChange={({ target }) => store.change(path, { mode: target.checked ? "755" : "644" })}
        />
        <div className="flex flex-wrap gap-1">
          <Button small variant="quiet" onClick={() => setRenaming(true)}>
            Rename
          </Button>
          <Button
            small
            variant="quiet"
            onClick={() => window.confirm(`Remove ${path}?`) && store.remove(path)}
          >
            Remove
          </Button>
          {isMarkdownText && (
            <Button small onClick={() => setPreviewedAt(previewing ? undefined : cursor)}>
              {previewing ? "Edit" : "Preview"}
            </Button>
          )}
        </div>
      </div>
      {renaming && (
        <PathForm
          label="New path"
          verb="Move"
          initial={path}
          onSubmit={rename}
          onClose={() => setRenaming(false)}
        />
      )}
      {!file && !isHuge && <Placeholder />}
      {isPicture && (
        <PackageImage src={withQuery(draftFileUrl(store.id, path), { of: file?.sha256 })} alt={path} />
      )}
      {text === undefined && !isPicture && (file || isHuge) && (
        <Placeholder>
          This file ({byteSize(size)}) is {isHuge ? "too large to edit here" : "binary, or not Unicode text"}.
          It is kept as it is.{" "}
          <a download className="link" href={draftFileUrl(store.id, path)}>
            Download it
          </a>
        </Placeholder>
      )}
      {text !== undefined && (
        <>
          {previewing && <Preview draftId={store.id} path={path} text={text} onOpen={onOpen} />}
          <div hidden={previewing}>
            {isMarkdownText && <FrontmatterForm text={text} onChange={type} />}
            <CodeEditor path={path} text={text} findings={findings} cursor={cursor} onChange={type} />
          </div>
        </>
      )}
    </section>
  );
}
