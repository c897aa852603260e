import { and, eq, inArray, lt, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { webhookDeliveries, webhooks } from "@/db/schema/notifications";
import type { Hub } from "@/lib/services/platform/hub";
import { enqueue } from "@/lib/services/platform/job-queue";
import type { OutboxEvent } from "../outbox";
import { messagesFor, type WebhookMessage } from "./formats";

export const LOG_DAYS = 30;

export async function queueDelivery(
  tx: Transaction,
  webhookId: string,
  { type, subject, body, messageId }: WebhookMessage & { readonly messageId?: string },
): Promise<{ id: number }> {
  const [delivery] = await tx
    .insert(webhookDeliveries)
    .values({ webhookId, type, subject, body, messageId })
    .returning({ id: webhookDeliveries.id });
  if (!delivery) throw new Error("Postgres returned no row for a new delivery.");
  await enqueue(tx, "webhook", { deliveryId: delivery.id }, { lane: `webhook:${webhookId}` });
  return delivery;
}

/** A webhook hears only of its own team's packages, and only of what happened after it was added. */
export async function queueDeliveries(tx: Transaction, events: readonly OutboxEvent[]): Promise<void> {
  const teamIds = [...new Set(events.map(({ pkg }) => pkg.teamId))];
  const listening = await tx
    .select()
    .from(webhooks)
    .where(and(inArray(webhooks.teamId, teamIds), eq(webhooks.active, true)))
    .for("key share");
  for (const webhook of listening) {
    const wanted = events.filter(
      ({ type, pkg, at }) =>
        pkg.teamId === webhook.teamId && webhook.events.includes(type) && at >= webhook.createdAt,
    );
    for (const message of messagesFor(webhook.format, wanted)) await queueDelivery(tx, webhook.id, message);
  }
}

export async function forgetOldDeliveries(hub: Hub): Promise<void> {
  await hub.db
    .delete(webhookDeliveries)
    .where(lt(webhookDeliveries.createdAt, sql`now() - make_interval(days => ${LOG_DAYS})`));
}
