import { route } from "@/app/_http/route";
import { PUBLISH_UPLOAD } from "@/lib/api/calls/publishing";
import { publishUpload } from "@/lib/services/intake/publish/upload";

export const POST = route(PUBLISH_UPLOAD, async ({ ctx, params, query, body, setStatus }) => {
  const report = await publishUpload(ctx, params.team, body, query);
  if (report.dryRun || !report.packages.some((pkg) => pkg.created)) setStatus(200);
  return report;
});
