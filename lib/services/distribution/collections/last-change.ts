import { sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { collectionEntries, collections } from "@/db/schema/collections";
import { changeLog } from "@/db/schema/hub";
import { packages } from "@/db/schema/packages";
import { ALL } from "@/lib/services/identity/teams/collection-names";
import { EVERYTHING, packagesOfTeam } from "@/lib/services/platform/events/change-log";
import type { Collection } from "../find-collection";
import { asksForDependents } from "./list";

/** The changes that concern a collection, apart from those to the packages that it names. */
export function concernsOfCollection({ id, name, teamId }: Collection): string[] {
  return [id, teamId, ...(name === ALL ? [packagesOfTeam(teamId)] : [])];
}

/**
 * The number of the last change that concerns what the collection delivers. If the log no longer has one, it is the
 * log's oldest, since any change before that may have. With dependencies, any change counts.
 */
export async function lastChangeTo(db: Queryable, collection: Collection): Promise<number> {
  const own = [EVERYTHING, ...concernsOfCollection(collection)];
  const [row] = await db.execute<{ number: string }>(sql`
    select coalesce(
      (select number from ${changeLog}, json_array_elements_text(concerns) concern
        where concern = any(${sql.param(own)}::text[])
          or concern in (select package_id::text from ${collectionEntries} where collection_id = ${collection.id})
          or concern in (select id::text from ${packages} where ${collection.name === ALL} and shared_with @> array[${collection.teamId}::uuid])
          or exists (select from ${collections} where id = ${collection.id} and ${asksForDependents})
        order by number desc limit 1),
      (select min(number) from ${changeLog}),
      0
    ) as number`);
  return Number(row?.number);
}
