import { route } from "@/app/_http/route";
import { CREATE_DRAFT } from "@/lib/api/calls/publishing";
import { createDraft } from "@/lib/services/intake/drafts/drafts";

export const POST = route(CREATE_DRAFT, ({ ctx, params, body }) => createDraft(ctx, params.team, body));
