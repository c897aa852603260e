import { and, eq, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { draftFiles, drafts } from "@/db/schema/drafts";
import { versions } from "@/db/schema/packages";
import type { Actor } from "@/lib/core/access/permissions";
import { sortByPath, type TreeEntry, type TreeFile } from "@/lib/core/files/tree";
import { listTree, loadFiles } from "@/lib/services/packages/content/trees";
import { authorize, notFound } from "@/lib/services/platform/authorize";
import type { Hub } from "@/lib/services/platform/hub";
import { isId } from "@/lib/services/platform/input";

/** The actor's own draft, while they may still publish in its team. It stays theirs whatever becomes of its base. */
export async function findDraft(db: Queryable, actor: Actor, id: string, { lock = false } = {}) {
  if (!actor || !isId(id)) throw notFound(actor);
  const query = db
    .select({ draft: drafts, team: teams, base: versions })
    .from(drafts)
    .innerJoin(teams, eq(teams.id, drafts.teamId))
    .leftJoin(versions, eq(versions.id, drafts.baseVersionId))
    .where(and(eq(drafts.id, id), eq(drafts.ownerId, actor.id)));
  const [row] = await (lock ? query.for("no key update", { of: drafts }) : query);
  if (!row) throw notFound(actor);
  const { draft, team, base } = row;
  authorize(actor, "package.publish", { teamId: team.id });
  return { ...draft, team, base };
}

export type Draft = Awaited<ReturnType<typeof findDraft>>;

/** `edited` files are the draft's own; the rest are the base version's, untouched. */
export type DraftEntry = TreeEntry & { readonly edited: boolean };

export async function entriesOfDraft(db: Queryable, draft: Draft): Promise<DraftEntry[]> {
  const base = draft.base ? await listTree(db, draft.base.digest) : [];
  const entries = new Map(base.map((entry) => [entry.path, { ...entry, edited: false }]));
  const { path, mode, sha256 } = draftFiles;
  const size = sql<number>`length(${draftFiles.bytes})`;
  for (const edit of await db
    .select({ path, mode, sha256, size })
    .from(draftFiles)
    .where(eq(draftFiles.draftId, draft.id))) {
    if (edit.sha256) entries.set(edit.path, { ...edit, sha256: edit.sha256, edited: true });
    else entries.delete(edit.path);
  }
  return sortByPath([...entries.values()]);
}

/** Call it under the draft's lock, with entries read under the same lock. */
export async function loadDraftFiles(
  db: Queryable,
  hub: Hub,
  draft: Draft,
  entries: readonly DraftEntry[],
): Promise<TreeFile[]> {
  const files = await loadFiles(
    hub,
    entries.filter((entry) => !entry.edited),
  );
  const edited = new Map(entries.filter((entry) => entry.edited).map((entry) => [entry.path, entry]));
  const onlyOne = entries.length === 1 ? eq(draftFiles.path, entries[0]?.path ?? "") : undefined;
  for (const { path, bytes } of await db
    .select()
    .from(draftFiles)
    .where(and(eq(draftFiles.draftId, draft.id), onlyOne))) {
    const entry = edited.get(path);
    // A copy: the driver's buffers share memory, which would cross to a worker with them.
    if (entry && bytes) files.push({ ...entry, bytes: new Uint8Array(bytes) });
  }
  return sortByPath(files).map(({ path, mode, sha256, size, bytes }) => ({
    path,
    mode,
    sha256,
    size,
    bytes,
  }));
}
