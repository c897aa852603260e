import { route } from "@/app/_http/route";
import { installStatus, StatusInput } from "@/lib/services/distribution/installs/status";

export const POST = route(async ({ ctx, json }) => installStatus(ctx, await json()), {
  summary: "Check installed versions for recalls and updates",
  body: StatusInput,
});
