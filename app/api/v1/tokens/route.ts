import { route } from "@/app/_http/route";
import { createToken, listTokens, TokenInput } from "@/lib/services/identity/credentials/tokens";

export const GET = route(({ ctx }) => listTokens(ctx), {
  summary: "List your API tokens",
});
export const POST = route(async ({ ctx, json }) => createToken(ctx, await json()), {
  summary: "Make an API token, which is shown once",
  body: TokenInput,
  status: 201,
});
