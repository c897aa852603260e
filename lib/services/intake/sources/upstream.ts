// A source that follows another hub's collection can learn who approved its bytes there. That approves nothing here.
import type { KeyObject } from "node:crypto";
import { and, eq, exists, ne } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "@/db/client";
import { packages, versions } from "@/db/schema/packages";
import { provenance, sources } from "@/db/schema/sources";
import { AppError, isAppError } from "@/lib/core/errors";
import { baseName } from "@/lib/core/files/file-set";
import { groupBy } from "@/lib/core/lists";
import type { UpstreamApproval } from "@/lib/core/publishing/provenance";
import { allows } from "@/lib/core/publishing/version-states";
import type { GitCredential } from "@/lib/services/platform/git/transport";
import type { Hub } from "@/lib/services/platform/hub";
import { fetchJson } from "@/lib/services/platform/outbound/json";
import { basicAuthorization } from "@/lib/services/platform/outbound/request";
import { pemOf, readPublicKeys, verifyStatement } from "@/lib/storage/sigstore-bundle";
import type { GitSource } from "./find";
import { unchangedSource } from "./submit";

const COLLECTION_REPOSITORY = /^(.*\/(?:k\/[^/]+|c\/[^/]+\/[^/]+))\/git\/([^/]+?)(?:\/[^/]+\/[^/]+)?\.git$/;

const Answer = z.object({
  served: z.object({ approval: z.string(), delivery: z.string() }).nullable(),
  recalls: z.array(z.string()),
});

/** The keys as they are stored. `undefined` leaves them as they are. */
export function checkedKeys(url: string, typed: string | null | undefined): string | null | undefined {
  if (!typed) return typed === undefined ? undefined : null;
  const field = { field: "trustedKeys" };
  if (!COLLECTION_REPOSITORY.test(url)) {
    const message =
      "A key can be trusted only where the repository is another hub's collection, such as https://hub.example.com/c/team/all/git/claude.git.";
    throw new AppError("invalid", "invalid_input", message, field);
  }
  try {
    return readPublicKeys(typed, "The text").map(pemOf).join("");
  } catch (error) {
    throw isAppError(error) ? new AppError(error.kind, error.code, error.message, field) : error;
  }
}

/** What other keys verified no longer counts. */
export async function forgetUpstreamApprovals(tx: Transaction, sourceId: string): Promise<void> {
  await tx.update(provenance).set({ upstream: null }).where(eq(provenance.sourceId, sourceId));
}

function approvalIn(
  { served }: z.output<typeof Answer>,
  keys: KeyObject[],
  digest: string,
): UpstreamApproval {
  const other = { verified: false, problem: "The other hub does not serve these exact bytes now." } as const;
  if (!served) return other;
  const delivery = verifyStatement(served.delivery, keys, "The other hub's statement");
  const approval = verifyStatement(served.approval, keys, "The other hub's receipt");
  if (delivery.kind !== "delivery" || approval.kind !== "approval") return other;
  if (delivery.digest !== digest || delivery.predicate.approvedDigest !== approval.digest) return other;
  const { hub, name, version, approvers, approvedAt } = approval.predicate;
  return {
    verified: true,
    hub,
    name,
    version,
    digest: approval.digest,
    convertedFor: approval.digest === digest ? null : delivery.predicate.target,
    approvers: approvers.map(({ name, override }) => (override ? `${name} (its author)` : name)),
    approvedAt,
    recall: null,
  };
}

function withRecall(known: UpstreamApproval, { recalls }: z.output<typeof Answer>, keys: KeyObject[]) {
  if (!known.verified) return known;
  for (const bundle of recalls) {
    const recall = verifyStatement(bundle, keys, "The other hub's recall");
    if (recall.kind === "recall" && recall.digest === known.digest)
      return { ...known, recall: { at: recall.predicate.recalledAt, reason: recall.predicate.reason } };
  }
  return known;
}

async function ask(hub: Hub, source: GitSource, plugin: string, credential: GitCredential | undefined) {
  const [, collection, target] = COLLECTION_REPOSITORY.exec(source.url) ?? [];
  const url = new URL(`${collection}/receipts/${target}/${encodeURIComponent(plugin)}.json`);
  const headers = credential && {
    authorization: basicAuthorization(credential.username, credential.password),
  };
  const { data } = Answer.safeParse(await fetchJson(hub.config, url, headers));
  if (data) return data;
  const message = `The other hub has no receipt for ${plugin}. It may run a release that signs none.`;
  throw new AppError("not_found", "no_receipt", message);
}

/** Asks about the source's versions: all of them after a new commit, or else those that wait without an answer. */
export async function checkUpstream(
  hub: Hub,
  source: GitSource,
  { credential, changed, signal }: { credential?: GitCredential; changed: boolean; signal: AbortSignal },
): Promise<void> {
  if (!source.trustedKeys) return;
  const keys = readPublicKeys(source.trustedKeys, "The source's key");
  const rows = await hub.db
    .select({ from: provenance, name: packages.name, digest: versions.digest, state: versions.state })
    .from(provenance)
    .innerJoin(versions, eq(versions.id, provenance.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .where(and(eq(provenance.sourceId, source.id), ne(versions.state, "purged")));
  const due = rows.filter(({ from: { upstream }, state }) => {
    const unanswered = !upstream || (!upstream.verified && upstream.passing);
    return changed || (unanswered && allows(state, "approve"));
  });

  for (const [plugin, alike] of groupBy(due, ({ from, name }) => baseName(from.path) || name)) {
    signal.throwIfAborted();
    const asked = ask(hub, source, plugin, credential);
    let isDown = false;
    for (const { from, digest } of alike) {
      const known = from.upstream?.verified ? from.upstream : undefined;
      const upstream = await asked
        .then((answer) => withRecall(known ?? approvalIn(answer, keys, digest), answer, keys))
        .catch((error): UpstreamApproval => {
          if (!isAppError(error)) throw error;
          isDown = error.kind === "unavailable";
          return known ?? { verified: false, problem: error.message, passing: isDown };
        });
      const stillTrusted = exists(
        hub.db.select({ id: sources.id }).from(sources).where(unchangedSource(source)),
      );
      await hub.db
        .update(provenance)
        .set({ upstream })
        .where(and(eq(provenance.versionId, from.versionId), stillTrusted));
    }
    // Each further plugin would wait as long. The next sync goes on.
    if (isDown) return;
  }
}
