import { ownContext } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import type { Hub } from "../platform/hub";
import { mailIsSetUp } from "../platform/mail/queue";
import { mailEvents } from "./mail";
import { takeBatch } from "./outbox";
import { queueDeliveries } from "./webhooks/queue";

/** The job that turns one transaction's events into deliveries and mail, exactly once. */
export function dispatchBatch(hub: Hub, batch: string): Promise<void> {
  return inTransaction(ownContext(hub), async (tx) => {
    const events = await takeBatch(tx, hub, batch);
    await queueDeliveries(tx, events);
    if (mailIsSetUp(hub)) await mailEvents(tx, hub, events);
  });
}
