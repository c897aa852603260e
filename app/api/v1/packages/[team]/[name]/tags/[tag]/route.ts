import { route } from "@/app/_http/route";
import type { TagRef } from "@/lib/services/packages/tags/list";
import { moveTag, removeTag, TagInput } from "@/lib/services/packages/tags/move";

export const PUT = route<TagRef>(async ({ ctx, params, json }) => moveTag(ctx, params, await json()), {
  summary: "Make or move a tag",
  body: TagInput,
});
export const DELETE = route<TagRef>(({ ctx, params }) => removeTag(ctx, params), {
  summary: "Remove a tag",
  status: 204,
});
