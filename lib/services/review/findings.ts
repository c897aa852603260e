import { and, eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { acceptedFindings, scans } from "@/db/schema/review";
import { DECIDE_FINDING } from "@/lib/api/calls/findings";
import type { Finding } from "@/lib/core/analysis/report";
import { sha256Hex } from "@/lib/core/text/hash";
import { listTree } from "../packages/content/trees";
import {
  analysisOf,
  findReadableVersion,
  lockVersion,
  type Version,
  type VersionRef,
} from "../packages/find";
import { authorizedAccount, notFound } from "../platform/authorize";
import { checkNotOwn } from "../platform/authorship";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import { parseInput } from "../platform/input";

/** The hub's own findings and those of outside scanners, each with its acceptance. */
export async function findingsOf(db: Queryable, version: Version) {
  const { findings } = await analysisOf(db, version.id);
  const attached = await db
    .select({ tool: scans.tool, findings: scans.findings, attachedBy: users.name })
    .from(scans)
    .innerJoin(users, eq(users.id, scans.attachedBy))
    .where(eq(scans.versionId, version.id))
    .orderBy(scans.tool);
  const acceptances = await db
    .select({
      id: acceptedFindings.findingId,
      by: users.name,
      reason: acceptedFindings.reason,
      at: acceptedFindings.createdAt,
    })
    .from(acceptedFindings)
    .innerJoin(users, eq(users.id, acceptedFindings.acceptedBy))
    .where(eq(acceptedFindings.packageId, version.packageId));
  const accepted = new Map(acceptances.map(({ id, ...acceptance }) => [id, acceptance]));
  const hashes = new Map((await listTree(db, version.digest)).map((entry) => [entry.path, entry.sha256]));

  const describe = (finding: Finding, scanner: { tool: string; attachedBy: string } | null) => {
    const { code, path, line, message } = finding;
    const bytes = hashes.get(path) ?? version.digest;
    const id = sha256Hex(JSON.stringify([scanner?.tool, code, path, line, message, bytes])).slice(0, 24);
    return { id, ...finding, scanner, accepted: accepted.get(id) ?? null };
  };
  return [
    ...findings.map((finding) => describe(finding, null)),
    ...attached.flatMap(({ findings: results, ...scanner }) =>
      results.map((finding) => describe(finding, scanner)),
    ),
  ];
}

export async function listFindings({ hub, actor }: Context, ref: VersionRef) {
  return { items: await findingsOf(hub.db, (await findReadableVersion(hub.db, actor, ref)).version) };
}

/** An accepted finding stays accepted in later versions for as long as its file is unchanged. */
export function decideFinding(ctx: Context, ref: VersionRef, findingId: string, raw: unknown): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { pkg, version } = await lockVersion(tx, ctx.actor, ref, "version.review");
    const reviewer = authorizedAccount(ctx.actor, "account.read");
    const { accepted, reason, ...input } = parseInput(DECIDE_FINDING.body, raw);
    const finding =
      version.state !== "purged" && (await findingsOf(tx, version)).find((each) => each.id === findingId);
    if (!finding) throw notFound(reviewer);
    const override = accepted ? checkNotOwn(reviewer, version, input.override) : null;
    if (accepted) {
      await tx
        .insert(acceptedFindings)
        .values({ packageId: pkg.id, findingId, reason, acceptedBy: reviewer.id })
        .onConflictDoNothing();
    } else {
      await tx
        .delete(acceptedFindings)
        .where(and(eq(acceptedFindings.packageId, pkg.id), eq(acceptedFindings.findingId, findingId)));
    }
    const details = { code: finding.code, path: finding.path, line: finding.line, reason, override };
    await tx.record(accepted ? "finding.accepted" : "finding.reopened", { pkg, version }, details);
  });
}
