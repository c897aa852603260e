import { route } from "@/app/_http/route";
import { getSource, type SourceRef } from "@/lib/services/intake/sources/find";
import { changeSource, removeSource, SourceChange } from "@/lib/services/intake/sources/manage";

export const GET = route<SourceRef>(({ ctx, params }) => getSource(ctx, params), {
  summary: "Get a git source and its last result",
});
export const PATCH = route<SourceRef>(
  async ({ ctx, params, json }) => changeSource(ctx, params, await json()),
  {
    summary: "Change a git source",
    body: SourceChange,
  },
);
export const DELETE = route<SourceRef>(({ ctx, params }) => removeSource(ctx, params), {
  summary: "Remove a git source",
  status: 204,
});
