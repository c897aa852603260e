import type { Hub } from "@/lib/services/platform/hub";
import { mailIsSetUp } from "@/lib/services/platform/mail/queue";
import { queueDeliveries } from "../webhooks/queue";
import { takeBatch } from "./events";
import { mailEvents } from "./mail";

/** The job that turns one transaction's events into deliveries and mail, exactly once. */
export function spreadBatch(hub: Hub, batch: string): Promise<void> {
  return hub.db.transaction(async (tx) => {
    const events = await takeBatch(tx, hub, batch);
    await queueDeliveries(tx, events);
    if (mailIsSetUp(hub)) await mailEvents(tx, hub, events);
  });
}
