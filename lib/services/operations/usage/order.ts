import { sql } from "drizzle-orm";
import { bundles, packages, versions } from "@/db/schema/packages";
import { pulls, skillUses } from "@/db/schema/pulls";

const DAYS = sql.raw("30");

/** Orders packages by their uses in the last 30 days, and then by their pulls. */
export const MOST_USED_FIRST = [
  sql`(select sum(u.count) from ${skillUses} u where u.package_id = ${packages.id} and u.day > current_date - ${DAYS}) desc nulls last`,
  sql`(select sum(p.count) from ${pulls} p
    join ${bundles} b on b.id = p.bundle_id join ${versions} v on v.id = b.version_id
    where v.package_id = ${packages.id} and p.day > current_date - ${DAYS}) desc nulls last`,
];
