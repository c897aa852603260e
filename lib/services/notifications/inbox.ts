import { and, desc, eq, gt, inArray, isNull, lte, max, ne, notExists, or, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { teams, users } from "@/db/schema/accounts";
import { packages, versions } from "@/db/schema/packages";
import { type NoticeKind, notices } from "@/db/schema/review";
import { MARK_READ } from "@/lib/api/calls/inbox";
import type { Account } from "@/lib/core/access/permissions";
import { listEndorsementsNeeded } from "../distribution/collections/serving";
import { approvalShortcuts } from "../packages/approval-shortcuts";
import type { VersionRef } from "../packages/find";
import { inTeamsWithRole, visiblePackages } from "../packages/visible";
import { authorizedAccount } from "../platform/authorize";
import type { Context } from "../platform/context";
import { parseInput } from "../platform/input";
import { listToReview } from "../review/queue";

const SHOWN = 100;
/** What someone outside the package's team may be told. */
const FOR_READERS: NoticeKind[] = ["released", "revoked", "feedback_closed"];
const ref = { team: teams.slug, name: packages.name, version: versions.version };

/** Losing sight of a package takes its notices out of sight. */
function isVisibleTo(account: Account) {
  const isForReaders = and(inArray(notices.kind, FOR_READERS), visiblePackages(account));
  return and(eq(notices.userId, account.id), or(inTeamsWithRole(account, "reader"), isForReaders));
}

function noticesFor({ hub }: Context, account: Account) {
  const { id, kind, text, createdAt, readAt } = notices;
  return hub.db
    .select({ id, kind, ...ref, ...approvalShortcuts, by: users.name, text, createdAt, readAt })
    .from(notices)
    .innerJoin(versions, eq(versions.id, notices.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .leftJoin(users, eq(users.id, notices.actorId))
    .where(isVisibleTo(account))
    .orderBy(desc(id))
    .limit(SHOWN);
}

interface NoticedVersion extends VersionRef {
  readonly override: string | null;
  readonly fastLane: boolean;
}

const isUnread = sql<boolean>`${notices.readAt} is null`;

/** What one person did to many versions of a team in a day, such as approving an upload, is one notice. */
function noticeGroups({ hub }: Context, where: SQL | undefined) {
  const version = sql`jsonb_build_object(
    'team', ${ref.team}, 'name', ${ref.name}, 'version', ${ref.version},
    'override', ${approvalShortcuts.override}, 'fastLane', ${approvalShortcuts.fastLane})`;
  return hub.db
    .select({
      ids: sql<number[]>`json_agg(${notices.id} order by ${notices.id} desc)`,
      kind: notices.kind,
      by: users.name,
      text: notices.text,
      createdAt: sql`max(${notices.createdAt})`.mapWith(notices.createdAt),
      unread: isUnread,
      versions: sql<NoticedVersion[]>`json_agg(distinct ${version})`,
    })
    .from(notices)
    .innerJoin(versions, eq(versions.id, notices.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .leftJoin(users, eq(users.id, notices.actorId))
    .where(where)
    .groupBy(notices.kind, users.id, teams.id, notices.text, isUnread, sql`${notices.createdAt}::date`)
    .orderBy(desc(max(notices.id)))
    .limit(SHOWN);
}

/** The caller's undecided versions, apart from those that a later one has followed. */
function openSubmissions({ hub }: Context, account: Account) {
  const later = alias(versions, "later");
  const followed = hub.db
    .select()
    .from(later)
    .where(
      and(
        eq(later.packageId, versions.packageId),
        gt(later.sequence, versions.sequence),
        ne(later.state, "withdrawn"),
      ),
    );
  return hub.db
    .select({
      ...ref,
      state: versions.state,
      stateReason: versions.stateReason,
      submittedAt: versions.submittedAt,
    })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(
      and(
        eq(versions.submittedBy, account.id),
        inArray(versions.state, ["pending", "changes_requested"]),
        inTeamsWithRole(account, "reader"),
        notExists(followed),
      ),
    )
    .orderBy(desc(versions.sequence))
    .limit(SHOWN);
}

/** What waits for the caller, and what happened to their work. */
export async function getInbox(ctx: Context) {
  const account = authorizedAccount(ctx.actor, "account.read");
  return {
    toReview: await listToReview(ctx, SHOWN),
    toEndorse: await listEndorsementsNeeded(ctx),
    submitted: await openSubmissions(ctx, account),
    notices: await noticesFor(ctx, account),
    noticeGroups: await noticeGroups(ctx, isVisibleTo(account)),
  };
}

/** Counts a group of notices as one, and stops at 100. */
export async function countUnread(ctx: Context): Promise<number> {
  const account = authorizedAccount(ctx.actor, "account.read");
  return (await noticeGroups(ctx, and(isVisibleTo(account), isUnread))).length;
}

/** Names the newest notice that the caller saw, so that one that arrived since stays unread. */
export async function markRead({ hub, actor }: Context, raw: unknown): Promise<void> {
  const account = authorizedAccount(actor, "version.mark");
  const { upTo, only } = parseInput(MARK_READ.body, raw);
  await hub.db
    .update(notices)
    .set({ readAt: sql`now()` })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .where(
      and(
        eq(versions.id, notices.versionId),
        isVisibleTo(account),
        lte(notices.id, upTo),
        only && sql`${notices.id} = any(${sql.param(only)}::bigint[])`,
        isNull(notices.readAt),
      ),
    );
}
