import { route } from "@/app/_http/route";
import { CREATE_TOKEN, LIST_TOKENS } from "@/lib/api/calls/account";
import { createToken, listTokens } from "@/lib/services/identity/credentials/tokens";

export const GET = route(LIST_TOKENS, ({ ctx }) => listTokens(ctx));
export const POST = route(CREATE_TOKEN, ({ ctx, body }) => createToken(ctx, body));
