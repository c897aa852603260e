import { and, desc, eq, lt } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { webhookDeliveries } from "@/db/schema/notifications";
import { LIST_DELIVERIES } from "@/lib/api/calls/webhooks";
import { AppError } from "@/lib/core/errors";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { pageById } from "@/lib/services/platform/paging";
import { findWebhook, type Webhook, type WebhookRef } from "./find";
import { pingFor } from "./formats";
import { queueDelivery } from "./queue";

/** Newest first. */
export async function listDeliveries({ hub, actor }: Context, ref: WebhookRef, raw: unknown = {}) {
  const webhook = await findWebhook(hub.db, actor, ref);
  const { cursor, limit } = parseInput(LIST_DELIVERIES.query, raw);
  const { id, webhookId } = webhookDeliveries;
  const rows = await hub.db
    .select()
    .from(webhookDeliveries)
    .where(and(eq(webhookId, webhook.id), cursor === undefined ? undefined : lt(id, cursor)))
    .orderBy(desc(id))
    .limit(limit + 1);
  return pageById(rows, limit);
}

export type Delivery = Awaited<ReturnType<typeof listDeliveries>>["items"][number];

async function findActiveWebhook(db: Queryable, { actor }: Context, ref: WebhookRef): Promise<Webhook> {
  const webhook = await findWebhook(db, actor, ref);
  if (webhook.active) return webhook;
  throw new AppError("conflict", "webhook_off", "This webhook is turned off. Turn it on first.");
}

export function pingWebhook(ctx: Context, ref: WebhookRef) {
  return inTransaction(ctx, async (tx) => {
    const { id, format, team } = await findActiveWebhook(tx, ctx, ref);
    return queueDelivery(tx, id, pingFor(format, team));
  });
}

/** Sends the same message again, under the same message id, as a new entry in the log. */
export function redeliver(ctx: Context, ref: WebhookRef, deliveryId: string) {
  return inTransaction(ctx, async (tx) => {
    const webhook = await findActiveWebhook(tx, ctx, ref);
    const { id, webhookId } = webhookDeliveries;
    const [delivery] = /^\d{1,15}$/.test(deliveryId)
      ? await tx
          .select()
          .from(webhookDeliveries)
          .where(and(eq(webhookId, webhook.id), eq(id, Number(deliveryId))))
      : [];
    if (!delivery) throw notFound(ctx.actor);
    return queueDelivery(tx, webhook.id, delivery);
  });
}
