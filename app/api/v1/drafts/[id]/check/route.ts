import { route } from "@/app/_http/route";
import { checkDraft } from "@/lib/services/intake/drafts/submit";

export const GET = route<{ id: string }>(({ ctx, params }) => checkDraft(ctx, params.id), {
  summary: "Get a draft's findings and verdicts",
});
