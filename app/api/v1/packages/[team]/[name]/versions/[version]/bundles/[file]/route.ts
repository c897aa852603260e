import { route } from "@/app/_http/route";
import { sandboxedResponse } from "@/app/_http/sandboxed-response";
import { DOWNLOAD_BUNDLE } from "@/lib/api/calls/packages";
import { downloadBundle } from "@/lib/services/distribution/download";
import { notFound } from "@/lib/services/platform/authorize";

export const GET = route(DOWNLOAD_BUNDLE, async ({ ctx, params, query }) => {
  if (!params.file.endsWith(".zip")) throw notFound(ctx.actor);
  const { zip, fileName, digest } = await downloadBundle(
    ctx,
    params,
    params.file.slice(0, -".zip".length),
    query,
  );
  return sandboxedResponse(ctx.hub, zip, {
    "content-type": "application/zip",
    "content-disposition": `attachment; filename="${fileName}"`,
    "x-skillcrib-digest": digest,
  });
});
