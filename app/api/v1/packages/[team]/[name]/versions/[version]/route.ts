import { route } from "@/app/_http/route";
import type { VersionRef } from "@/lib/services/packages/find";
import { getVersion } from "@/lib/services/packages/read";
import { changeReleaseNotes, VersionChange } from "@/lib/services/packages/release-notes";

export const GET = route<VersionRef>(({ ctx, params }) => getVersion(ctx, params), {
  summary: "Get a version's record",
});
export const PATCH = route<VersionRef>(
  async ({ ctx, params, json }) => changeReleaseNotes(ctx, params, await json()),
  {
    summary: "Change a version's release notes",
    body: VersionChange,
  },
);
