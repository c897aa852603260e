import { route } from "@/app/_http/route";
import { CHECK_DRAFT } from "@/lib/api/calls/publishing";
import { checkDraft } from "@/lib/services/intake/drafts/submit";

export const GET = route(CHECK_DRAFT, ({ ctx, params }) => checkDraft(ctx, params.id));
