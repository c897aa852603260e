import { route } from "@/app/_http/route";
import { markRead, ReadMark } from "@/lib/services/notifications/inbox";

export const POST = route(async ({ ctx, json }) => markRead(ctx, await json()), {
  summary: "Mark your notices as read",
  body: ReadMark,
  status: 204,
});
