import { eq, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { collections } from "@/db/schema/collections";
import { AppError } from "@/lib/core/errors";
import { usableMarketplaceName } from "@/lib/harnesses/serve/connecting";

/** The collection that every team has: each of its packages at the newest approved version. */
export const ALL = "all";

export interface CollectionRef {
  readonly team: string;
  readonly name: string;
}

export function marketplaceNameOf({
  team,
  name,
  marketplace,
}: CollectionRef & { readonly marketplace: string | null }): string {
  return marketplace ?? usableMarketplaceName(`${team}-${name}`);
}

/**
 * `a-b/c` and `a/b-c` would be one marketplace to a harness, which keeps one of each name. A deleted collection
 * counts, since machines still hold its name. The refusal does not say whose the name is.
 */
export async function claimMarketplaceName(tx: Transaction, ref: CollectionRef, field: string) {
  const marketplace = marketplaceNameOf({ ...ref, marketplace: null });
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`marketplace ${marketplace}`}))`);
  const known = await tx
    .select({ team: teams.slug, name: collections.name, marketplace: collections.marketplace })
    .from(collections)
    .innerJoin(teams, eq(teams.id, collections.teamId));
  const isAnother = ({ team, name }: CollectionRef) => team !== ref.team || name !== ref.name;
  if (!known.some((other) => isAnother(other) && marketplaceNameOf(other) === marketplace)) return;
  const message = `Harnesses would know ${ref.team}/${ref.name} as the marketplace ${marketplace}, and that name is taken. Choose another name.`;
  throw new AppError("conflict", "marketplace_name_taken", message, { field });
}
