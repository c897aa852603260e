import { route } from "@/app/_http/route";
import { CHANGE_RELEASE_NOTES, GET_VERSION } from "@/lib/api/calls/packages";
import { getVersion } from "@/lib/services/packages/read";
import { changeReleaseNotes } from "@/lib/services/packages/release-notes";

export const GET = route(GET_VERSION, ({ ctx, params }) => getVersion(ctx, params));
export const PATCH = route(CHANGE_RELEASE_NOTES, ({ ctx, params, body }) =>
  changeReleaseNotes(ctx, params, body),
);
