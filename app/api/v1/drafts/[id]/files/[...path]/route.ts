import { route } from "@/app/_http/route";
import { safeContentType, sandboxedResponse } from "@/app/_http/sandboxed-response";
import {
  CHANGE_DRAFT_FILE,
  READ_DRAFT_FILE,
  REMOVE_DRAFT_FILE,
  WRITE_DRAFT_FILE,
} from "@/lib/api/calls/publishing";
import { readDraftFile } from "@/lib/services/intake/drafts/drafts";
import { changeDraftFile, removeDraftFile, writeDraftFile } from "@/lib/services/intake/drafts/edit";

export const GET = route(READ_DRAFT_FILE, async ({ ctx, params }) => {
  const { bytes, sha256 } = await readDraftFile(ctx, params.id, params.path);
  return sandboxedResponse(ctx.hub, bytes, {
    "content-type": safeContentType(bytes),
    "x-skillcrib-sha256": sha256,
  });
});
export const PUT = route(WRITE_DRAFT_FILE, ({ ctx, params, query, body }) =>
  writeDraftFile(ctx, params.id, params.path, body, query),
);
export const PATCH = route(CHANGE_DRAFT_FILE, ({ ctx, params, body }) =>
  changeDraftFile(ctx, params.id, params.path, body),
);
export const DELETE = route(REMOVE_DRAFT_FILE, ({ ctx, params, query }) =>
  removeDraftFile(ctx, params.id, params.path, query),
);
