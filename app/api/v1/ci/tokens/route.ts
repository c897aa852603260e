import { route } from "@/app/_http/route";
import { EXCHANGE_ID_TOKEN } from "@/lib/api/calls/trusted-publishers";
import { exchangeIdToken } from "@/lib/services/identity/ci/exchange";

export const POST = route(EXCHANGE_ID_TOKEN, ({ ctx, body }) => exchangeIdToken(ctx, body));
