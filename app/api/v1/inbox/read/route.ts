import { route } from "@/app/_http/route";
import { MARK_READ } from "@/lib/api/calls/inbox";
import { markRead } from "@/lib/services/notifications/inbox";

export const POST = route(MARK_READ, ({ ctx, body }) => markRead(ctx, body));
