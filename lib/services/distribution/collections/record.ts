import { can } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { ALL, marketplaceNameOf } from "@/lib/services/identity/teams/collection-names";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import { type Collection, collectionResource } from "../find-collection";

/** A collection as callers see it, without its entries. */
export function summaryOf({ actor, url }: Context, collection: Collection) {
  const { team, name, description, visibility, createdAt } = collection;
  const resource = collectionResource(collection);
  return {
    team,
    name,
    description,
    visibility,
    createdAt,
    /** It follows the team's packages by itself, so it has no entries to edit. */
    automatic: name === ALL,
    marketplace: marketplaceNameOf(collection),
    url: `${url}/c/${team}/${name}`,
    may: {
      edit: can(actor, "collection.edit", resource),
      createKey: can(actor, "key.create", resource),
      createServiceKey: can(actor, "team.manage", resource),
    },
  };
}

export type CollectionSummary = ReturnType<typeof summaryOf>;

export function refuseIfAutomatic(collection: Collection): void {
  if (collection.name !== ALL) return;
  const message = `${labelOf(collection)} always gives the team each of its packages at the newest approved version. Copy it to get a collection that you can change.`;
  throw new AppError("conflict", "collection_automatic", message);
}
