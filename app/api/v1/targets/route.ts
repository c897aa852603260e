import { route } from "@/app/_http/route";
import { LIST_TARGETS } from "@/lib/api/calls/search";
import { TARGETS } from "@/lib/harnesses";

export const GET = route(LIST_TARGETS, async () => ({
  items: TARGETS.map(({ id, title, forms }) => ({ id, title, forms })),
}));
