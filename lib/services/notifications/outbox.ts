import { eq } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { teams, users } from "@/db/schema/accounts";
import { outbox } from "@/db/schema/notifications";
import { packages, versions } from "@/db/schema/packages";
import type { WebhookEvent } from "@/lib/core/publishing/notifications";
import type { PackageVersion } from "../packages/find";
import type { Hub } from "../platform/hub";

export interface OutboxEvent extends PackageVersion {
  readonly type: WebhookEvent;
  readonly at: Date;
  /** Null where the hub itself acted. */
  readonly actor: { readonly id: string; readonly name: string } | null;
  readonly reason: string | null;
  readonly url: string;
}

/** Removes one transaction's events from the outbox and gives them, in order. */
export async function takeBatch(tx: Transaction, hub: Hub, batch: string): Promise<OutboxEvent[]> {
  const rows = await tx
    .select({
      event: outbox,
      pkg: packages,
      team: teams.slug,
      version: versions,
      actor: { id: users.id, name: users.name },
    })
    .from(outbox)
    .innerJoin(versions, eq(versions.id, outbox.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .leftJoin(users, eq(users.id, outbox.actorId))
    .where(eq(outbox.batch, batch))
    .orderBy(outbox.id)
    .for("update", { of: outbox });
  await tx.delete(outbox).where(eq(outbox.batch, batch));

  const events = rows.map(({ event: { type, createdAt, reason }, pkg, team, version, actor }) => {
    const page = type === "review.requested" ? "review" : "packages";
    const url = `${hub.config.url}/${page}/${team}/${pkg.name}/${version.version}`;
    return { type, at: createdAt, pkg: { ...pkg, team }, version, actor, reason, url };
  });
  // A version that was approved as it arrived never waited for anyone.
  const approved = new Set(
    events.filter(({ type }) => type === "version.approved").map(({ version }) => version.id),
  );
  return events.filter(({ type, version }) => type !== "review.requested" || !approved.has(version.id));
}
