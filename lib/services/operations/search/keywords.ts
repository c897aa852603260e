import { count, desc, eq, sql } from "drizzle-orm";
import { packages } from "@/db/schema/packages";
import { searchEntries } from "@/db/schema/search";
import { visiblePackages } from "@/lib/services/packages/visible";
import type { Context } from "@/lib/services/platform/context";
import { authorizeSearch } from "./search";

const SHOWN = 40;
/** The counts come from this many of the newest packages, so that a large hub's home page stays quick. */
const SAMPLED = 2000;

/** The commonest keywords of the packages that the caller may see. */
export async function listKeywords(ctx: Context) {
  await authorizeSearch(ctx);
  const { db } = ctx.hub;
  const newest = db
    .select({ keywords: searchEntries.keywords })
    .from(packages)
    .innerJoin(searchEntries, eq(searchEntries.packageId, packages.id))
    .where(visiblePackages(ctx.actor))
    .orderBy(desc(packages.updatedAt))
    .limit(SAMPLED)
    .as("newest");
  const keyword = sql<string>`keyword`;
  const items = await db
    .select({ keyword, packages: count() })
    .from(newest)
    .crossJoin(sql`unnest(${newest.keywords}) as keyword`)
    .groupBy(keyword)
    .orderBy(desc(count()), keyword)
    .limit(SHOWN);
  return { items };
}
