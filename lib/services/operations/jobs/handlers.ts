import { z } from "zod";
import { pollMirrors } from "@/lib/services/distribution/mirrors/schedule";
import { mailResetLink, ResetRequest } from "@/lib/services/identity/accounts/reset-mail";
import { forgetExpiredSignIns } from "@/lib/services/identity/accounts/sessions";
import { forgetOldUploads } from "@/lib/services/intake/publish/background";
import { pollSources } from "@/lib/services/intake/sources/schedule";
import { syncSource } from "@/lib/services/intake/sources/sync";
import { dispatchBatch } from "@/lib/services/notifications/dispatch";
import { deliver } from "@/lib/services/notifications/webhooks/deliver";
import { forgetOldDeliveries } from "@/lib/services/notifications/webhooks/queue";
import { renderAhead } from "@/lib/services/packages/bundles/ensure";
import { rederiveOutdated } from "@/lib/services/packages/bundles/rederive";
import { sweepBlobs } from "@/lib/services/packages/content/sweep";
import type { Hub } from "@/lib/services/platform/hub";
import type { JobKind } from "@/lib/services/platform/job-queue";
import { sendMail } from "@/lib/services/platform/mail/send";
import { signEarlierDecisions } from "@/lib/services/review/receipts/sign";
import { rollUpPulls } from "../usage/roll-up";

export interface JobHandler {
  /** May run twice for one job, after a crash, so it must be safe to repeat. */
  run(hub: Hub, payload: unknown, signal: AbortSignal): Promise<void>;
  /** Set for a job that runs at start-up and then repeats. */
  readonly everySeconds?: number;
  /** For a repeating job that must not wait behind the hub's heavy work. */
  readonly lane?: string;
  /** How many may run at once on a replica, each in a lane of its own. By default, one. */
  readonly atOnce?: number;
}

const HOUR = 3600;

const QueuedMail = z.object({ id: z.string(), to: z.string(), subject: z.string(), text: z.string() });

/** A mirror holds what delivery serves, so its job is in `lib/delivery/mirrors`. */
export const HANDLERS: Readonly<Record<Exclude<JobKind, "mirror">, JobHandler>> = {
  render: {
    run: (hub, payload, signal) =>
      renderAhead(hub, z.object({ versionId: z.uuid() }).parse(payload).versionId, signal),
  },
  sync: {
    // A sync holds its repository in memory.
    atOnce: 3,
    run: (hub, payload, signal) =>
      syncSource(hub, z.object({ sourceId: z.uuid() }).parse(payload).sourceId, signal),
  },
  poll: {
    everySeconds: 5,
    lane: "poll",
    async run(hub) {
      await pollSources(hub);
      await pollMirrors(hub);
    },
  },
  announce: {
    run: (hub, payload) => dispatchBatch(hub, z.object({ batch: z.string() }).parse(payload).batch),
  },
  webhook: {
    atOnce: 32,
    run: (hub, payload, signal) =>
      deliver(hub, z.object({ deliveryId: z.number() }).parse(payload).deliveryId, signal),
  },
  mail: { run: (hub, payload, signal) => sendMail(hub, QueuedMail.parse(payload), signal) },
  rederive: { everySeconds: HOUR, run: (hub, _, signal) => rederiveOutdated(hub, signal) },
  reset_link: { run: (hub, payload, signal) => mailResetLink(hub, ResetRequest.parse(payload), signal) },
  sign: { everySeconds: HOUR, run: (hub, _, signal) => signEarlierDecisions(hub, { signal }) },
  tidy: {
    everySeconds: HOUR,
    async run(hub, _, signal) {
      await forgetExpiredSignIns(hub);
      await forgetOldDeliveries(hub);
      await forgetOldUploads(hub);
      await rollUpPulls(hub);
      await sweepBlobs(hub, signal);
    },
  },
};
