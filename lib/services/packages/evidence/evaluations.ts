import { eq, inArray, sql } from "drizzle-orm";
import { users } from "@/db/schema/accounts";
import { evaluations } from "@/db/schema/evidence";
import { REPORT_EVALUATION } from "@/lib/api/calls/evidence";
import { AppError } from "@/lib/core/errors";
import { readEvaluation } from "@/lib/core/verify/evaluations";
import { authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import {
  findReadableVersion,
  historyOf,
  lockVersion,
  mayReadContent,
  refuseIfPurged,
  type VersionRef,
} from "../find";
import { maskerFor } from "../masking";

const MAX_PER_VERSION = 100;

export async function listEvaluations({ hub: { db }, actor }: Context, ref: VersionRef) {
  const { pkg, version } = await findReadableVersion(db, actor, ref);
  const last = (await historyOf(db, pkg.id)).findLast(
    (each) => each.sequence < version.sequence && each.approvedAt && mayReadContent(actor, pkg, each),
  );
  const rows = await db
    .select({ row: evaluations, reportedBy: users.name })
    .from(evaluations)
    .innerJoin(users, eq(users.id, evaluations.reportedBy))
    .where(inArray(evaluations.versionId, [version.id, last?.id ?? version.id]))
    .orderBy(evaluations.label, evaluations.format);
  const items = rows
    .filter(({ row }) => row.versionId === version.id)
    .map(({ row: { format, label, results, reportedAt }, reportedBy }) => {
      const earlier = rows.find(
        ({ row }) => row.versionId === last?.id && row.format === format && row.label === label,
      )?.row.results;
      return {
        ...results,
        label,
        reportedBy,
        reportedAt,
        previous: last && earlier && { ...earlier, version: last.version },
      };
    });
  return { items };
}

/** The hub runs no evaluation. It takes the word of whoever may publish the package and read the version. */
export async function reportEvaluation(ctx: Context, ref: VersionRef, query: unknown, raw: unknown) {
  await inTransaction(ctx, async (tx) => {
    const { pkg, version } = await lockVersion(tx, ctx.actor, ref, "package.publish");
    const { id: reportedBy } = authorizedAccount(ctx.actor, "account.read");
    refuseIfPurged(version);
    await findReadableVersion(tx, ctx.actor, ref);
    const { digest, label } = parseInput(REPORT_EVALUATION.query, query);
    if (digest !== version.digest)
      throw new AppError(
        "conflict",
        "digest_mismatch",
        `${labelOf(pkg, version)} has other files than those that were evaluated.`,
        { field: "digest" },
      );
    const mask = await maskerFor({ ...ctx.hub, db: tx }, version);
    const results = mask(readEvaluation(parseInput(REPORT_EVALUATION.body, raw)));
    const { format, score, gain } = results;
    await tx
      .insert(evaluations)
      .values({ versionId: version.id, format, label, results, reportedBy })
      .onConflictDoUpdate({
        target: [evaluations.versionId, evaluations.format, evaluations.label],
        set: { results, reportedBy, reportedAt: sql`now()` },
      });
    if ((await tx.$count(evaluations, eq(evaluations.versionId, version.id))) > MAX_PER_VERSION)
      throw new AppError(
        "invalid",
        "invalid_evaluation",
        `A version takes at most ${MAX_PER_VERSION} evaluations.`,
      );
    await tx.record("version.evaluated", { pkg, version }, { digest, format, label, score, gain });
  });
  return listEvaluations(ctx, ref);
}
