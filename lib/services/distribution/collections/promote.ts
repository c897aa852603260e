import type { Queryable } from "@/db/client";
import { COMPARE_COLLECTIONS, PROMOTE_COLLECTION } from "@/lib/api/calls/collections";
import type { Actor } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { sha256Hex } from "@/lib/core/text/hash";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { type Collection, findCollection, lockCollection } from "../find-collection";
import { ownEntries, resolveCollection } from "../gate/collection";
import type { Entry } from "../gate/entries";
import type { ResolvedEntry } from "../gate/versions";
import { type Difference, differencesWith } from "./differences";
import { replaceEntries } from "./edit";
import { refuseIfAutomatic } from "./record";
import { recordState } from "./states";

function pinned({ pkg, selector, selection, version }: ResolvedEntry): Entry {
  return { pkg, selection, selector: version ? { kind: "pin", value: version.version } : selector };
}

async function compare(db: Queryable, actor: Actor, from: Collection, to: Collection, pin: boolean) {
  const tried = ownEntries(await resolveCollection(db, from)).filter(
    ({ obstacle }) => obstacle?.code !== "not_visible",
  );
  const triedVersions = new Map(tried.map(({ pkg, version }) => [labelOf(pkg), version?.version]));
  function warnIfUntried(item: Difference): Difference {
    const [version, triedVersion] = [item.after?.version, triedVersions.get(labelOf(item))];
    if (!version || version === triedVersion) return item;
    const warning = `${labelOf(from)} delivers ${triedVersion ?? "nothing of it"}, but under its team's policy ${labelOf(to)} would deliver ${version}.`;
    return { ...item, warning };
  }
  const itemsWith = async (entries: readonly Entry[]) =>
    (await differencesWith(db, actor, to, entries)).map(warnIfUntried);

  // A caller may compare first, and choose to pin afterwards.
  const unpinned = await itemsWith(tried);
  const fingerprint = sha256Hex(JSON.stringify([unpinned, [...triedVersions]]));
  const proposed = pin ? tried.map(pinned) : tried;
  const items = pin ? await itemsWith(proposed) : unpinned;
  return { proposed, comparison: { from: labelOf(from), to: labelOf(to), items, fingerprint } };
}

export type Comparison = Awaited<ReturnType<typeof compare>>["comparison"];

export async function compareCollections({ hub, actor }: Context, ref: CollectionRef, raw: unknown) {
  const from = await findCollection(hub.db, actor, ref, "collection.read");
  const input = parseInput(COMPARE_COLLECTIONS.query, raw);
  const to = await findCollection(hub.db, actor, input.to, "collection.read");
  return (await compare(hub.db, actor, from, to, input.pin)).comparison;
}

/** Gives another collection this one's entries, and returns what changed there. It keeps its keys and names. */
export function promoteCollection(ctx: Context, ref: CollectionRef, raw: unknown): Promise<Comparison> {
  return inTransaction(ctx, async (tx) => {
    const from = await findCollection(tx, ctx.actor, ref, "collection.read");
    authorize(ctx.actor, "account.read");
    const input = parseInput(PROMOTE_COLLECTION.body, raw);
    const to = await lockCollection(tx, ctx.actor, input.to, "collection.edit");
    refuseIfAutomatic(to);

    const { proposed, comparison } = await compare(tx, ctx.actor, from, to, input.pin);
    if (input.fingerprint !== undefined && input.fingerprint !== comparison.fingerprint) {
      throw new AppError(
        "conflict",
        "comparison_stale",
        "A collection changed after you compared them. Check the new comparison, then decide again.",
      );
    }
    await replaceEntries(tx, to, proposed);
    const changes = comparison.items.filter(({ change }) => change !== "none");
    await tx.record("collection.promoted", to, { from: comparison.from, changes });
    await recordState(tx, ctx, to, { action: "promoted", subject: comparison.from });
    return comparison;
  });
}
