// An upload that is answered as soon as its bytes have arrived. Its sender asks for its progress and result.

import { randomUUID } from "node:crypto";
import { setInterval } from "node:timers/promises";
import { and, desc, eq, getTableColumns, isNotNull, lt, or, sql } from "drizzle-orm";
import { teams } from "@/db/schema/accounts";
import { uploads } from "@/db/schema/uploads";
import type { GET_UPLOAD } from "@/lib/api/calls/publishing";
import type { ResponseOf } from "@/lib/api/contract";
import { can } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import type { UploadStage } from "@/lib/core/publishing/upload-stages";
import { authorize, authorizedAccount, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import { isId } from "@/lib/services/platform/input";
import { inSeconds } from "@/lib/services/platform/job-queue";
import { newProgress, type Progress, readProgress } from "@/lib/services/platform/tasks/progress";
import { type UploadBody, withSpooled } from "./spool";
import { admitUpload, publishSpooled } from "./upload";

const SAVE_EVERY_MS = 400;
/** Without a sign of life for this long, the replica that had the upload has stopped. */
const SILENT_SECONDS = 60;
const KEPT_SECONDS = 24 * 3600;
/** Each holds a file on disk, and no connection that would limit their number. */
const MAX_RUNNING = 5;
const LISTED = 10;

type Result = Pick<ResponseOf<typeof GET_UPLOAD>, "report" | "problem">;

const INTERRUPTED = {
  status: 503,
  code: "upload_interrupted",
  detail: "The hub stopped while it worked on this upload. Send it again: nothing is added twice.",
};

const { report, problem, updatedAt } = getTableColumns(uploads);
const isSilent = lt(updatedAt, inSeconds(-SILENT_SECONDS));
const state = sql<"running" | "done" | "failed">`case
  when ${isNotNull(report)} then 'done' when ${or(isNotNull(problem), isSilent)} then 'failed' else 'running' end`;

const RECORD = {
  id: uploads.id,
  team: teams.slug,
  fileName: uploads.fileName,
  dryRun: uploads.dryRun,
  startedAt: uploads.createdAt,
  state,
  stage: sql<UploadStage>`${uploads.stage}`,
  done: uploads.done,
  total: uploads.total,
};

async function saveProgress(hub: Hub, id: string, progress: Progress, signal: AbortSignal): Promise<void> {
  for await (const _ of setInterval(SAVE_EVERY_MS, null, { signal, ref: false })) {
    await hub.db
      .update(uploads)
      .set({ ...readProgress(progress), updatedAt: sql`now()` })
      .where(eq(uploads.id, id))
      .catch((error) => hub.log.warn({ err: error }, "An upload's progress could not be saved"));
  }
}

async function workThrough(
  hub: Hub,
  id: string,
  work: (progress: Progress) => Promise<Partial<Record<keyof Result, unknown>>>,
) {
  const [progress, ended] = [newProgress(), new AbortController()];
  // It ends by being aborted.
  saveProgress(hub, id, progress, ended.signal).catch(() => {});
  try {
    const result = await work(progress);
    await hub.db
      .update(uploads)
      .set({ ...result, ...readProgress(progress), updatedAt: sql`now()` })
      .where(eq(uploads.id, id));
  } catch (error) {
    hub.log.error({ err: error }, "An upload's result could not be saved");
  } finally {
    ended.abort();
  }
}

async function makeRoom({ db }: Hub, ownerId: string): Promise<void> {
  const isOwn = eq(uploads.ownerId, ownerId);
  // The browser checks again at each change of a setting, and each report can be large.
  await db.delete(uploads).where(and(isOwn, eq(uploads.dryRun, true), isSilent));
  if ((await db.$count(uploads, and(isOwn, eq(state, "running")))) < MAX_RUNNING) return;
  const message = `The hub is still working on ${MAX_RUNNING} of your uploads. Wait for one of them to end.`;
  throw new AppError("rate_limited", "too_many_uploads", message);
}

/**
 * As `publishUpload`, but resolves once the body is on disk. The work goes on in this process, which alone has that
 * file. `problemOf` turns what it throws into the document that the sender will read.
 */
export async function startUpload(
  ctx: Context,
  teamSlug: string,
  body: UploadBody,
  raw: unknown,
  problemOf: (error: unknown) => unknown,
) {
  const { hub } = ctx;
  const { team, options } = await admitUpload(ctx, teamSlug, raw);
  const ownerId = authorizedAccount(ctx.actor, "package.publish", { teamId: team.id }).id;
  await makeRoom(hub, ownerId);

  const id = randomUUID();
  await new Promise<void>((received, refused) => {
    withSpooled(hub.config, body, async (path) => {
      const { fileName, dryRun } = options;
      await hub.db
        .insert(uploads)
        .values({ id, teamId: team.id, ownerId, fileName, dryRun, stage: "waiting" });
      received();
      await workThrough(hub, id, (progress) =>
        publishSpooled(ctx, team, path, { ...options, progress }).then(
          (report) => ({ report }),
          (error) => ({ problem: problemOf(error) }),
        ),
      );
    }).catch(refused);
  });
  return getUpload(ctx, id);
}

/** The actor's own upload, while they may still publish in its team. */
export async function getUpload({ hub, actor }: Context, id: string) {
  if (!actor || !isId(id)) throw notFound(actor);
  const [row] = await hub.db
    .select({ record: RECORD, teamId: teams.id, report, problem })
    .from(uploads)
    .innerJoin(teams, eq(teams.id, uploads.teamId))
    .where(and(eq(uploads.id, id), eq(uploads.ownerId, actor.id)));
  if (!row) throw notFound(actor);
  authorize(actor, "package.publish", { teamId: row.teamId });
  const result = {
    report: row.report,
    problem: row.record.state === "failed" ? (row.problem ?? INTERRUPTED) : null,
  };
  return { ...row.record, ...(result as Result) };
}

/** The actor's latest uploads, the newest first. A dry run is left out once another upload has followed it. */
export async function listUploads({ hub, actor }: Context) {
  const account = authorizedAccount(actor, "account.read");
  const rows = await hub.db
    .select({ record: RECORD, teamId: teams.id })
    .from(uploads)
    .innerJoin(teams, eq(teams.id, uploads.teamId))
    .where(eq(uploads.ownerId, account.id))
    .orderBy(desc(uploads.createdAt));
  const items = rows
    .filter(({ teamId }) => can(actor, "package.publish", { teamId }))
    .map(({ record }) => record)
    .filter(({ dryRun }, index) => !dryRun || index === 0);
  return { items: items.slice(0, LISTED) };
}

export type UploadRecord = Awaited<ReturnType<typeof listUploads>>["items"][number];

export async function forgetOldUploads({ db }: Hub): Promise<void> {
  await db.delete(uploads).where(lt(updatedAt, inSeconds(-KEPT_SECONDS)));
}
