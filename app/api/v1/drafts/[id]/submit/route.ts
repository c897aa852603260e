import { route } from "@/app/_http/route";
import { SUBMIT_DRAFT } from "@/lib/api/calls/publishing";
import { submitDraft } from "@/lib/services/intake/drafts/submit";

export const POST = route(SUBMIT_DRAFT, ({ ctx, params, body }) => submitDraft(ctx, params.id, body));
