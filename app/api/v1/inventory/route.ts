import { route } from "@/app/_http/route";
import { InventoryQuery, searchInventory } from "@/lib/services/operations/inventory";

export const GET = route(({ ctx, query }) => searchInventory(ctx, query), {
  summary: "Search the approved hooks and MCP servers",
  query: InventoryQuery,
});
