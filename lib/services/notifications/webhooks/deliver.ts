import { createHmac } from "node:crypto";
import { eq } from "drizzle-orm";
import { type DeliveryAttempt, webhookDeliveries, webhooks } from "@/db/schema/notifications";
import type { Hub } from "@/lib/services/platform/hub";
import { MAX_ATTEMPTS } from "@/lib/services/platform/job-queue";
import { causeOf, reportIntegration } from "@/lib/services/platform/outbound/health";
import { outboundOf, send, withDeadline } from "@/lib/services/platform/outbound/request";
import { vaultOf } from "@/lib/services/platform/outbound/sealed";
import { integrationOfWebhook, pathOfWebhook, selectWebhooks, type Webhook } from "./find";
import type { Delivery } from "./log";

const SECONDS = 15;
const DEADLINE = { seconds: SECONDS, overdue: `The receiver did not answer within ${SECONDS} seconds.` };
const GONE = 410;

type AttemptResult = Pick<DeliveryAttempt, "status" | "error">;

/** As Standard Webhooks has it. The time is the attempt's own, so that a retry is not taken for a replay. */
function signedHeaders(secret: string, { messageId, body }: Delivery): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.replace(/^whsec_/, ""), "base64");
  const signature = createHmac("sha256", key).update(`${messageId}.${timestamp}.${body}`).digest("base64");
  return {
    "content-type": "application/json",
    "user-agent": "Skillcrib",
    "webhook-id": messageId,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${signature}`,
  };
}

function resultOf(status = 0): AttemptResult {
  if (status >= 200 && status < 300) return { status };
  const redirect = status >= 300 && status < 400 ? ", and a webhook follows no redirect" : "";
  return { status, error: `The receiver answered ${status}${redirect}.` };
}

/** The answer's body is never read, so the log cannot be used to read a server's pages. */
async function post(
  hub: Hub,
  webhook: Webhook,
  delivery: Delivery,
  shutdown: AbortSignal,
): Promise<AttemptResult> {
  const vault = await vaultOf(hub.db, hub.config);
  try {
    const url = new URL(vault.open(webhook.sealedUrl));
    const message = {
      headers: signedHeaders(vault.open(webhook.sealedSecret), delivery),
      body: delivery.body,
    };
    const response = await withDeadline(shutdown, DEADLINE, (signal) =>
      send(outboundOf(hub.config, signal), url, message),
    );
    response.destroy();
    return resultOf(response.statusCode);
  } catch (error) {
    if (shutdown.aborted) throw error;
    return { error: causeOf(error) };
  }
}

/** The job behind one delivery. It throws to be tried again. */
export async function deliver(hub: Hub, deliveryId: number, shutdown: AbortSignal): Promise<void> {
  const thisDelivery = eq(webhookDeliveries.id, deliveryId);
  const [delivery] = await hub.db.select().from(webhookDeliveries).where(thisDelivery);
  if (delivery?.state !== "pending") return;
  const [webhook] = await selectWebhooks(hub.db, eq(webhooks.id, delivery.webhookId));
  if (!webhook) return;

  const began = new Date();
  const answer = webhook.active
    ? await post(hub, webhook, delivery, shutdown)
    : { error: "The webhook was turned off." };
  const attempt = { at: began.toISOString(), milliseconds: Date.now() - began.getTime(), ...answer };
  const attempts = [...delivery.attempts, attempt];
  const { error } = answer;
  const isLast =
    !webhook.active || answer.status === GONE || delivery.type === "ping" || attempts.length >= MAX_ATTEMPTS;
  const unsuccessful = isLast ? "failed" : "pending";
  await hub.db
    .update(webhookDeliveries)
    .set({ attempts, state: error ? unsuccessful : "delivered" })
    .where(thisDelivery);

  if (webhook.active) {
    const outcome = error ? { ok: false as const, cause: error } : { ok: true as const };
    await reportIntegration(hub, integrationOfWebhook(webhook), { ...outcome, path: pathOfWebhook(webhook) });
  }
  if (error && !isLast) throw new Error(error);
}
