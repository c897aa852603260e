import { and, eq, exists, inArray, or } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { isActivePerson, memberships, users } from "@/db/schema/accounts";
import { follows } from "@/db/schema/community";
import { bundles, versions } from "@/db/schema/packages";
import { pulls } from "@/db/schema/pulls";
import { comments, type NoticeKind } from "@/db/schema/review";
import { authorsOf } from "../authorship";
import type { VersionSubject } from "./entities";

/** One message for the inboxes of several people. */
export interface Notice {
  readonly kind: NoticeKind;
  readonly to: readonly string[];
  readonly text?: string | null;
}

export type Notices<Subject> = (db: Queryable, subject: Subject) => Promise<Notice[]>;

type With<Fields> = VersionSubject & Readonly<Fields>;

const idsOf = (rows: readonly { id: string }[]) => rows.map((row) => row.id);

/** The followers who may still see the package. */
async function followersOf(db: Queryable, pkg: VersionSubject["pkg"]): Promise<string[]> {
  const membership = db
    .select()
    .from(memberships)
    .where(and(eq(memberships.userId, users.id), eq(memberships.teamId, pkg.teamId)));
  const maySee = pkg.visibility === "team" ? or(eq(users.isAdmin, true), exists(membership)) : undefined;
  const rows = await db
    .select({ id: users.id })
    .from(follows)
    .innerJoin(users, eq(users.id, follows.userId))
    .where(and(eq(follows.packageId, pkg.id), isActivePerson, maySee));
  return idsOf(rows);
}

/** The reviewers whose objections to the version, or to an earlier attempt, are open. */
type Objected = With<{ objectors: readonly string[] }>;

/** Authors and objectors hear of the approval, and other followers get the release notes. */
export const ofApproval: Notices<Objected> = async (db, { pkg, version, objectors }) => {
  const authors = authorsOf(version);
  const followers = (await followersOf(db, pkg)).filter(
    (id) => !authors.includes(id) && !objectors.includes(id),
  );
  return [
    { kind: "approved", to: authors },
    { kind: "overruled", to: objectors },
    { kind: "released", to: followers, text: version.releaseNotes },
  ];
};

/** The people whose keys or tokens fetched the version. */
async function pullersOf(db: Queryable, versionId: string): Promise<string[]> {
  const rows = await db
    .selectDistinct({ id: users.id })
    .from(pulls)
    .innerJoin(bundles, eq(bundles.id, pulls.bundleId))
    .innerJoin(users, eq(users.id, pulls.userId))
    .where(and(eq(bundles.versionId, versionId), isActivePerson));
  return idsOf(rows);
}

/** To the authors. Of a version that was once approved, also to its followers and to those who pulled it. */
export function ofDecision(kind: NoticeKind): Notices<With<{ reason: string | null }>> {
  return async (db, { pkg, version, reason }) => {
    const readers = version.approvedAt
      ? [...(await followersOf(db, pkg)), ...(await pullersOf(db, version.id))]
      : [];
    return [{ kind, to: [...authorsOf(version), ...readers], text: reason }];
  };
}

export const ofAskingAgain: Notices<Objected> = async (_, { objectors }) => [
  { kind: "asked_again", to: objectors },
];

/** The authors of the later version know already. */
export const ofSuperseding: Notices<With<{ by: VersionSubject["version"] }>> = async (_, { version, by }) => [
  { kind: "superseded", to: authorsOf(version).filter((id) => !authorsOf(by).includes(id)) },
];

/** To its other authors, and to the reviewers who had approved it or objected. */
export const ofWithdrawal: Notices<With<{ reviewers: readonly string[]; reason: string | null }>> = async (
  _,
  { version, reviewers, reason },
) => [{ kind: "withdrawn", to: [...authorsOf(version), ...reviewers], text: reason }];

/** To the authors, to the objectors, and to everyone who wrote in the thread. */
export const ofComment: Notices<Objected & { threadId: string; body: string }> = async (db, comment) => {
  const writers = await db
    .select({ id: comments.authorId })
    .from(comments)
    .where(or(eq(comments.id, comment.threadId), eq(comments.threadId, comment.threadId)));
  const to = [...authorsOf(comment.version), ...comment.objectors, ...idsOf(writers)];
  return [{ kind: "commented", to, text: comment.body }];
};

/** To the team's owners, and to its members who have published a version of the package. */
export const ofFeedback: Notices<With<{ body: string }>> = async (db, { pkg, body }) => {
  const submitters = db
    .select({ id: versions.submittedBy })
    .from(versions)
    .where(eq(versions.packageId, pkg.id));
  const maintains = or(eq(memberships.role, "owner"), inArray(memberships.userId, submitters));
  const maintainers = await db
    .select({ id: memberships.userId })
    .from(memberships)
    .where(and(eq(memberships.teamId, pkg.teamId), maintains));
  return [{ kind: "feedback", to: idsOf(maintainers), text: body }];
};

/** To whoever sent the feedback. */
export const ofAnswer: Notices<With<{ senderId: string; answer: string | null }>> = async (_, feedback) => [
  { kind: "feedback_closed", to: [feedback.senderId], text: feedback.answer },
];
