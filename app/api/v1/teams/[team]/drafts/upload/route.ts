import { route } from "@/app/_http/route";
import { DraftUpload, draftFromUpload } from "@/lib/services/intake/drafts/drafts";

export const POST = route<{ team: string }>(
  ({ ctx, params, query, body }) => draftFromUpload(ctx, params.team, body, query),
  {
    summary: "Open one package of an archive as a draft",
    query: DraftUpload,
    body: "bytes",
    status: 201,
  },
);
