import { route } from "@/app/_http/route";
import { GET_INBOX } from "@/lib/api/calls/inbox";
import { getInbox } from "@/lib/services/notifications/inbox";

export const GET = route(GET_INBOX, ({ ctx }) => getInbox(ctx));
