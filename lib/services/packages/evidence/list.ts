import { desc, eq, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { evidence } from "@/db/schema/evidence";
import { bundles } from "@/db/schema/packages";
import { groupBy } from "@/lib/core/lists";
import { ANALYSIS_REVISION } from "@/lib/harnesses";
import type { Context } from "@/lib/services/platform/context";
import { findReadableVersion, type VersionRef } from "../find";

/** Each person's last report on each bundle in each harness release. An author's does not hide a reviewer's. */
function lastReports(db: Queryable, versionId: string) {
  const attempt = [evidence.target, evidence.release, evidence.bundleDigest, evidence.reportedBy];
  return db
    .selectDistinctOn(attempt, {
      target: evidence.target,
      release: evidence.release,
      bundleDigest: evidence.bundleDigest,
      /** False once an upgrade of the hub has rendered the version differently. */
      current: sql<boolean>`coalesce(
        (select bool_or(b.digest = ${evidence.bundleDigest}) from ${bundles} b
          where b.version_id = ${evidence.versionId} and b.target = ${evidence.target} and b.status = 'current'
            and (${evidence.unstored} is null or (b.form = ${evidence.unstored}->>'form' and b.variant = ''))),
        (${evidence.unstored}->>'revision')::int = ${ANALYSIS_REVISION},
        false)`,
      loaded: evidence.loaded,
      detail: evidence.detail,
      checks: evidence.checks,
      reportedBy: { id: users.id, name: users.name },
      reportedAt: evidence.reportedAt,
    })
    .from(evidence)
    .innerJoin(users, eq(users.id, evidence.reportedBy))
    .where(eq(evidence.versionId, versionId))
    .orderBy(...attempt, desc(evidence.id));
}

export type Evidence = Awaited<ReturnType<typeof lastReports>>[number];

function provenBy(reports: readonly Evidence[]) {
  const byAttempt = groupBy(
    reports.filter(({ current }) => current),
    ({ target, release, bundleDigest }) => JSON.stringify([target, release, bundleDigest]),
  );
  return [...byAttempt.values()]
    .filter((attempts) => attempts.every(({ loaded }) => loaded))
    .flatMap((attempts) => attempts.toSorted((a, b) => +a.reportedAt - +b.reportedAt).slice(-1))
    .map(({ target, release, bundleDigest, reportedBy, reportedAt }) => {
      return { target, release, bundleDigest, reportedBy, reportedAt };
    });
}

/** The harness releases that really loaded the bundles now delivered. Evidence is its only source. */
export async function knownCompatibleOf(db: Queryable, versionId: string) {
  return provenBy(await lastReports(db, versionId));
}

export async function listEvidence({ hub, actor }: Context, ref: VersionRef) {
  const { version } = await findReadableVersion(hub.db, actor, ref);
  const items = await lastReports(hub.db, version.id);
  return { digest: version.digest, knownCompatible: provenBy(items), items };
}
