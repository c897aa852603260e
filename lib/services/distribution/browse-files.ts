import { and, eq } from "drizzle-orm";
import { bundles } from "@/db/schema/packages";
import { SOURCE } from "@/lib/api/calls/packages";
import { can } from "@/lib/core/access/permissions";
import type { TreeEntry } from "@/lib/core/files/tree";
import { decodeText, isText } from "@/lib/core/text/strings";
import { inTurnsIfLarge } from "@/lib/services/platform/large-answers";
import { isCurrentAndWhole, loadSource, renderInMemory } from "../packages/bundles/render";
import { chooseForm } from "../packages/bundles/targets";
import { listTree } from "../packages/content/trees";
import { findReadableVersion, type VersionRef, versionResource } from "../packages/find";
import { fileMaskerFor } from "../packages/masking";
import { notFound } from "../platform/authorize";
import type { Context } from "../platform/context";
import { requireBundle } from "./gate";

interface OpenTree {
  readonly digest: string;
  readonly entries: readonly TreeEntry[];
  read(entry: TreeEntry): Promise<Uint8Array>;
}

/**
 * A version's own files, or the files as a target will receive them. Its authors and reviewers may read a
 * bundle that is withheld, or that is not stored yet. Everyone else gets what the gate passes.
 */
async function openTree(ctx: Context, ref: VersionRef, target: string, raw: unknown): Promise<OpenTree> {
  const { hub } = ctx;
  const { pkg, version } = await findReadableVersion(hub.db, ctx.actor, ref);
  const read = (entry: TreeEntry) => hub.blobs.get(entry.sha256);
  const stored = async (digest: string) => ({ digest, entries: await listTree(hub.db, digest), read });
  if (target === SOURCE) return stored(version.digest);

  const form = chooseForm(target, raw);
  if (!can(ctx.actor, "version.inspect", versionResource(pkg, version))) {
    return stored((await requireBundle(hub, { pkg, version, target }, form)).digest);
  }
  const [bundle] = await hub.db
    .select({ digest: bundles.digest })
    .from(bundles)
    .where(
      and(
        eq(bundles.versionId, version.id),
        eq(bundles.target, target),
        eq(bundles.form, form),
        isCurrentAndWhole,
      ),
    );
  if (bundle) return stored(bundle.digest);

  const source = await loadSource(hub, version.id);
  const { digest, entries, newFiles } = await renderInMemory(hub, source, target, form);
  return {
    digest,
    entries,
    read: async (entry) => newFiles.find((file) => file.sha256 === entry.sha256)?.bytes ?? read(entry),
  };
}

export async function listFiles(ctx: Context, ref: VersionRef, target = SOURCE, raw: unknown = {}) {
  const { digest, entries } = await openTree(ctx, ref, target, raw);
  return { digest, items: entries };
}

export async function readFile(
  ctx: Context,
  ref: VersionRef,
  path: string,
  target = SOURCE,
  raw: unknown = {},
) {
  const tree = await openTree(ctx, ref, target, raw);
  const entry = tree.entries.find((each) => each.path === path.normalize("NFC"));
  if (!entry) throw notFound(ctx.actor);
  return { ...entry, bytes: await inTurnsIfLarge(entry.size, () => tree.read(entry)) };
}

/** A file for showing to a person: text comes as UTF-8 with secrets masked, and anything else as it is. */
export async function readShown(
  ctx: Context,
  ref: VersionRef,
  path: string,
  target = SOURCE,
  raw: unknown = {},
) {
  const file = await readFile(ctx, ref, path, target, raw);
  if (!isText(file.bytes)) return file;
  const { version } = await findReadableVersion(ctx.hub.db, ctx.actor, ref);
  const mask = await fileMaskerFor(ctx.hub, version);
  return { ...file, bytes: new TextEncoder().encode(mask(file, decodeText(file.bytes))) };
}
