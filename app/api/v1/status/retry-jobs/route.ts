import { route } from "@/app/_http/route";
import { RETRY_FAILED_JOBS } from "@/lib/api/calls/hub";
import { retryFailedJobs } from "@/lib/services/operations/status";

export const POST = route(RETRY_FAILED_JOBS, ({ ctx }) => retryFailedJobs(ctx));
