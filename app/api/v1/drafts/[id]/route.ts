import { route } from "@/app/_http/route";
import { DraftChange, discardDraft, getDraft, renameDraft } from "@/lib/services/intake/drafts/drafts";

type Params = { id: string };

export const GET = route<Params>(({ ctx, params }) => getDraft(ctx, params.id), {
  summary: "Get a draft and its list of files",
});
export const PATCH = route<Params>(
  async ({ ctx, params, json }) => renameDraft(ctx, params.id, await json()),
  {
    summary: "Rename a draft",
    body: DraftChange,
  },
);
export const DELETE = route<Params>(({ ctx, params }) => discardDraft(ctx, params.id), {
  summary: "Discard a draft",
  status: 204,
});
