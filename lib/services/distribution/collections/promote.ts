import type { Queryable } from "@/db/client";
import { COMPARE_COLLECTIONS, PROMOTE_COLLECTION } from "@/lib/api/calls/collections";
import type { Selector } from "@/lib/api/selectors";
import type { Actor } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { comparePaths, sha256Hex } from "@/lib/core/files/tree";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { type Collection, findCollection, lockCollection } from "../find-collection";
import type { Entry } from "../gate/entries";
import { type ResolvedEntry, resolveCollection } from "../gate/versions";
import { seesEntry } from "./audience";
import { replaceEntries } from "./edit";
import { refuseIfAutomatic } from "./record";

interface Side {
  readonly selector: Selector;
  readonly version: string | null;
}

/** What promoting would do to one package of the second collection. */
export interface Difference {
  readonly team: string;
  readonly name: string;
  readonly change: "added" | "removed" | "version" | "selector" | "none";
  readonly before: Side | null;
  readonly after: Side | null;
}

function sideOf(entry: ResolvedEntry | undefined): Side | null {
  return entry ? { selector: entry.selector, version: entry.version?.version ?? null } : null;
}

function changeBetween(before: Side | null, after: Side | null): Difference["change"] {
  if (!before) return "added";
  if (!after) return "removed";
  if (before.version !== after.version) return "version";
  const isSame =
    before.selector.kind === after.selector.kind && before.selector.value === after.selector.value;
  return isSame ? "none" : "selector";
}

function differencesOf(current: readonly ResolvedEntry[], proposed: readonly ResolvedEntry[]): Difference[] {
  const byId = (entries: readonly ResolvedEntry[]) => new Map(entries.map((entry) => [entry.pkg.id, entry]));
  const [was, willBe] = [byId(current), byId(proposed)];
  const items = [...new Map([...was, ...willBe])].map(([id, { pkg }]) => {
    const [before, after] = [sideOf(was.get(id)), sideOf(willBe.get(id))];
    return { team: pkg.team, name: pkg.name, change: changeBetween(before, after), before, after };
  });
  return items.sort((a, b) => comparePaths(labelOf(a), labelOf(b)));
}

async function compare(db: Queryable, actor: Actor, from: Collection, to: Collection) {
  const proposed = (await resolveCollection(db, from)).filter(
    ({ obstacle }) => obstacle?.code !== "not_visible",
  );
  const current = (await resolveCollection(db, to)).filter(({ pkg }) => seesEntry(actor, to, pkg));
  const items = differencesOf(current, proposed);
  const fingerprint = sha256Hex(JSON.stringify(items));
  return { proposed, comparison: { from: labelOf(from), to: labelOf(to), items, fingerprint } };
}

export type Comparison = Awaited<ReturnType<typeof compare>>["comparison"];

export async function compareCollections({ hub, actor }: Context, ref: CollectionRef, raw: unknown) {
  const from = await findCollection(hub.db, actor, ref, "collection.read");
  const to = await findCollection(
    hub.db,
    actor,
    parseInput(COMPARE_COLLECTIONS.query, raw).to,
    "collection.read",
  );
  return (await compare(hub.db, actor, from, to)).comparison;
}

function pinned({ pkg, selector, selection, version }: ResolvedEntry): Entry {
  return { pkg, selection, selector: version ? { kind: "pin", value: version.version } : selector };
}

/** Gives another collection this one's entries, and returns what changed there. It keeps its keys and names. */
export function promoteCollection(ctx: Context, ref: CollectionRef, raw: unknown): Promise<Comparison> {
  return inTransaction(ctx, async (tx) => {
    const from = await findCollection(tx, ctx.actor, ref, "collection.read");
    authorize(ctx.actor, "account.read");
    const input = parseInput(PROMOTE_COLLECTION.body, raw);
    const to = await lockCollection(tx, ctx.actor, input.to, "collection.edit");
    refuseIfAutomatic(to);

    const { proposed, comparison } = await compare(tx, ctx.actor, from, to);
    if (input.fingerprint !== undefined && input.fingerprint !== comparison.fingerprint) {
      throw new AppError(
        "conflict",
        "comparison_stale",
        "A collection changed after you compared them. Compare again.",
      );
    }
    const before = await resolveCollection(tx, to);
    await replaceEntries(tx, to, input.pin ? proposed.map(pinned) : proposed);
    const items = differencesOf(before, await resolveCollection(tx, to));
    const changes = items.filter(({ change }) => change !== "none");
    await tx.record("collection.promoted", to, { from: comparison.from, changes });
    return { ...comparison, items };
  });
}
