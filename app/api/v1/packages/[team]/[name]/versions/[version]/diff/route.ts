import { route } from "@/app/_http/route";
import { DIFF_VERSIONS } from "@/lib/api/calls/packages";
import { diffVersions } from "@/lib/services/packages/diff";

export const GET = route(DIFF_VERSIONS, ({ ctx, params, query }) => diffVersions(ctx, params, query));
