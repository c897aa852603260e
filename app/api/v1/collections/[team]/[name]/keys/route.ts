import { route } from "@/app/_http/route";
import { createKey, KeyInput } from "@/lib/services/distribution/keys/create";
import { listKeys } from "@/lib/services/distribution/keys/list";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";

export const GET = route<CollectionRef>(({ ctx, params }) => listKeys(ctx, params), {
  summary: "List a collection's pull keys",
});
export const POST = route<CollectionRef>(
  async ({ ctx, params, json }) => createKey(ctx, params, await json()),
  {
    summary: "Make a pull key, which is shown once",
    body: KeyInput,
    status: 201,
  },
);
