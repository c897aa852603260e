"use server";

import { formAction } from "@/app/_http/form-action";
import { retryFailedJobs } from "@/lib/services/operations/status";

export async function retryJobsAction(_: unknown, form: FormData) {
  return formAction(form, retryFailedJobs);
}
