import { route } from "@/app/_http/route";
import { retryFailedJobs } from "@/lib/services/operations/status";

export const POST = route(({ ctx }) => retryFailedJobs(ctx), {
  summary: "Retry the jobs that gave up",
});
