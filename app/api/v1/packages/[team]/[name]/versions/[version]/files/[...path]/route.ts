import { route } from "@/app/_http/route";
import { safeContentType, sandboxedResponse } from "@/app/_http/sandboxed-response";
import { READ_FILE } from "@/lib/api/calls/packages";
import { readFile } from "@/lib/services/distribution/browse-files";

export const GET = route(READ_FILE, async ({ ctx, params, query }) => {
  const { bytes } = await readFile(ctx, params, params.path, query.target, query);
  return sandboxedResponse(ctx.hub, bytes, { "content-type": safeContentType(bytes) });
});
