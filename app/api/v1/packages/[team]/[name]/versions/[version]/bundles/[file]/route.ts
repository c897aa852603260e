import { inertResponse } from "@/app/_http/inert";
import { route } from "@/app/_http/route";
import { downloadBundle } from "@/lib/services/distribution/download";
import { FormQuery } from "@/lib/services/packages/bundles/targets";
import type { VersionRef } from "@/lib/services/packages/find";
import { notFound } from "@/lib/services/platform/authorize";

export const GET = route<VersionRef & { file: string }>(
  async ({ ctx, params, query }) => {
    if (!params.file.endsWith(".zip")) throw notFound(ctx.actor);
    const { zip, fileName, digest } = await downloadBundle(
      ctx,
      params,
      params.file.slice(0, -".zip".length),
      query,
    );
    return inertResponse(zip, {
      "content-type": "application/zip",
      "content-disposition": `attachment; filename="${fileName}"`,
      "x-skillcrib-digest": digest,
    });
  },
  {
    summary: "Download a bundle as `{target}.zip`; the target `source` is the frozen tree",
    query: FormQuery,
    gives: "bytes",
  },
);
