import { route } from "@/app/_http/route";
import { sandboxedResponse } from "@/app/_http/sandboxed-response";
import { DOWNLOAD_SKILL } from "@/lib/api/calls/packages";
import { slugify } from "@/lib/core/text/slug";
import { downloadSkill } from "@/lib/services/distribution/download";

export const GET = route(DOWNLOAD_SKILL, async ({ ctx, params }) => {
  const skill = params.file.replace(/\.zip$/, "");
  return sandboxedResponse(ctx.hub, await downloadSkill(ctx, params, skill), {
    "content-type": "application/zip",
    "content-disposition": `attachment; filename="${slugify(skill) || "skill"}.zip"`,
  });
});
