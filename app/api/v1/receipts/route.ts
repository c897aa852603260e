import { route } from "@/app/_http/route";
import { FIND_RECEIPTS } from "@/lib/api/calls/receipts";
import { findReceipts } from "@/lib/services/review/receipts/read";

export const GET = route(FIND_RECEIPTS, ({ ctx, query }) => findReceipts(ctx, query));
