import { type SQL, sql } from "drizzle-orm";
import { pullKeys } from "@/db/schema/collections";
import { bundles, packages } from "@/db/schema/packages";
import { harnessPulls, pulls, refreshes, skillUses } from "@/db/schema/pulls";
import { storable } from "@/lib/services/packages/storable";
import { ownContext } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import type { Usage } from "./tally";

/** Replicas take turns, since each would lock the same rows in an order of its own. */
const SAVE_LOCK = 0x70756c6c;

const iso = (time: number) => new Date(time).toISOString();

/** Any number of rows as one parameter. */
function recordsOf(rows: readonly object[]): SQL {
  return sql`json_to_recordset(${JSON.stringify(rows)}::text::json)`;
}

function addPulls(batch: readonly Usage[]): SQL {
  const rows = batch.flatMap(({ collectionId, credential, userId, pulls }) =>
    [...pulls].map(([bundle, { count, lastAt }]) => ({
      bundle,
      collection: collectionId,
      credential,
      account: userId,
      count,
      at: iso(lastAt),
    })),
  );
  return sql`
    insert into ${pulls} (bundle_id, collection_id, credential, day, user_id, count, last_at)
    select bundle, collection, credential, (at at time zone 'UTC')::date, account, sum(count), max(at)
    from ${recordsOf(rows)}
      as r(bundle uuid, collection uuid, credential text, account uuid, count int, at timestamptz)
    -- Its package may have been deleted since.
    where exists (select from ${bundles} where id = bundle)
    group by 1, 2, 3, 4, 5
    on conflict (bundle_id, collection_id, credential, day) do update
    set count = ${pulls.count} + excluded.count, last_at = greatest(${pulls.lastAt}, excluded.last_at)`;
}

const dayOf = ({ lastAt }: Usage) => iso(lastAt).slice(0, 10);

function addHarnessPulls(batch: readonly Usage[]): SQL {
  const rows = batch.flatMap((usage) =>
    [...usage.byHarness].map(([key, count]) => {
      const [bundle, harness] = key.split(" ");
      return { bundle, harness, collection: usage.collectionId, day: dayOf(usage), count };
    }),
  );
  return sql`
    insert into ${harnessPulls} (bundle_id, collection_id, harness, day, count)
    select bundle, collection, harness, day, sum(count)
    from ${recordsOf(rows)} as r(bundle uuid, collection uuid, harness text, day date, count int)
    where exists (select from ${bundles} where id = bundle and target <> harness)
    group by 1, 2, 3, 4
    on conflict (bundle_id, collection_id, harness, day) do update set count = ${harnessPulls.count} + excluded.count`;
}

function addUses(batch: readonly Usage[]): SQL {
  const rows = batch.flatMap((usage) =>
    [...usage.uses].map(([key, count]) => {
      const [pkg, harness, ...skill] = key.split(" ");
      return {
        pkg,
        harness,
        skill: storable(skill.join(" ")),
        collection: usage.collectionId,
        day: dayOf(usage),
        count,
      };
    }),
  );
  return sql`
    insert into ${skillUses} (package_id, day, skill, collection_id, harness, count)
    select pkg, day, skill, collection, harness, sum(count)
    from ${recordsOf(rows)} as r(pkg uuid, day date, skill text, collection uuid, harness text, count int)
    where exists (select from ${packages} where id = pkg)
    group by 1, 2, 3, 4, 5
    on conflict (package_id, day, skill, collection_id, harness) do update set count = ${skillUses.count} + excluded.count`;
}

function addRefreshes(batch: readonly Usage[]): SQL {
  const rows = batch.flatMap(({ collectionId, credential, refreshes }) =>
    [...refreshes].map(([scope, at]) => ({ collection: collectionId, credential, scope, at: iso(at) })),
  );
  return sql`
    insert into ${refreshes} (collection_id, credential, scope, last_at)
    select collection, credential, scope, max(at)
    from ${recordsOf(rows)} as r(collection uuid, credential text, scope text, at timestamptz)
    group by 1, 2, 3
    on conflict (collection_id, credential, scope) do update
    set last_at = greatest(${refreshes.lastAt}, excluded.last_at)`;
}

function markKeysUsed(batch: readonly Usage[]): SQL {
  const rows = batch.flatMap(({ keyId, firstAt, lastAt }) =>
    keyId ? [{ id: keyId, first: iso(firstAt), last: iso(lastAt) }] : [],
  );
  return sql`
    update ${pullKeys}
    set first_used_at = least(first_used_at, used.first), last_used_at = greatest(last_used_at, used.last)
    from (
      select id, min(first) as first, max(last) as last
      from ${recordsOf(rows)} as r(id uuid, first timestamptz, last timestamptz)
      group by id
    ) used
    where ${pullKeys.id} = used.id`;
}

/** Adds a batch to the stored counts, whole or not at all. */
export function saveUsage(hub: Hub, batch: readonly Usage[]): Promise<void> {
  return inTransaction(ownContext(hub), async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${SAVE_LOCK})`);
    for (const statementFor of [addPulls, addHarnessPulls, addUses, addRefreshes, markKeysUsed])
      await tx.execute(statementFor(batch));
  });
}
