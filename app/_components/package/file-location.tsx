import { filePath } from "@/app/_http/paths";
import type { Place } from "@/lib/core/analysis/inspection";
import type { VersionRef } from "@/lib/services/packages/find";
import { Link } from "../link";
import { VisibleText } from "../text/visible-text";

/** The lists of a report take this. Without a version, as before an upload is stored, places are not links. */
export interface InVersion {
  readonly version?: VersionRef;
}

export function placePath(version: VersionRef, { path, line }: Place): string {
  return filePath(version, path === "." ? "" : path) + (line ? `#L${line}` : "");
}

/** A file and line of a package. */
export function FileLocation({ version, path, line }: InVersion & Place) {
  const label = <VisibleText text={line && line > 1 ? `${path}:${line}` : path} />;
  if (!version) return <code className="text-xs text-muted">{label}</code>;
  return (
    <Link href={placePath(version, { path, line })} className="link font-mono text-xs">
      {label}
    </Link>
  );
}
