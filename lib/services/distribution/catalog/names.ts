import { and, eq, ne } from "drizzle-orm";
import { batchesOf } from "@/db/batches";
import type { Queryable } from "@/db/client";
import { allottedNames } from "@/db/schema/collections";
import { prefixedName } from "@/lib/core/delivery/prefixed-name";
import { groupBy } from "@/lib/core/lists";
import { ownContext } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { lockCollectionRow } from "../find-collection";
import type { EntryPackage } from "../gate/entries";

export interface Claim {
  readonly pkg: Pick<EntryPackage, "id" | "team" | "name">;
  readonly ownName: string;
}

export type NameOf = (claim: Claim) => string;

function keyOf(packageId: string, ownName: string): string {
  return `${packageId} ${ownName}`;
}

async function storedNames(db: Queryable, collectionId: string, kind: string): Promise<Map<string, string>> {
  const rows = await db
    .select({ name: allottedNames.name, packageId: allottedNames.packageId, ownName: allottedNames.ownName })
    .from(allottedNames)
    .where(and(eq(allottedNames.collectionId, collectionId), eq(allottedNames.kind, kind)));
  return new Map(rows.map(({ name, packageId, ownName }) => [keyOf(packageId, ownName), name]));
}

function allotMissing(names: Map<string, string>, claims: readonly Claim[]) {
  const taken = new Set(names.values());
  const added: { name: string; packageId: string; ownName: string }[] = [];
  const isOpen = ({ pkg, ownName }: Claim) => !names.has(keyOf(pkg.id, ownName));
  const allot = ({ pkg, ownName }: Claim, name: string) => {
    names.set(keyOf(pkg.id, ownName), name);
    taken.add(name);
    added.push({ name, packageId: pkg.id, ownName });
  };
  // Bare names first, so that a prefixed name never takes what another claim is called.
  for (const claim of claims) if (isOpen(claim) && !taken.has(claim.ownName)) allot(claim, claim.ownName);
  for (const claim of claims) if (isOpen(claim)) allot(claim, prefixedName(claim, taken));
  return added;
}

/** Gives each claim its permanent name in the collection. Of two claims to one name, the earlier keeps it. */
export async function allotNames(
  hub: Hub,
  collectionId: string,
  kind: string,
  claims: readonly Claim[],
): Promise<NameOf> {
  let names = await storedNames(hub.db, collectionId, kind);
  if (claims.some(({ pkg, ownName }) => !names.has(keyOf(pkg.id, ownName)))) {
    names = await inTransaction(ownContext(hub), async (tx) => {
      await lockCollectionRow(tx, collectionId);
      const current = await storedNames(tx, collectionId, kind);
      for (const batch of batchesOf(allotMissing(current, claims))) {
        await tx.insert(allottedNames).values(batch.map((row) => ({ ...row, collectionId, kind })));
      }
      return current;
    });
  }
  return ({ pkg, ownName }) => {
    const name = names.get(keyOf(pkg.id, ownName));
    if (name === undefined) throw new Error(`No ${kind} name was claimed for ${ownName}.`);
    return name;
  };
}

/** By package id, the skills that the collection serves under another name than their own. */
export async function prefixedSkills(
  db: Queryable,
  collectionId: string,
): Promise<Map<string, Record<string, string>>> {
  const { kind, name, ownName } = allottedNames;
  const rows = await db
    .select()
    .from(allottedNames)
    .where(and(eq(allottedNames.collectionId, collectionId), eq(kind, "skill"), ne(name, ownName)));
  const byPackage = [...groupBy(rows, (row) => row.packageId)];
  return new Map(
    byPackage.map(([id, own]) => [id, Object.fromEntries(own.map((row) => [row.ownName, row.name]))]),
  );
}
