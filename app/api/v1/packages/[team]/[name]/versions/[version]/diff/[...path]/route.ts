import { route } from "@/app/_http/route";
import { DIFF_FILE } from "@/lib/api/calls/packages";
import { diffFile } from "@/lib/services/packages/diff";

export const GET = route(DIFF_FILE, ({ ctx, params, query }) => diffFile(ctx, params, params.path, query));
