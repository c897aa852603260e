import { route } from "@/app/_http/route";
import { publishUpload, UploadOptions } from "@/lib/services/intake/publish/upload";

export const POST = route<{ team: string }>(
  async ({ ctx, params, query, body }) => {
    const report = await publishUpload(ctx, params.team, body, query);
    const created = !report.dryRun && report.packages.some((pkg) => pkg.created);
    return Response.json(report, { status: created ? 201 : 200 });
  },
  {
    summary: "Submit every package in a zip, tar, tar.gz or Markdown file; 200 if nothing was stored",
    query: UploadOptions,
    body: "bytes",
    status: 201,
  },
);
