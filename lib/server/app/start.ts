import type { Server } from "node:http";
import { mirrorJob } from "@/lib/delivery/mirrors/job";
import { HANDLERS } from "@/lib/services/operations/jobs/handlers";
import { startJobRunner } from "@/lib/services/operations/jobs/runner";
import { type Hub, setRunningHub } from "@/lib/services/platform/hub";
import type { Installation } from "../installation";
import { currentRequestId } from "../log";
import type { Teardown } from "../teardown";
import { startWeb, type Web } from "./web";

/** Starts all that is not delivery on the calling thread: pages, the API and jobs. `port` is the hub's public one. */
export async function startApp(
  hub: Hub,
  installation: Installation,
  listener: { readonly server: Server; readonly port: number },
  teardown: Teardown,
): Promise<Web["serve"]> {
  setRunningHub(hub);
  const jobs = startJobRunner(hub, { ...HANDLERS, mirror: mirrorJob(hub) });
  teardown.add(() => jobs.stop());
  const web = await startWeb(installation, listener);
  teardown.add(web.close);
  return (request, response) =>
    currentRequestId.run(String(request.headers["x-request-id"]), web.serve, request, response);
}
