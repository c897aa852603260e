import { route } from "@/app/_http/route";
import { LIST_DRAFTS } from "@/lib/api/calls/publishing";
import { listDrafts } from "@/lib/services/intake/drafts/drafts";

export const GET = route(LIST_DRAFTS, ({ ctx }) => listDrafts(ctx));
