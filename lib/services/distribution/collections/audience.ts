import { eq } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { servedNames } from "@/db/schema/collections";
import { type Actor, can, VISIBILITIES, type Visibility } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { labelOf } from "@/lib/services/platform/labels";
import { listedNames } from "../catalog/served";
import { type Collection, collectionResource, readersMaySee } from "../find-collection";
import { type EntryPackage, entriesOf } from "../gate/entries";

type Seen = Pick<EntryPackage, "team" | "name" | "teamId" | "visibility" | "sharedWith">;

export function seesPackage(actor: Actor, { teamId, visibility, sharedWith }: Seen): boolean {
  return can(actor, "package.read", { teamId, visibility, sharedWith });
}

/** An entry whose package was since narrowed stays in sight of the collection's editors, who must remove it. */
export function seesEntry(actor: Actor, collection: Collection, pkg: Seen): boolean {
  return seesPackage(actor, pkg) || can(actor, "collection.edit", collectionResource(collection));
}

export function checkReadersMaySee(collection: Collection, held: readonly Seen[]): void {
  const narrower = held.filter((pkg) => !readersMaySee(collection, pkg)).map((pkg) => labelOf(pkg));
  if (narrower.length === 0) return;
  const which = narrower.length === 1 ? narrower[0] : `${narrower[0]} and ${narrower.length - 1} more`;
  const message = `Not every reader of ${labelOf(collection)} may see ${which}. Widen the package's visibility, or leave it out.`;
  throw new AppError("conflict", "package_not_visible", message, { packages: narrower });
}

/** New readers would learn every name that the collection lists, the emptied ones too. */
export async function checkWidening(tx: Transaction, collection: Collection, visibility: Visibility) {
  if (VISIBILITIES.indexOf(visibility) <= VISIBILITIES.indexOf(collection.visibility)) return;
  const widened = { ...collection, visibility };
  const held = (await entriesOf(tx, collection)).map(({ pkg }) => pkg);
  checkReadersMaySee(widened, held);

  const listed = await listedNames(tx, eq(servedNames.collectionId, collection.id));
  const secret = listed.find(({ pkg }) => !readersMaySee(widened, pkg));
  if (!secret) return;
  const message = `${labelOf(collection)} has served ${labelOf(secret.pkg)}, which its new readers may not see, and still lists the name. Use a collection of another name.`;
  throw new AppError("conflict", "package_not_visible", message, { packages: [labelOf(secret.pkg)] });
}
