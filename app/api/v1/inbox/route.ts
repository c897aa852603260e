import { route } from "@/app/_http/route";
import { getInbox } from "@/lib/services/notifications/inbox";

export const GET = route(({ ctx }) => getInbox(ctx), {
  summary: "Get what waits for you, and your notices",
});
