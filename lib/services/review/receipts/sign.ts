import { and, eq, inArray, isNotNull, ne, notExists, or } from "drizzle-orm";
import type { Queryable, Transaction } from "@/db/client";
import { versions } from "@/db/schema/packages";
import { receipts } from "@/db/schema/receipts";
import { isAppError } from "@/lib/core/errors";
import { lockVersionById, type Package } from "@/lib/services/packages/find";
import { ownContext } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { signerOf } from "@/lib/services/platform/signing-keys";
import { approvalStatement, type Endorser, recallStatement } from "./statements";

export type ReceiptKind = typeof receipts.$inferSelect.kind;

interface Wanted {
  readonly kind: ReceiptKind;
  /** Locked by the caller. */
  readonly pkg: Package;
  readonly versionId: string;
  readonly endorser?: Endorser;
}

async function addReceipt(tx: Transaction, hub: Hub, wanted: Wanted, signedLater: boolean): Promise<void> {
  const { kind, pkg, versionId, endorser } = wanted;
  const [version] = await tx.select().from(versions).where(eq(versions.id, versionId));
  // A version that was never approved has no receipt to take back.
  if (!version?.approvedAt) return;
  const { keyId, sign } = await signerOf(tx, hub.config);
  const signedAt = new Date();
  const signing = { hub: hub.config.url, signedAt: signedAt.toISOString(), signedLater };
  const statement = await (kind === "recall"
    ? recallStatement(tx, { pkg, version }, signing)
    : approvalStatement(tx, { pkg, version }, signing, endorser));
  const row = { versionId, digest: version.digest, kind, endorsedBy: endorser?.id, keyId, signedAt };
  await tx
    .insert(receipts)
    .values({ ...row, bundle: sign(statement) })
    .onConflictDoNothing();
}

/** Signs a decision in its own transaction. A key that cannot be read stops no decision, least of all a recall. */
export async function signDecision(tx: Transaction, hub: Hub, wanted: Wanted): Promise<void> {
  try {
    await addReceipt(tx, hub, wanted, false);
  } catch (err) {
    if (!isAppError(err) || err.code !== "signing_key_unreadable") throw err;
    hub.log.error({ err }, "A decision was not signed");
  }
}

function lacksReceipt(db: Queryable, kind: "approval" | "recall") {
  const signed = db
    .select({ id: receipts.id })
    .from(receipts)
    .where(and(eq(receipts.versionId, versions.id), eq(receipts.kind, kind)));
  const isDue =
    kind === "recall" ? inArray(versions.state, ["revoked", "purged"]) : ne(versions.state, "purged");
  return and(isNotNull(versions.approvedAt), isDue, notExists(signed));
}

/** Signs the decisions that have no receipt, such as those of an earlier release: one version's, or all. */
export async function signEarlierDecisions(
  hub: Hub,
  { versionId, signal }: { versionId?: string; signal?: AbortSignal } = {},
): Promise<void> {
  const lacksAny = or(lacksReceipt(hub.db, "approval"), lacksReceipt(hub.db, "recall"));
  const unsigned = await hub.db
    .select({ id: versions.id })
    .from(versions)
    .where(and(versionId ? eq(versions.id, versionId) : undefined, lacksAny));
  for (const { id } of unsigned) {
    signal?.throwIfAborted();
    await inTransaction(ownContext(hub), async (tx) => {
      const { pkg } = await lockVersionById(tx, id);
      for (const kind of ["approval", "recall"] as const) {
        if ((await tx.$count(versions, and(eq(versions.id, id), lacksReceipt(tx, kind)))) > 0)
          await addReceipt(tx, hub, { kind, pkg, versionId: id }, true);
      }
    });
  }
}
