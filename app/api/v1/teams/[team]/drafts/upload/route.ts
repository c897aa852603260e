import { route } from "@/app/_http/route";
import { DRAFT_FROM_UPLOAD } from "@/lib/api/calls/publishing";
import { draftFromUpload } from "@/lib/services/intake/drafts/drafts";

export const POST = route(DRAFT_FROM_UPLOAD, ({ ctx, params, query, body }) =>
  draftFromUpload(ctx, params.team, body, query),
);
