import { route } from "@/app/_http/route";
import { createDraft, DraftInput } from "@/lib/services/intake/drafts/drafts";

export const POST = route<{ team: string }>(
  async ({ ctx, params, json }) => createDraft(ctx, params.team, await json()),
  {
    summary: "Start a draft, empty or from a version",
    body: DraftInput,
    status: 201,
  },
);
