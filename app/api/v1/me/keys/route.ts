import { route } from "@/app/_http/route";
import { listOwnKeys } from "@/lib/services/distribution/keys/list";

export const GET = route(({ ctx }) => listOwnKeys(ctx), {
  summary: "List your pull keys",
});
