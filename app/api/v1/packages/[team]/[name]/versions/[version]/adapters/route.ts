import { route } from "@/app/_http/route";
import { LIST_ADAPTERS } from "@/lib/api/calls/review";
import { listAdapters } from "@/lib/services/review/adapters";

export const GET = route(LIST_ADAPTERS, ({ ctx, params }) => listAdapters(ctx, params));
