// What a receipt says. It holds the names of that day, so that no later rename changes it.
import { eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { acceptances } from "@/db/schema/packages";
import { entryOf } from "@/lib/core/files/tree";
import type { Statement } from "@/lib/core/publishing/receipts";
import { EVERY_TARGET } from "@/lib/services/packages/bundles/losses";
import { listTree } from "@/lib/services/packages/content/trees";
import { analysisOf, type PackageVersion } from "@/lib/services/packages/find";
import { provenanceOf } from "@/lib/services/packages/provenance";
import { labelOf } from "@/lib/services/platform/labels";
import { approvalsOf } from "../approvals";
import { effectivePolicy } from "../policies";

export interface Signing {
  readonly hub: string;
  readonly signedAt: string;
  /** The decision was taken before this was signed. */
  readonly signedLater: boolean;
}

export interface Endorser {
  readonly id: string;
  readonly slug: string;
}

const PERSON = { id: users.id, name: users.name };

async function personWithId(db: Queryable, id: string | null) {
  const [person] = id ? await db.select(PERSON).from(users).where(eq(users.id, id)) : [];
  return person ?? null;
}

async function acceptedLossesOf(db: Queryable, versionId: string) {
  const rows = await db
    .select({ acceptance: acceptances, acceptedBy: PERSON })
    .from(acceptances)
    .innerJoin(users, eq(users.id, acceptances.acceptedBy))
    .where(eq(acceptances.versionId, versionId))
    .orderBy(acceptances.target, acceptances.noteId);
  const compatibility = rows.length > 0 ? (await analysisOf(db, versionId)).compatibility : [];
  return rows.map(({ acceptance: { target, noteId, carriedFrom, createdAt }, acceptedBy }) => {
    const notes = compatibility.flatMap((entry) => (entry.target === target ? entry.notes : []));
    const note = notes.find(({ id }) => id === noteId);
    return {
      target,
      id: noteId,
      why: target === EVERY_TARGET ? "This hook is no guard." : (note?.why ?? null),
      acceptedBy,
      acceptedAt: createdAt.toISOString(),
      carriedOver: carriedFrom !== null,
    };
  });
}

export async function approvalStatement(
  db: Queryable,
  { pkg, version }: PackageVersion,
  signing: Signing,
  endorser?: Endorser,
): Promise<Statement<"approval">> {
  const { digest, approvedAt } = version;
  if (!approvedAt) throw new Error(`${labelOf(pkg, version)} was never approved, and gets no receipt.`);
  const team = endorser ?? { id: pkg.teamId, slug: pkg.team };
  // A package that has moved was approved for the team that it was in.
  const counted = (await approvalsOf(db, [version.id])).filter(
    ({ teamId, createdAt }) => teamId === team.id || teamId === pkg.teamId || createdAt <= approvedAt,
  );
  const provenance = await provenanceOf(db, version.id);
  const predicate = {
    ...signing,
    name: labelOf(pkg),
    version: version.version,
    digest,
    team: team.slug,
    submittedBy: await personWithId(db, version.submittedBy),
    submittedAt: version.submittedAt.toISOString(),
    approvedAt: endorser ? signing.signedAt : approvedAt.toISOString(),
    approvers: counted.map(({ reviewer, team, standing, override, createdAt }) => ({
      ...reviewer,
      team,
      role: standing,
      override,
      at: createdAt.toISOString(),
    })),
    fastLane: !endorser && version.approvedBy === null,
    // Today's policy must not pass for that of an earlier day.
    policy: signing.signedLater ? null : await effectivePolicy(db, team.id),
    acceptedLosses: await acceptedLossesOf(db, version.id),
    provenance,
    files: (await listTree(db, digest)).map(entryOf),
  };
  return { kind: "approval", digest, predicate };
}

export async function recallStatement(
  db: Queryable,
  { pkg, version }: PackageVersion,
  signing: Signing,
): Promise<Statement<"recall">> {
  const predicate = {
    ...signing,
    name: labelOf(pkg),
    version: version.version,
    digest: version.digest,
    recalledAt: version.stateChangedAt?.toISOString() ?? signing.signedAt,
    recalledBy: await personWithId(db, version.stateChangedBy),
    reason: version.stateReason,
  };
  return { kind: "recall", digest: version.digest, predicate };
}
