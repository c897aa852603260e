import { eq, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { draftFiles, drafts } from "@/db/schema/drafts";
import { CHANGE_DRAFT_FILE, REMOVE_DRAFT_FILE, WRITE_DRAFT_FILE } from "@/lib/api/calls/publishing";
import { AppError } from "@/lib/core/errors";
import { checkNoCollisions, checkPath, normalisePath, showPath } from "@/lib/core/files/paths";
import {
  entryOf,
  makeFile,
  type TreeEntry,
  type TreeFile,
  totalSize,
  treeDigest,
} from "@/lib/core/files/tree";
import { enforceLimit, type Limits } from "@/lib/core/limits";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import type { UploadBody } from "../publish/spool";
import { type DraftEntry, entriesOfDraft, findDraft, loadDraftFiles } from "./find";

export function checkFits(entries: readonly TreeEntry[], limits: Limits): void {
  for (const { path, size } of entries) {
    checkPath(path, limits);
    enforceLimit(limits, "fileBytes", showPath(path), size);
  }
  checkNoCollisions(entries.map((entry) => entry.path));
  enforceLimit(limits, "packageFiles", "The package", entries.length);
  enforceLimit(limits, "packageBytes", "The package", totalSize(entries));
}

/** `undefined` removes the file. */
export async function putFile(
  tx: Transaction,
  draftId: string,
  path: string,
  file: TreeFile | undefined,
): Promise<void> {
  const content = {
    mode: file?.mode ?? "644",
    sha256: file?.sha256 ?? null,
    bytes: file ? Buffer.from(file.bytes) : null,
  };
  await tx
    .insert(draftFiles)
    .values({ draftId, path, ...content })
    .onConflictDoUpdate({ target: [draftFiles.draftId, draftFiles.path], set: content });
}

/** Two tabs may edit different files freely. Neither overwrites what the other saved to the same one. */
function checkUnchanged(path: string, current: TreeEntry | undefined, replaces: string | undefined): void {
  if (current?.sha256 === replaces) return;
  const what = replaces
    ? `was ${current ? "changed" : "removed"} elsewhere since you opened it`
    : "already exists";
  throw new AppError("conflict", "draft_conflict", `"${showPath(path)}" ${what}.`, {
    path,
    current: current?.sha256 ?? null,
  });
}

type Edit = (
  current: DraftEntry | undefined,
  read: () => Promise<TreeFile[]>,
) => Promise<TreeFile | undefined>;

function editFile(ctx: Context, id: string, path: string, replaces: string | undefined, edit: Edit) {
  return inTransaction(ctx, async (tx) => {
    const draft = await findDraft(tx, ctx.actor, id, { lock: true });
    const entries = await entriesOfDraft(tx, draft);
    const current = entries.find((entry) => entry.path === path);
    const next = await edit(current, () => loadDraftFiles(tx, ctx.hub, draft, current ? [current] : []));
    // A save that is sent again, because its answer was lost, is no conflict.
    const isRepeat =
      next && next.path === path && next.sha256 === current?.sha256 && next.mode === current.mode;
    if (!isRepeat) checkUnchanged(path, current, replaces);

    const others = entries.filter((entry) => entry !== current);
    if (next)
      checkUnchanged(
        next.path,
        others.find((entry) => entry.path === next.path),
        undefined,
      );
    const after = next ? [...others, next] : others;
    checkFits(after, ctx.hub.config.limits);
    if (next?.path !== path) await putFile(tx, id, path, undefined);
    if (next) await putFile(tx, id, next.path, next);
    await tx.update(drafts).set({ updatedAt: sql`now()` }).where(eq(drafts.id, id));
    return { file: next ? entryOf(next) : null, digest: treeDigest(after) };
  });
}

async function readAll(path: string, body: UploadBody, limits: Limits): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body.chunks) {
    size += chunk.length;
    enforceLimit(limits, "fileBytes", showPath(path), Math.max(size, body.size ?? 0));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Saves one file. It keeps its mode, and every other file its bytes. */
export async function writeDraftFile(
  ctx: Context,
  id: string,
  written: string,
  body: UploadBody,
  raw: unknown = {},
) {
  await findDraft(ctx.hub.db, ctx.actor, id);
  const { replaces, mode } = parseInput(WRITE_DRAFT_FILE.query, raw);
  const path = normalisePath(written);
  const bytes = await readAll(path, body, ctx.hub.config.limits);
  return editFile(ctx, id, path, replaces, async (current) => makeFile(path, bytes, mode ?? current?.mode));
}

/** Renames a file, or changes its mode. */
export async function changeDraftFile(ctx: Context, id: string, written: string, raw: unknown) {
  const { replaces, mode, moveTo = written } = parseInput(CHANGE_DRAFT_FILE.body, raw);
  return editFile(ctx, id, normalisePath(written), replaces, async (_, read) => {
    const [file] = await read();
    return file && { ...file, path: normalisePath(moveTo), mode: mode ?? file.mode };
  });
}

export async function removeDraftFile(ctx: Context, id: string, written: string, raw: unknown) {
  const { replaces } = parseInput(REMOVE_DRAFT_FILE.query, raw);
  return editFile(ctx, id, normalisePath(written), replaces, async () => undefined);
}
