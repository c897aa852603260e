import { route } from "@/app/_http/route";
import { removeMapping } from "@/lib/services/identity/sso/mappings";

export const DELETE = route<{ id: string }>(({ ctx, params }) => removeMapping(ctx, params.id), {
  summary: "Remove a group mapping",
  status: 204,
});
