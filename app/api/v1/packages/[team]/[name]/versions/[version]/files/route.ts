import { route } from "@/app/_http/route";
import { LIST_FILES } from "@/lib/api/calls/packages";
import { listFiles } from "@/lib/services/distribution/browse-files";

export const GET = route(LIST_FILES, ({ ctx, params, query }) => listFiles(ctx, params, query.target, query));
