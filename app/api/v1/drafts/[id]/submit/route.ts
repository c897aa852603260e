import { route } from "@/app/_http/route";
import { DraftSubmission, submitDraft } from "@/lib/services/intake/drafts/submit";

export const POST = route<{ id: string }>(
  async ({ ctx, params, json }) => submitDraft(ctx, params.id, await json()),
  {
    summary: "Submit a draft as a version",
    body: DraftSubmission,
  },
);
