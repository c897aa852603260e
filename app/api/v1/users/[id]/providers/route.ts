import { route } from "@/app/_http/route";
import { DISCONNECT_PROVIDERS } from "@/lib/api/calls/people";
import { disconnectProviders } from "@/lib/services/identity/sso/sign-in";

export const DELETE = route(DISCONNECT_PROVIDERS, ({ ctx, params }) => disconnectProviders(ctx, params.id));
