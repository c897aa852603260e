import { route } from "@/app/_http/route";
import { listDrafts } from "@/lib/services/intake/drafts/drafts";

export const GET = route(({ ctx }) => listDrafts(ctx), {
  summary: "List your drafts",
});
