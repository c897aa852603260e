import { route } from "@/app/_http/route";
import { createScimToken, listScimTokens, ScimTokenInput } from "@/lib/services/identity/scim/tokens";

export const GET = route(({ ctx }) => listScimTokens(ctx), {
  summary: "List the SCIM tokens",
});
export const POST = route(async ({ ctx, json }) => createScimToken(ctx, await json()), {
  summary: "Make a SCIM token, which is shown once",
  body: ScimTokenInput,
  status: 201,
});
