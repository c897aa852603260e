import { route } from "@/app/_http/route";
import { FilesQuery, listFiles } from "@/lib/services/distribution/browse-files";
import type { VersionRef } from "@/lib/services/packages/find";

export const GET = route<VersionRef>(
  ({ ctx, params, query }) => listFiles(ctx, params, query.target, query),
  {
    summary: "List a version's files, or those that a target receives",
    query: FilesQuery,
  },
);
