import { LEAVE_OUT } from "@/lib/api/calls/collections";
import { componentId } from "@/lib/core/delivery/selection";
import { groupBy } from "@/lib/core/lists";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { componentsOfVersion } from "@/lib/services/packages/selection";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { ownEntries, resolveCollection } from "../gate/collection";
import type { Entry } from "../gate/entries";
import { lockForEditing, replaceEntries } from "./edit";
import { recordState } from "./states";

/** A package of which nothing would be left leaves the collection. Guards and rules are never left out this way. */
export function leaveOut(ctx: Context, ref: CollectionRef, raw: unknown): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const collection = await lockForEditing(tx, ctx, ref);
    const { components: asked } = parseInput(LEAVE_OUT.body, raw);
    const byPackage = groupBy(asked, (each) => each.package);
    const kept: Entry[] = [];
    for (const entry of ownEntries(await resolveCollection(tx, collection))) {
      const { pkg, version, selection = {} } = entry;
      const ids = new Set(byPackage.get(labelOf(pkg))?.map(({ component }) => component));
      if (!version || ids.size === 0) {
        kept.push(entry);
        continue;
      }
      const components = await componentsOfVersion(tx, version.id);
      const leaving = components
        .filter((each) => !each.restricts && ids.has(componentId(each)))
        .map(componentId);
      const except = [...new Set([...(selection.except ?? []), ...leaving])];
      const stays = (each: (typeof components)[number]) =>
        !except.includes(componentId(each)) &&
        (each.restricts || (selection.only?.includes(componentId(each)) ?? true));
      if (components.some(stays)) kept.push({ ...entry, selection: { ...selection, except } });
    }
    await replaceEntries(tx, collection, kept);
    await tx.record("collection.changed", collection, { leftOut: asked });
    await recordState(tx, ctx, collection, { action: "edited" });
  });
}
