import { and, eq, inArray, isNotNull, isNull, lte, notInArray, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import type { Queryable } from "@/db/client";
import { jobs } from "@/db/schema/hub";

/** Each kind of job, with its payload. */
export interface JobPayloads {
  render: { versionId: string };
  rederive: Record<string, never>;
  reset_link: { email: string; address?: string };
  sign: Record<string, never>;
  tidy: Record<string, never>;
  sync: { sourceId: string };
  mirror: { mirrorId: string };
  poll: Record<string, never>;
  announce: { batch: string };
  webhook: { deliveryId: number };
  mail: { id: string; to: string; subject: string; text: string };
}

export type JobKind = keyof JobPayloads;
export type Job = typeof jobs.$inferSelect;

export const LEASE_SECONDS = 60;
export const MAX_ATTEMPTS = 8;

export const inSeconds = (seconds: number) => sql`now() + make_interval(secs => ${seconds})`;

interface Placement {
  /** Names what the job waits on, such as one receiver. */
  readonly lane?: string;
  /** While a job with this key waits or runs, no second one is added. */
  readonly key?: string;
}

/** Pass the transaction of whatever causes the job, so that both happen or neither. */
export async function enqueue<K extends JobKind>(
  db: Queryable,
  kind: K,
  payload: JobPayloads[K],
  { lane, key }: Placement = {},
): Promise<void> {
  await db
    .insert(jobs)
    .values({ kind, payload, lane, key })
    .onConflictDoUpdate({
      target: jobs.key,
      set: { failedAt: null, attempts: 0, runAt: sql`now()` },
      setWhere: isNotNull(jobs.failedAt),
    });
}

/** Makes a repeating job due now. All replicas share the one row. */
export async function schedule(db: Queryable, kind: JobKind, everySeconds: number, lane = ""): Promise<void> {
  await db
    .insert(jobs)
    .values({ kind, key: kind, payload: {}, everySeconds, lane })
    .onConflictDoUpdate({
      target: jobs.key,
      set: { everySeconds, runAt: sql`now()` },
      setWhere: eq(jobs.attempts, 0),
    });
}

/** Takes only kinds that this release knows: a newer replica may have queued others. */
export async function claimJob(
  db: Queryable,
  kinds: readonly string[],
  busyLanes: readonly string[] = [],
): Promise<Job | undefined> {
  const due = db
    .select({ id: jobs.id })
    .from(jobs)
    .where(
      and(
        isNull(jobs.failedAt),
        lte(jobs.runAt, sql`now()`),
        inArray(jobs.kind, [...kinds]),
        notInArray(jobs.lane, [...busyLanes]),
      ),
    )
    .orderBy(jobs.runAt, jobs.id)
    .limit(1)
    .for("update", { skipLocked: true });
  const [job] = await db
    .update(jobs)
    .set({ runAt: inSeconds(LEASE_SECONDS), attempts: sql`${jobs.attempts} + 1` })
    .where(eq(jobs.id, sql`(${due})`))
    .returning();
  return job;
}

/** Matches the job only while this claim is its latest. */
const stillClaimed = (job: Job) => and(eq(jobs.id, job.id), eq(jobs.attempts, job.attempts));

async function updateClaimed(db: Queryable, job: Job, values: PgUpdateSetSource<typeof jobs>): Promise<void> {
  await db.update(jobs).set(values).where(stillClaimed(job));
}

export function extendLease(db: Queryable, job: Job): Promise<void> {
  return updateClaimed(db, job, { runAt: inSeconds(LEASE_SECONDS) });
}

export async function completeJob(db: Queryable, job: Job): Promise<void> {
  if (job.everySeconds === null) await db.delete(jobs).where(stillClaimed(job));
  else await updateClaimed(db, job, { runAt: inSeconds(job.everySeconds), attempts: 0, lastError: null });
}

/** Hands back a job that shutdown interrupted. That is not a failed attempt. */
export function releaseJob(db: Queryable, job: Job): Promise<void> {
  return updateClaimed(db, job, { runAt: sql`now()`, attempts: job.attempts - 1 });
}

/** Tries again after 4 s, 16 s and so on up to an hour. A repeating job never gives up. */
export async function failJob(db: Queryable, job: Job, lastError: string): Promise<void> {
  const givesUp = job.everySeconds === null && job.attempts >= MAX_ATTEMPTS;
  const runAt = inSeconds(Math.min(4 ** job.attempts, 3600));
  await updateClaimed(db, job, { runAt, lastError, failedAt: givesUp ? sql`now()` : null });
}
