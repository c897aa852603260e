import { route } from "@/app/_http/route";
import { CREATE_SCIM_TOKEN, LIST_SCIM_TOKENS } from "@/lib/api/calls/sign-in";
import { createScimToken, listScimTokens } from "@/lib/services/identity/scim/tokens";

export const GET = route(LIST_SCIM_TOKENS, ({ ctx }) => listScimTokens(ctx));
export const POST = route(CREATE_SCIM_TOKEN, ({ ctx, body }) => createScimToken(ctx, body));
