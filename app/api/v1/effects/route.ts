import { route } from "@/app/_http/route";
import { PREVIEW_EFFECT } from "@/lib/api/calls/effects";
import { previewEffect } from "@/lib/services/distribution/effects";
export const POST = route(PREVIEW_EFFECT, ({ ctx, body }) => previewEffect(ctx, body));
