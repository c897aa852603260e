import { route } from "@/app/_http/route";
import { createMapping, listMappings, MappingInput } from "@/lib/services/identity/sso/mappings";

export const GET = route(({ ctx }) => listMappings(ctx), {
  summary: "List how the provider's groups map to teams",
});
export const POST = route(async ({ ctx, json }) => createMapping(ctx, await json()), {
  summary: "Map a group to a team and a role",
  body: MappingInput,
  status: 201,
});
