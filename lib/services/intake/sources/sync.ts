import { eq, sql } from "drizzle-orm";
import { sources } from "@/db/schema/sources";
import { AppError, isAppError } from "@/lib/core/errors";
import { LIMITS } from "@/lib/core/limits";
import { COMMIT_ID } from "@/lib/core/publishing/git-sources";
import { credentialOf } from "@/lib/services/platform/git/credentials";
import { findTip, type Tip } from "@/lib/services/platform/git/remote";
import { Transport } from "@/lib/services/platform/git/transport";
import type { Hub } from "@/lib/services/platform/hub";
import { inSeconds } from "@/lib/services/platform/job-queue";
import { causeOf, reportIntegration } from "@/lib/services/platform/outbound/health";
import { outboundOf, withDeadline } from "@/lib/services/platform/outbound/request";
import { withSpooled } from "../publish/spool";
import { nameOfSource } from "./address";
import { type GitSource, integrationOfSource, pathOfSource, selectSources } from "./find";
import { knownPackages } from "./following";
import { type FetchedCommit, makerOf, submitCommit, unchangedSource } from "./submit";
import { checkUpstream } from "./upstream";

const RETRY_SECONDS = 300;
const SERVER_FAULTS = ["access_denied", "not_a_repository", "repository_not_found", "repository_damaged"];

/** The same failure, marked as the commit's own. */
function faultOf(commit: string, { code, message }: Pick<AppError, "code" | "message">): AppError {
  return new AppError("invalid", code, message, { commit });
}

function needsReading({ requestedAt, error, commit }: GitSource, tip: string): boolean {
  if (requestedAt) return true;
  if (error?.commit === tip) throw faultOf(tip, error);
  return error !== null || commit !== tip;
}

async function read(hub: Hub, source: GitSource, { commit, pack }: Tip): Promise<FetchedCommit> {
  const reading = {
    offers: true,
    tidy: source.tidies,
    known: knownPackages(source),
    limits: hub.config.limits,
  };
  const options = { commit, folder: source.path, name: nameOfSource(source), ...reading };
  try {
    const analyse = (path: string) => hub.runTask("analyseCommit", { path, ...options });
    return { ...(await withSpooled(hub.config, { chunks: pack() }, analyse)), commit };
  } catch (error) {
    const lasting = isAppError(error) && error.kind !== "unavailable" && !SERVER_FAULTS.includes(error.code);
    throw lasting ? faultOf(commit, error) : error;
  }
}

/** Gives nothing where the branch still stands at a commit that needs no second reading. */
async function fetchChanges(
  hub: Hub,
  source: GitSource,
  shutdown: AbortSignal,
): Promise<FetchedCommit | undefined> {
  const { limits } = hub.config;
  const credential = await credentialOf(hub, source);
  const { host } = new URL(source.url);
  const seconds = limits.fetchSeconds;
  const overdue = `Fetching from ${host} took more than ${seconds} seconds (${LIMITS.fetchSeconds.setting}).`;
  try {
    return await withDeadline(shutdown, { seconds, overdue }, async (signal) => {
      const tip = await findTip(
        new Transport(outboundOf(hub.config, signal), source.url, credential),
        source.ref,
      );
      return needsReading(source, tip.commit) ? read(hub, source, tip) : undefined;
    });
  } catch (error) {
    if (isAppError(error)) throw error;
    throw new AppError("unavailable", "host_unreachable", `Fetching from ${host} failed: ${causeOf(error)}`);
  }
}

/** Gives the refusal or outage that stopped it. A fault of the hub's own is thrown, and the job is tried again. */
async function attempt(hub: Hub, source: GitSource, shutdown: AbortSignal): Promise<AppError | undefined> {
  try {
    await makerOf(hub, source);
    const fetched = await fetchChanges(hub, source, shutdown);
    if (fetched) await submitCommit(hub, source, fetched);
    const credential = await credentialOf(hub, source);
    await checkUpstream(hub, source, { credential, changed: fetched !== undefined, signal: shutdown });
    if (!fetched) return undefined;
    if (fetched.packages.length > 0 || fetched.remoteEntries.length > 0) return undefined;
    const message = "No skill, plugin or harness file was found. A skill is a folder with a SKILL.md.";
    return faultOf(fetched.commit, { code: "no_packages", message });
  } catch (error) {
    if (shutdown.aborted || !isAppError(error)) throw error;
    return error;
  }
}

async function recordCheck(hub: Hub, source: GitSource, failure: AppError | undefined): Promise<void> {
  const { requestedAt } = source;
  const commit = failure?.details.commit as string | undefined;
  const [recorded] = await hub.db
    .update(sources)
    .set({
      checkedAt: sql`now()`,
      error: failure ? { code: failure.code, message: failure.message, commit } : null,
      // A request that came meanwhile is still outstanding.
      requestedAt: sql`nullif(${sources.requestedAt}, ${requestedAt?.toISOString() ?? null})`,
      // Without polling, an outage would otherwise lose a push.
      dueAt:
        failure?.kind === "unavailable"
          ? sql`least(${sources.dueAt}, ${inSeconds(RETRY_SECONDS)})`
          : undefined,
    })
    .where(unchangedSource(source))
    .returning({ id: sources.id });
  if (!recorded) return;
  const outcome = failure ? { ok: false as const, cause: failure } : { ok: true as const };
  await reportIntegration(hub, integrationOfSource(source), { ...outcome, path: pathOfSource(source) });
}

/** The job that follows a source. */
export async function syncSource(hub: Hub, sourceId: string, shutdown: AbortSignal): Promise<void> {
  const [source] = await selectSources(hub.db, eq(sources.id, sourceId));
  if (!source) return;
  // Before the fetch, so that a push that comes during it makes the source due again.
  const polls = source.pollSeconds > 0 && !COMMIT_ID.test(source.ref);
  await hub.db
    .update(sources)
    .set({ dueAt: polls ? inSeconds(source.pollSeconds) : null })
    .where(unchangedSource(source));
  await recordCheck(hub, source, await attempt(hub, source, shutdown));
}
