import { z } from "zod";
import { Caches } from "@/lib/delivery/cache";
import { MIB } from "@/lib/delivery/cache/memory";
import type { JobHandler } from "@/lib/services/operations/jobs/handlers";
import type { Hub } from "@/lib/services/platform/hub";
import { BuildQueue } from "../build-queue";
import { Renderings } from "../renderings";
import { pushMirror } from "./push";

/** Nobody waits for a push, so it waits for every rendering. */
const PATIENT = { smallMs: 600_000, largeMs: 600_000 };

/** Its caches remember each plugin's tree, so that a push reads only the plugins that changed. It keeps nothing on disk. */
export function mirrorJob(hub: Hub): JobHandler {
  const caches = new Caches({ memoryBytes: 16 * MIB, diskBytes: 1, folder: hub.config.spoolDir }, hub.log);
  const parts = { hub, caches, renderings: new Renderings(PATIENT), queue: new BuildQueue() };
  return {
    // A push holds its pack in memory.
    atOnce: 3,
    run: (_, payload, signal) =>
      pushMirror(parts, z.object({ mirrorId: z.uuid() }).parse(payload).mirrorId, signal),
  };
}
