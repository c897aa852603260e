import { exportResponse } from "@/app/_http/export-response";
import { route } from "@/app/_http/route";
import { EXPORT_INVENTORY } from "@/lib/api/calls/inventory";
import { exportInventory } from "@/lib/services/operations/inventory/export";

export const GET = route(EXPORT_INVENTORY, async ({ ctx, query }) =>
  exportResponse(await exportInventory(ctx, query)),
);
