import { route } from "@/app/_http/route";
import { DISCARD_DRAFT, GET_DRAFT, RENAME_DRAFT } from "@/lib/api/calls/publishing";
import { discardDraft, getDraft, renameDraft } from "@/lib/services/intake/drafts/drafts";

export const GET = route(GET_DRAFT, ({ ctx, params }) => getDraft(ctx, params.id));
export const PATCH = route(RENAME_DRAFT, ({ ctx, params, body }) => renameDraft(ctx, params.id, body));
export const DELETE = route(DISCARD_DRAFT, ({ ctx, params }) => discardDraft(ctx, params.id));
