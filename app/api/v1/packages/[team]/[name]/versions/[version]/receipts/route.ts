import { route } from "@/app/_http/route";
import { LIST_RECEIPTS } from "@/lib/api/calls/receipts";
import { listReceipts } from "@/lib/services/review/receipts/read";

export const GET = route(LIST_RECEIPTS, ({ ctx, params }) => listReceipts(ctx, params));
