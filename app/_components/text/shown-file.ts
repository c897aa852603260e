import type { Query } from "@/lib/api/url";
import type { TreeEntry } from "@/lib/core/files/tree";
import { readShown } from "@/lib/services/distribution/browse-files";
import type { VersionRef } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { MAX_SHOWN_BYTES, type ShownFile } from "./file-view";

/** The file for `FileView`: with its bytes and secrets masked, unless it is too large to show. */
export async function readShownFile(
  ctx: Context,
  ref: VersionRef,
  entry: TreeEntry,
  query: Query = {},
): Promise<ShownFile> {
  if (entry.size > MAX_SHOWN_BYTES) return entry;
  return readShown(ctx, ref, entry.path, query.target ?? undefined, query);
}
