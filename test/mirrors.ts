import { mirrorJob } from "@/lib/delivery/mirrors/job";
import { pollMirrors } from "@/lib/services/distribution/mirrors/schedule";
import { runNextJob } from "@/lib/services/operations/jobs/runner";

/** Gives a function that lets a retry's wait pass, and makes every push that is due. */
export function pusherOf({ hub, sql }) {
  const handlers = { mirror: mirrorJob(hub) };
  return async () => {
    await sql`update mirrors set due_at = now() where due_at is not null`;
    await pollMirrors(hub);
    while (await runNextJob(hub, new AbortController().signal, handlers));
  };
}
