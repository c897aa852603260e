import { sql } from "drizzle-orm";
import { pulls } from "@/db/schema/pulls";
import type { Hub } from "@/lib/services/platform/hub";

const DETAIL_DAYS = 90;

/**
 * Folds the days of each month that ended over 90 days ago into its first day. Who pulled which bundle, how often
 * and when last all stay, since a recall needs them.
 */
export async function rollUpPulls(hub: Hub): Promise<void> {
  await hub.db.execute(sql`
    with folded as (
      delete from ${pulls}
      where day < date_trunc('month', (now() at time zone 'UTC') - make_interval(days => ${DETAIL_DAYS}))::date
        and extract(day from day) > 1
      returning *
    )
    insert into ${pulls} (bundle_id, collection_id, credential, day, user_id, count, last_at)
    select bundle_id, collection_id, credential, date_trunc('month', day::timestamp)::date, user_id,
      sum(count), max(last_at)
    from folded
    group by 1, 2, 3, 4, 5
    on conflict (bundle_id, collection_id, credential, day) do update
    set count = ${pulls.count} + excluded.count, last_at = greatest(${pulls.lastAt}, excluded.last_at)`);
}
