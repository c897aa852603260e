import { route } from "@/app/_http/route";
import { SEARCH_INVENTORY } from "@/lib/api/calls/inventory";
import { searchInventory } from "@/lib/services/operations/inventory/search";

export const GET = route(SEARCH_INVENTORY, ({ ctx, query }) => searchInventory(ctx, query));
