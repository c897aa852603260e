import { and, desc, eq, lt } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { collectionStates } from "@/db/schema/collections";
import { GET_COLLECTION_HISTORY, RESTORE_COLLECTION } from "@/lib/api/calls/collections";
import type { Actor } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { authorize, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { pageById } from "@/lib/services/platform/paging";
import { type Collection, findCollection, readersMaySee, selectCollections } from "../find-collection";
import type { Entry } from "../gate/entries";
import { seesEntry } from "./audience";
import { differencesWith } from "./differences";
import { lockForEditing, replaceEntries } from "./edit";
import { visibleCollections } from "./list";
import { changedPairs, loadEntries, recordState } from "./states";

function asked(entry?: Entry) {
  return entry ? { selector: entry.selector, selection: entry.selection ?? {} } : null;
}

/** Who changed which entries, newest first. It names only the packages and collections that the caller may see. */
export async function collectionHistory(
  { hub: { db }, actor }: Context,
  ref: CollectionRef,
  raw: unknown = {},
) {
  const collection = await findCollection(db, actor, ref, "collection.read");
  authorize(actor, "account.read");
  const { cursor, limit } = parseInput(GET_COLLECTION_HISTORY.query, raw);
  const { id, at, cause, entries } = collectionStates;
  const states = await db
    .select({ id, at, cause, entries, changedBy: { id: users.id, name: users.name } })
    .from(collectionStates)
    .leftJoin(users, eq(users.id, collectionStates.changedBy))
    .where(
      and(
        eq(collectionStates.collectionId, collection.id),
        cursor === undefined ? undefined : lt(id, cursor),
      ),
    )
    .orderBy(desc(id))
    .limit(limit + 1);
  const entriesIn = await loadEntries(db, states);
  const readable = new Set(
    (await selectCollections(db, visibleCollections(actor))).map((each) => labelOf(each)),
  );

  const items = states.map((state, index) => {
    const { action, subject = "" } = state.cause;
    const changes = changedPairs(entriesIn(states[index + 1]), entriesIn(state))
      .filter(({ pkg }) => seesEntry(actor, collection, pkg))
      .map(({ pkg: { team, name }, before, after }) => ({
        team,
        name,
        before: asked(before),
        after: asked(after),
      }));
    const from = readable.has(subject) ? subject : null;
    const restored = action === "restored" ? Number(subject) : null;
    return { id: state.id, at: state.at, changedBy: state.changedBy, action, from, restored, changes };
  });
  return pageById(items, limit);
}

async function findState(db: Queryable, actor: Actor, collection: Collection, id: number) {
  const [state] = await db
    .select()
    .from(collectionStates)
    .where(and(eq(collectionStates.collectionId, collection.id), eq(collectionStates.id, id)));
  if (!state) throw notFound(actor);
  const entries = (await loadEntries(db, [state]))(state);
  return { at: state.at, entries, items: await differencesWith(db, actor, collection, entries) };
}

/** What going back to a state would change in the entries. */
export async function compareWithState({ hub: { db }, actor }: Context, ref: CollectionRef, id: number) {
  const collection = await findCollection(db, actor, ref, "collection.edit");
  if (!Number.isSafeInteger(id)) throw notFound(actor);
  const { at, items } = await findState(db, actor, collection, id);
  return { at, items };
}

/** Gives the collection the entries that it once had. That is a new state, so it can be undone too. */
export function restoreCollection(ctx: Context, ref: CollectionRef, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const collection = await lockForEditing(tx, ctx, ref);
    const { state, without } = parseInput(RESTORE_COLLECTION.body, raw);
    const { entries, items } = await findState(tx, ctx.actor, collection, state);
    const refused = items.flatMap((item) => (item.change === "refused" ? labelOf(item) : []));
    if (refused.some((label) => !without.includes(label))) {
      const message = `Not every reader of ${labelOf(collection)} may see ${refused.join(", ")} now. Widen the visibility of each, or go back without it.`;
      throw new AppError("conflict", "package_not_visible", message, { packages: refused });
    }
    const kept = entries.filter(({ pkg }) => readersMaySee(collection, pkg));
    await replaceEntries(tx, collection, kept);
    await tx.record("collection.restored", collection, { state, without: refused });
    await recordState(tx, ctx, collection, { action: "restored", subject: String(state) });
    return { items };
  });
}
