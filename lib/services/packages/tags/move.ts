import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { tagMoves, tags } from "@/db/schema/tags";
import { MOVE_TAG } from "@/lib/api/calls/tags";
import { TagName } from "@/lib/api/selectors";
import { AppError } from "@/lib/core/errors";
import { inWords } from "@/lib/core/publishing/version-states";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { type EventTransaction, inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { findVersion, lockPackage, type Package, type Version } from "../find";
import { type Tag, type TagRef, tagsOf } from "./list";

async function recordMove(
  tx: EventTransaction,
  ctx: Context,
  pkg: Package,
  tag: string,
  from?: Tag,
  to?: Version,
) {
  if (!ctx.actor) throw notFound(ctx.actor);
  await tx
    .insert(tagMoves)
    .values({ packageId: pkg.id, name: tag, versionId: to?.id, movedBy: ctx.actor.id });
  const details = { tag, from: from?.version ?? null, to: to?.version ?? null };
  await tx.record(to ? "tag.moved" : "tag.removed", pkg, details);
}

/** Makes a tag, or moves it. Every collection that follows it delivers the version at once. */
export function moveTag(ctx: Context, ref: TagRef, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const pkg = await lockPackage(tx, ctx.actor, ref, "package.curate");
    const { tag } = parseInput(z.object({ tag: TagName }), ref);
    const input = parseInput(MOVE_TAG.body, raw);
    const { version } = await findVersion(tx, ctx.actor, { ...ref, ...input }, "version.read");
    if (version.state !== "approved") {
      const message = `${labelOf(pkg, version)} is ${inWords(version.state)}, and a tag names an approved version.`;
      throw new AppError("conflict", "not_approved", message, { field: "version", state: version.state });
    }

    const from = (await tagsOf(tx, pkg.id)).find(({ name }) => name === tag);
    if (from?.version !== version.version) {
      await tx
        .insert(tags)
        .values({ packageId: pkg.id, name: tag, versionId: version.id })
        .onConflictDoUpdate({
          target: [tags.packageId, tags.name],
          set: { versionId: version.id, movedAt: sql`now()` },
        });
      await recordMove(tx, ctx, pkg, tag, from, version);
    }
    return { name: tag, version: version.version, previous: from?.version ?? null };
  });
}

/** Every collection that follows the tag withdraws the package. */
export function removeTag(ctx: Context, ref: TagRef): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const pkg = await lockPackage(tx, ctx.actor, ref, "package.curate");
    const from = (await tagsOf(tx, pkg.id)).find(({ name }) => name === ref.tag);
    if (!from) throw notFound(ctx.actor);
    await tx.delete(tags).where(and(eq(tags.packageId, pkg.id), eq(tags.name, from.name)));
    await recordMove(tx, ctx, pkg, from.name, from);
  });
}
