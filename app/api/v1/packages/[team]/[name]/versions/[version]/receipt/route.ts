import { route } from "@/app/_http/route";
import { sandboxedResponse } from "@/app/_http/sandboxed-response";
import { GET_RECEIPT } from "@/lib/api/calls/receipts";
import { getReceipt } from "@/lib/services/review/receipts/read";

export const GET = route(GET_RECEIPT, async ({ ctx, params, query }) => {
  const { bundle, fileName } = await getReceipt(ctx, params, query);
  return sandboxedResponse(ctx.hub, Buffer.from(bundle), {
    "content-type": "application/json",
    "content-disposition": `attachment; filename="${fileName}"`,
  });
});
