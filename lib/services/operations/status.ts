import { and, desc, eq, isNotNull, isNull, lt, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { isActivePerson, users } from "@/db/schema/accounts";
import { blobs } from "@/db/schema/content";
import { jobs } from "@/db/schema/hub";
import { analyses, packages, versions } from "@/db/schema/packages";
import { ANALYSIS_REVISION } from "@/lib/harnesses";
import { version as release } from "@/package.json";
import { authorize } from "../platform/authorize";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import { causeOf } from "../platform/outbound/health";

/** The numbers that say whether the hub keeps up. They are the same on every replica. */
export async function readBacklog(db: Queryable) {
  const isDue = sql`${jobs.failedAt} is null and ${jobs.runAt} <= now()`;
  const [queue] = await db
    .select({
      jobsDue: sql`count(*) filter (where ${isDue})`.mapWith(Number),
      jobsFailed: sql`count(${jobs.failedAt})`.mapWith(Number),
      oldestDueSeconds:
        sql`coalesce(extract(epoch from now() - min(${jobs.runAt}) filter (where ${isDue})), 0)`.mapWith(
          Number,
        ),
    })
    .from(jobs);
  return {
    jobsDue: queue?.jobsDue ?? 0,
    jobsFailed: queue?.jobsFailed ?? 0,
    oldestDueSeconds: queue?.oldestDueSeconds ?? 0,
    versionsPending: await db.$count(
      versions,
      and(eq(versions.state, "pending"), isNull(versions.supersededBy)),
    ),
    versionsOutdated: await db.$count(analyses, lt(analyses.revision, ANALYSIS_REVISION)),
  };
}

async function probe(check: () => Promise<unknown>) {
  const began = performance.now();
  const cause = await check().then(() => null, causeOf);
  return { ok: cause === null, cause, ms: Math.round(performance.now() - began) };
}

export async function getStatus({ hub, actor }: Context) {
  authorize(actor, "hub.manage");
  const { db } = hub;
  const [server] = await db.execute<{ version: string; bytes: string }>(
    sql`select current_setting('server_version') as version, pg_database_size(current_database()) as bytes`,
  );
  const [stored] = await db
    .select({
      files: sql`count(*)`.mapWith(Number),
      bytes: sql`coalesce(sum(${blobs.size}), 0)`.mapWith(Number),
    })
    .from(blobs);
  const { id, kind, attempts, lastError, failedAt } = jobs;
  return {
    /** The replica that answered. */
    process: {
      release,
      node: process.versions.node,
      startedAt: new Date(Date.now() - process.uptime() * 1000),
      memoryBytes: process.memoryUsage.rss(),
    },
    database: {
      ...(await probe(() => db.execute(sql`select 1`))),
      version: server?.version,
      bytes: Number(server?.bytes),
    },
    storage: {
      ...(await probe(() => hub.blobs.ping())),
      files: stored?.files ?? 0,
      bytes: stored?.bytes ?? 0,
    },
    content: {
      people: await db.$count(users, isActivePerson),
      packages: await db.$count(packages),
      versions: await db.$count(versions),
    },
    backlog: await readBacklog(db),
    failingJobs: await db
      .select({ id, kind, attempts, lastError, failedAt })
      .from(jobs)
      .where(isNotNull(lastError))
      .orderBy(desc(id))
      .limit(20),
  };
}

/** Gives the jobs that gave up a fresh start. */
export async function retryFailedJobs(ctx: Context) {
  authorize(ctx.actor, "hub.manage");
  return inTransaction(ctx, async (tx) => {
    const retried = await tx
      .update(jobs)
      .set({ failedAt: null, attempts: 0, runAt: sql`now()` })
      .where(isNotNull(jobs.failedAt))
      .returning({ id: jobs.id });
    await tx.record("hub.jobs_retried", null, { jobs: retried.length });
    return { retried: retried.length };
  });
}
