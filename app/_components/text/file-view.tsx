import { Download, Terminal } from "lucide-react";
import type { ReactNode } from "react";
import { rawFileUrl } from "@/app/_http/paths";
import { safeContentType } from "@/app/_http/sandboxed-response";
import type { Query } from "@/lib/api/url";
import type { TreeEntry } from "@/lib/core/files/tree";
import { cleanText, isText } from "@/lib/core/text/strings";
import type { VersionRef } from "@/lib/services/packages/find";
import { Badge } from "../badge";
import { buttonClass } from "../button";
import { byteSize } from "../format";
import { isMarkdown } from "./file-kinds";
import { Markdown } from "./markdown";
import { PackageImage } from "./package-image";
import { SourceCode } from "./source-code";
import { VisibleText } from "./visible-text";

/** A page does not read a file above this size. */
export const MAX_SHOWN_BYTES = 1024 * 1024;
const MAX_LINES = 10_000;

export type ShownFile = TreeEntry & { readonly bytes?: Uint8Array };

interface Props {
  readonly version: VersionRef;
  readonly file: ShownFile;
  readonly query?: Query;
  readonly rendered?: boolean;
  readonly anchors?: boolean;
}

function NotShown({ children }: { children: ReactNode }) {
  return <p className="slats px-4 py-10 text-center text-sm text-muted">{children}</p>;
}

function Contents({ version, file: { path, bytes }, query, rendered, anchors }: Props) {
  if (!bytes) return <NotShown>This file is too large to show. Download it to read it.</NotShown>;
  if (bytes.length === 0) return <NotShown>This file is empty.</NotShown>;
  if (!isText(bytes)) {
    if (!safeContentType(bytes).startsWith("image/")) {
      return <NotShown>This is a binary file. The hub cannot show what it holds.</NotShown>;
    }
    return <PackageImage src={rawFileUrl(version, path, query)} alt={path} />;
  }
  const text = cleanText(bytes);
  if (rendered && isMarkdown(path))
    return <Markdown text={text} version={version} path={path} query={query} />;
  if (text.split("\n").length > MAX_LINES) {
    return <NotShown>This file has too many lines to show. Download it to read it.</NotShown>;
  }
  return <SourceCode path={path} text={text} anchors={anchors} />;
}

/** One file of a version under its name: as source, rendered, as an image, or with why it is not shown. */
export function FileView({ actions, ...props }: Props & { actions?: ReactNode }) {
  const { version, file, query } = props;
  return (
    <figure className="card" aria-label={file.path}>
      <figcaption className="flex flex-wrap items-center gap-x-3 gap-y-1 border-b py-1.5 pr-1.5 pl-4">
        <code className="min-w-0 text-code font-medium">
          <VisibleText text={file.path} />
        </code>
        <span className="text-xs text-muted">{byteSize(file.size)}</span>
        {file.mode === "755" && <Badge icon={Terminal}>Executable</Badge>}
        <span className="ml-auto flex flex-wrap items-center gap-1">
          {actions}
          <a
            download
            href={rawFileUrl(version, file.path, query)}
            aria-label={`Download ${file.path}`}
            title="Download"
            className={buttonClass({ variant: "quiet", small: true })}
          >
            <Download />
          </a>
        </span>
      </figcaption>
      <Contents {...props} />
    </figure>
  );
}
