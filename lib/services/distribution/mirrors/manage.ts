import { and, eq, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { mirrors } from "@/db/schema/mirrors";
import { ADD_MIRROR, CHANGE_MIRROR } from "@/lib/api/calls/mirrors";
import { AppError } from "@/lib/core/errors";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { credentialIn, sealCredential } from "@/lib/services/platform/git/credentials";
import { isId, parseInput } from "@/lib/services/platform/input";
import { checkHost } from "@/lib/services/platform/outbound/allowed-hosts";
import { forgetIntegration } from "@/lib/services/platform/outbound/health";
import { lockCollection } from "../find-collection";
import { integrationOfMirror, labelOfMirror, recordOfMirror } from "./find";
import { enqueuePush } from "./schedule";

const MAX_PER_COLLECTION = 10;

type MirrorRef = CollectionRef & { readonly id: string };

export function addMirror(ctx: Context, ref: CollectionRef, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const collection = await lockCollection(tx, ctx.actor, ref, "team.manage");
    const input = parseInput(ADD_MIRROR.body, raw);
    const { target, branch, overwrite, replaceHistory } = input;
    const url = input.url.address;
    checkHost(ctx.hub.config.allowedHosts, new URL(url));
    const others = await tx.select().from(mirrors).where(eq(mirrors.collectionId, collection.id));
    const bare = (address: string) => address.replace(/\.git$/, "");
    if (others.some((other) => bare(other.url) === bare(url) && other.branch === branch))
      throw new AppError("conflict", "mirror_exists", "The collection is already pushed to this branch.", {
        field: "url",
      });
    if (others.length >= MAX_PER_COLLECTION)
      throw new AppError(
        "conflict",
        "too_many_mirrors",
        `A collection may have ${MAX_PER_COLLECTION} mirrors. Remove one first.`,
      );
    const sealedCredential = await sealCredential(tx, ctx.hub, credentialIn(input));
    const [mirror] = await tx
      .insert(mirrors)
      .values({
        collectionId: collection.id,
        target,
        url,
        branch,
        sealedCredential,
        overwrites: overwrite,
        replacesHistory: replaceHistory,
        dueAt: sql`now()`,
      })
      .returning();
    if (!mirror) throw new Error("Postgres returned no row for a new mirror.");
    await enqueuePush(tx, mirror);
    await tx.record("mirror.created", collection, {
      mirror: labelOfMirror(mirror),
      target,
      overwrite,
      replaceHistory,
    });
    return recordOfMirror(mirror);
  });
}

async function lockMirror(tx: Transaction, { actor }: Context, ref: MirrorRef) {
  const collection = await lockCollection(tx, actor, ref, "team.manage");
  const [mirror] = isId(ref.id)
    ? await tx
        .select()
        .from(mirrors)
        .where(and(eq(mirrors.id, ref.id), eq(mirrors.collectionId, collection.id)))
    : [];
  if (!mirror) throw notFound(actor);
  return { collection, mirror };
}

export function changeMirror(ctx: Context, ref: MirrorRef, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const { collection, mirror } = await lockMirror(tx, ctx, ref);
    const { credential, overwrite, replaceHistory } = parseInput(CHANGE_MIRROR.body, raw);
    const [changed = mirror] = await tx
      .update(mirrors)
      .set({
        sealedCredential: await sealCredential(tx, ctx.hub, credentialIn({ credential })),
        overwrites: mirror.overwrites || overwrite,
        replacesHistory: mirror.replacesHistory || replaceHistory,
        dueAt: sql`now()`,
        failures: 0,
        error: null,
        revision: mirror.revision + 1,
      })
      .where(eq(mirrors.id, mirror.id))
      .returning();
    await enqueuePush(tx, mirror);
    await tx.record("mirror.changed", collection, {
      mirror: labelOfMirror(mirror),
      overwrite,
      replaceHistory,
      newCredential: Boolean(credential),
    });
    return recordOfMirror(changed);
  });
}

export function removeMirror(ctx: Context, ref: MirrorRef): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { collection, mirror } = await lockMirror(tx, ctx, ref);
    await tx.delete(mirrors).where(eq(mirrors.id, mirror.id));
    await forgetIntegration(tx, integrationOfMirror(mirror));
    await tx.record("mirror.removed", collection, { mirror: labelOfMirror(mirror) });
  });
}
