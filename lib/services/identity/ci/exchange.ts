import { and, eq, getTableColumns, isNull, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { apiTokens, teams, users } from "@/db/schema/accounts";
import { trustedPublishers } from "@/db/schema/trusted-publishers";
import { EXCHANGE_ID_TOKEN } from "@/lib/api/calls/trusted-publishers";
import { AppError } from "@/lib/core/errors";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { hashSecret, newSecret, storedFormOf } from "../credentials/secrets";
import { type CiJob, JOB_READERS } from "./claims";
import { issuerNamedIn, verifyIdToken } from "./id-token";
import { labelOfPublisher } from "./publishers";

const TOKEN_MS = 15 * 60_000;

/** These run with the repository's identity when an outsider opens a pull request. */
const REFUSED_EVENTS = ["pull_request_target", "workflow_run"];

function publishersOf(db: Queryable, issuer: string) {
  return db
    .select({ ...getTableColumns(trustedPublishers), team: teams.slug })
    .from(trustedPublishers)
    .innerJoin(teams, eq(teams.id, trustedPublishers.teamId))
    .innerJoin(users, and(eq(users.id, trustedPublishers.accountId), isNull(users.disabledAt)))
    .where(eq(trustedPublishers.issuer, issuer))
    .orderBy(trustedPublishers.createdAt);
}

type Publisher = Awaited<ReturnType<typeof publishersOf>>[number];

const untrusted = (code: string, message: string) => new AppError("forbidden", code, message);

function otherOwner({ repository, ownerId }: CiJob): AppError {
  const message = `${repository} now belongs to another account (number ${ownerId}) than the one that was trusted. If that is intended, a team's owner removes the trusted publisher and adds it again.`;
  return untrusted("repository_owner_changed", message);
}

/** Narrows claim by claim, so that a refusal names the first that nobody trusts. It quotes only the token. */
function publisherFor(all: readonly Publisher[], job: CiJob, team: string | undefined): Publisher {
  let left = all;
  const narrow = (fits: (publisher: Publisher) => boolean, refusal: AppError) => {
    left = left.filter(fits);
    if (left.length === 0) throw refusal;
  };
  const nobody = team ? `The team ${team} does not trust` : "No team trusts";
  const { repository, environment, ref } = job;
  narrow(
    (each) => each.repository === repository.toLowerCase() && (team ?? each.team) === each.team,
    untrusted("repository_not_trusted", `${nobody} the repository ${repository}.`),
  );
  narrow((each) => (each.ownerId ?? job.ownerId) === job.ownerId, otherOwner(job));
  narrow(
    (each) => each.workflow === job.workflow,
    untrusted("workflow_not_trusted", `${nobody} the workflow ${job.workflowClaim}.`),
  );
  const where = environment ? `in the environment ${environment}` : "outside an environment";
  narrow(
    (each) => !each.environment || each.environment.toLowerCase() === environment?.toLowerCase(),
    untrusted("workflow_not_trusted", `${nobody} this workflow when it runs ${where}.`),
  );
  narrow(
    (each) => !each.branch || ref === `refs/heads/${each.branch}`,
    untrusted("workflow_not_trusted", `${nobody} this workflow when it runs on ${ref || "a bare commit"}.`),
  );
  narrow(
    () => !REFUSED_EVENTS.includes(job.event ?? ""),
    untrusted(
      "workflow_not_trusted",
      `A run that ${job.event} started may not publish, since outsiders can start one.`,
    ),
  );
  const slugs = [...new Set(left.map((each) => each.team))];
  const [publisher] = left;
  if (publisher && slugs.length === 1) return publisher;
  throw new AppError(
    "invalid",
    "team_needed",
    `Several teams trust this workflow. Choose one: ${slugs.join(", ")}.`,
  );
}

/** Gives a CI job a short-lived token of its trusted publisher's service account. The caller is not signed in. */
export async function exchangeIdToken(ctx: Context, raw: unknown) {
  const { hub } = ctx;
  const { idToken, team } = parseInput(EXCHANGE_ID_TOKEN.body, raw);
  const issuer = issuerNamedIn(idToken);
  const all = await publishersOf(hub.db, issuer);
  if (all.length === 0) throw untrusted("issuer_not_trusted", `No team trusts a workflow of ${issuer}.`);

  // Never `ctx.url`: the caller chooses the Host header, and could pass off a token that is meant for another hub.
  const audiencesOf = (publishers: readonly Publisher[]) => [
    hub.config.url,
    ...(hub.config.urlIsFixed ? [] : publishers.map(({ hubUrl }) => hubUrl)),
  ];
  const claims = await verifyIdToken(hub, idToken, issuer, audiencesOf(all));
  const provider = "project_path" in claims ? "gitlab" : "github";
  const job = JOB_READERS[provider](issuer, claims);
  const publisher = publisherFor(
    all.filter((each) => each.provider === provider),
    job,
    team,
  );
  // The address under which another team added its workflow does not count for this one.
  await verifyIdToken(hub, idToken, issuer, audiencesOf([publisher]));

  return inTransaction(ctx, async (tx) => {
    const [current] = await tx
      .update(trustedPublishers)
      .set({ lastUsedAt: sql`now()`, ownerId: sql`coalesce(${trustedPublishers.ownerId}, ${job.ownerId})` })
      .where(eq(trustedPublishers.id, publisher.id))
      .returning();
    if (!current) throw untrusted("repository_not_trusted", `${job.repository} is no longer trusted.`);
    if (current.ownerId !== job.ownerId) throw otherOwner(job);

    const { accountId, teamId, madeBy, madeWith, workflow } = publisher;
    const { url, ref, commit, runUrl } = job;
    const [token, label] = [newSecret("token"), labelOfPublisher(publisher)];
    const expiresAt = new Date(Date.now() + TOKEN_MS);
    const [added] = await tx
      .insert(apiTokens)
      .values({
        userId: accountId,
        name: label,
        scopes: ["read", "publish"],
        teamId,
        madeBy,
        madeWith,
        expiresAt,
        ciRun: { url, ref, commit, workflow, runUrl },
        idTokenHash: hashSecret(`${issuer} ${claims.jti}`),
        ...storedFormOf(token),
      })
      .onConflictDoNothing({ target: apiTokens.idTokenHash })
      .returning({ id: apiTokens.id });
    if (!added) {
      const message = "This ID token was already used, and each works only once.";
      throw new AppError("unauthenticated", "id_token_replayed", message);
    }
    const details = { id: added.id, ref, commit, runUrl, ownerId: job.ownerId, expiresAt };
    await tx.record("trusted_publisher.used", { id: publisher.id, label, teamId }, details, {
      actorId: accountId,
    });
    return { token, team: publisher.team, expiresAt };
  });
}
