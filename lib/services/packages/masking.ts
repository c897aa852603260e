import type { Queryable } from "@/db/client";
import type { Inspection } from "@/lib/core/analysis/inspection";
import type { TreeEntry, TreeFile } from "@/lib/core/files/tree";
import { maskSecrets, maskValue } from "@/lib/inspection/mask";
import type { BlobStore } from "@/lib/storage/blobs/store";
import { listTree, loadFiles } from "./content/trees";
import { inspectionOf } from "./derived";
import type { Version } from "./find";

type Stores = { db: Queryable; blobs: BlobStore };

async function secretsOf(hub: Stores, version: Pick<Version, "id" | "digest">) {
  const { secrets } = await inspectionOf(hub.db, version.id);
  if (secrets.length === 0) return { secrets, files: [] };
  const paths = new Set(secrets.map((secret) => secret.path));
  const entries = await listTree(hub.db, version.digest);
  const files = await loadFiles(
    hub,
    entries.filter((entry) => paths.has(entry.path)),
  );
  return { secrets, files };
}

/** Gives a function that masks a version's secrets in any text or JSON value, however it was derived. */
export async function maskerFor(
  hub: Stores,
  version: Pick<Version, "id" | "digest">,
): Promise<<T>(value: T) => T> {
  const { secrets, files } = await secretsOf(hub, version);
  return (value) => maskValue(value, files, secrets);
}

/**
 * As `maskerFor`, for what `decodeText` gives for a whole file. Masking by place also covers what a search for the
 * secrets' text cannot: a short one, and the rest of a file that has too many to list.
 */
export async function fileMaskerFor(hub: Stores, version: Pick<Version, "id" | "digest">) {
  const { secrets, files } = await secretsOf(hub, version);
  return ({ sha256 }: TreeEntry, text: string): string =>
    maskFile(files.find((file) => file.sha256 === sha256)?.path, text, files, secrets);
}

/** Masks the whole text of the file at `path`, both by place and by the secrets' own text. */
export function maskFile(
  path: string | undefined,
  text: string,
  files: readonly TreeFile[],
  secrets: Inspection["secrets"],
): string {
  const spans = secrets.filter((secret) => secret.path === path);
  return maskValue(maskSecrets(text, spans), files, secrets);
}
