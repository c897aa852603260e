import { inertResponse, inertTypeOf } from "@/app/_http/inert";
import { route } from "@/app/_http/route";
import { FilesQuery, readFile } from "@/lib/services/distribution/browse-files";
import type { VersionRef } from "@/lib/services/packages/find";

export const GET = route<VersionRef & { path: string[] }>(
  async ({ ctx, params, query }) => {
    const { bytes } = await readFile(ctx, params, params.path.join("/"), query.target, query);
    return inertResponse(bytes, { "content-type": inertTypeOf(bytes) });
  },
  {
    summary: "Read a file of a version, or as a target receives it",
    query: FilesQuery,
    gives: "bytes",
  },
);
